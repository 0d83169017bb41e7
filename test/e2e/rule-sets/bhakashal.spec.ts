import { dialogOf } from "../../support/pages/range";
import { closeAll, expectAt, expectStatuses, openSheet, update } from "../sheets/support";
import { rowOf, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";
import { beginCombat, inspect, notices, ruleSetsOn, tab } from "./support";

const ROAD = {
  ...{ _id: "Road".padEnd(16, "0"), name: "Road", active: true, width: 1300, height: 700, padding: 0 },
  grid: { type: 1, size: 100, distance: 5, units: "ft" },
};
const PLACES = { Mharal: [5, 3], Julki: [5, 4], Toru: [6, 3], Layam: [6, 4], Borgam: [1, 1] };

test.use({ world: { settings: ruleSetsOn("bhakashal"), scenes: [ROAD] } });

/** Brings the ambush out of its compendium and onto the road. Returns the actors' uuids by first name. */
function muster(gm: Page, owners: Record<string, string>): Promise<Record<string, string>> {
  return gm.evaluate(
    async ([places, owners]) => {
      const uuids = {};
      for (const entry of await game.packs.get("kill-the-buddha.bhakashal-fighters").getDocuments()) {
        const [name] = entry.name.split(" ");
        if (!places[name]) continue;
        const ownership = owners[name] ? { [owners[name]]: 3 } : {};
        const actor = await Actor.create({ ...entry.toObject(), name, ownership });
        const [x, y] = places[name].map((place) => place * 100);
        await canvas.scene.createEmbeddedDocuments("Token", [
          (await actor.getTokenDocument({ name, x, y })).toObject(),
        ]);
        uuids[name] = actor.uuid;
      }
      return uuids;
    },
    [PLACES, owners] as const,
  );
}

const press = (page: Page, name: string) => trackerOf(page).getByRole("button", { name, exact: true }).click();
const pressFor = (page: Page, row: string, name: string) => rowOf(page, row).getByRole("button", { name }).click();
const cards = (page: Page) => page.locator("#chat [data-kind=bhakashalDeed]");
const answer = (page: Page, name: string) => cards(page).last().getByRole("button", { name }).first().click();

test("a surprise round and a full round, at three tables", async ({ table }) => {
  test.slow();
  const [gm, one, two] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const { Mharal, Julki, Toru, Layam } = await muster(gm, { Mharal: table.ids.player1, Julki: table.ids.player2 });
  const hp = (uuid) => expectAt(two, uuid, "system.hp.value");

  /** Submits the open dialog with these dice, and turns to its card. */
  async function roll(page: Page, faces: number[]) {
    const count = await cards(page).count();
    await table.dice(page, faces);
    await dialogOf(page).getByRole("button", { name: "Roll" }).click();
    await tab(page, "Chat");
    await expect(cards(page)).toHaveCount(count + 1);
  }

  async function step(name: string, shown: string) {
    await tab(gm, "Combat");
    await press(gm, name);
    for (const page of [gm, one, two]) await expect(trackerOf(page)).toContainText(shown);
  }

  await test.step("Mharal mounts up, and is surprised", async () => {
    const sheet = await openSheet(one, Mharal!);
    await sheet.getByRole("combobox", { name: "Mount" }).selectOption({ label: "Julki" });
    await sheet.getByLabel("Mounted").check();
    await expectAt(gm, Mharal!, "system.mounted").toBe(true);
    await closeAll(one);
    await beginCombat(gm, "Bhakashal Segments", Object.keys(PLACES));
    await trackerOf(gm).getByLabel("Party surprised").selectOption("3");
    await trackerOf(gm).getByLabel("Foes surprised").selectOption("0");
    await table.dice(gm, [2, 3]);
    await step("Begin", "The party is surprised (2, at 3 in 6). They meet 30 ft apart.");
  });

  await test.step("a bolt from behind; the target buys it down, and the GM undoes it all", async () => {
    await rowOf(gm, "Borgam").getByLabel("Target").selectOption({ label: "Mharal" });
    await expect(rowOf(gm, "Borgam").getByLabel("Target")).toHaveValue(Mharal!);
    await pressFor(gm, "Borgam", "Attack");
    await dialogOf(gm).getByLabel("From behind").check();
    await expect(dialogOf(gm)).toContainText("d20 +14");
    await inspect(gm, "surprise");
    await roll(gm, [7, 3]);
    await answer(gm, "Let it stand");
    await expect(cards(two)).toContainText("Waiting for Mharal");
    await expect(cards(two).getByRole("button")).toHaveCount(0);
    await answer(one, "2 HP: Half");
    await hp(Mharal).toBe(17);
    await answer(one, "Take the blow");
    await hp(Mharal).toBe(15);
    await answer(gm, "Undo");
    await hp(Mharal).toBe(19);
  });

  await test.step("Toru's critical unseats him", async () => {
    await tab(gm, "Combat");
    await expect(rowOf(gm, "Borgam")).toContainText("One free action");
    await rowOf(gm, "Toru").getByLabel("Target").selectOption({ label: "Mharal" });
    await pressFor(gm, "Toru", "Attack");
    await dialogOf(gm).getByLabel("Charge").check();
    await roll(gm, [10, 3, 3]);
    await expect(cards(one).last()).toContainText("Weapon +7Charge +2Against armour +3AC +7");
    await answer(gm, "Let it stand");
    await answer(one, "Take the blow");
    await hp(Mharal).toBe(10);
    await expectAt(one, Mharal!, "system.mounted").toBe(false);
  });

  await test.step("everyone declares and rolls; luck turns up a Jack", async () => {
    await step("Next round", "Round 1");
    for (const page of [one, two]) await tab(page, "Combat");
    await rowOf(one, "Mharal").getByLabel("Action").selectOption({ label: "Sjin'Saar's Corrosive Decay (+3)" });
    await rowOf(two, "Julki").getByLabel("Target").selectOption({ label: "Toru" });
    await rowOf(gm, "Layam").getByLabel("Target").selectOption({ label: "Julki" });
    await expect(rowOf(two, "Toru").getByRole("combobox")).toHaveCount(0);
    for (const [page, name, faces] of [
      [one, "Mharal", [2]],
      [two, "Julki", [4]],
      [gm, "Toru", [6]],
    ] as const) {
      await table.dice(page, [...faces]);
      await pressFor(page, name, "Initiative");
      await expect(rowOf(gm, name).locator(".ktb-bhak-score")).toBeVisible();
    }
    await tab(one, "Chat");
    await one.locator("#chat [data-kind=bhakashalSegments]").getByRole("button", { name: "1 HP: sooner" }).click();
    await tab(one, "Combat");
    await expectStatuses(gm, Mharal!).toEqual(["jack"]);
    await expect(rowOf(one, "Mharal").getByRole("button", { name: "1 HP: sooner" })).toBeHidden();
    await table.dice(gm, [3, 3]);
    await press(gm, "Roll for the foes");
    await expect(trackerOf(one)).not.toContainText("Yet to roll");
    await expect(rowOf(one, "Toru")).toContainText("Next round, segment 2");
    await inspect(gm, "declare");
  });

  await test.step("Layam backs away from Julki, and a step is taken back", async () => {
    await step("Next segment", "Segment 1 of 10");
    await gm.evaluate(() => canvas.scene.tokens.getName("Layam").update({ x: 700 }).then(Boolean));
    await expect(rowOf(gm, "Layam")).toContainText("4 ft");
    await expect(rowOf(two, "Julki").getByRole("button", { name: "Free attack on Layam" })).toBeVisible();
    await step("Next segment", "Segment 2 of 10");
    await step("Step back", "Segment 1 of 10");
    await gm.evaluate(() => canvas.scene.tokens.getName("Layam").update({ x: 600 }).then(Boolean));
    await expect(rowOf(two, "Julki").getByRole("button", { name: "Free attack" })).toBeHidden();
  });

  await test.step("Corrosive Decay takes Layam's spear", async () => {
    await step("Next action", "Segment 4 of 10");
    await pressFor(one, "Mharal", "Cast");
    await dialogOf(one).getByLabel("Toru").uncheck();
    await dialogOf(one).getByLabel("Layam").check();
    await roll(one, [13]);
    await tab(gm, "Chat");
    await table.dice(gm, [11, 18, 13, 2, 5]);
    await answer(gm, "Roll");
    await answer(gm, "Let it stand");
    const kept = () =>
      game.actors.getName("Layam").items.contents.flatMap(({ name, system }) => (system.ruined ? [] : name));
    await expect.poll(() => gm.evaluate(kept)).toEqual(["Longsword"]);
    const sheet = await openSheet(gm, Layam!);
    await expect(sheet).toContainText("Their armour is ruined, so their AC is 10.");
    await expect(sheet.getByText("Ruined", { exact: true })).toHaveCount(4);
    await inspect(gm, "corroded");
    await closeAll(gm);
  });

  await test.step("Julki mauls Toru, and turns her bite on Layam", async () => {
    await step("Next action", "Segment 5 of 10");
    await pressFor(two, "Julki", "Attack");
    await roll(two, [20, 4, 15, 4, 9, 1, 1, 15, 4, 4, 14, 2, 2]);
    await cards(two).last().getByLabel("The bite's target").selectOption({ label: "Bite Layam" });
    await expect(cards(two).last()).toContainText("Bite at Layam");
    await cards(two).last().getByLabel("Or invent one").first().fill("Tears off his <b>mask</b>");
    await two.keyboard.press("Enter");
    await expect(cards(one).last()).toContainText("Tears off his <b>mask</b>");
    await inspect(two, "routine");
    await answer(two, "Let it stand");
    await tab(gm, "Chat");
    await answer(gm, "Finish");
    await hp(Toru).toBe(6);
    await expectStatuses(two, Toru!).toEqual(["queen"]);
    await expectStatuses(two, Layam!).toEqual(["down"]);
    await hp(Julki).toBe(40);
  });

  await test.step("morale holds, Borgam holds his shot, and Toru's blow carries over", async () => {
    await tab(gm, "Combat");
    await press(gm, "They stand");
    await step("Next action", "Segment 6 of 10");
    await press(gm, "Next segment");
    await expect(notices(gm)).toContainText("Still waiting for Borgam");
    await pressFor(gm, "Borgam", "Hold");
    await rowOf(gm, "Toru").getByText("Change or move").click();
    await pressFor(gm, "Toru", "Run");
    await expect(rowOf(gm, "Toru")).toContainText("18 ft");
    await inspect(gm, "segment");
    await step("Next action", "Segment 10 of 10");
    await step("Next round", "Round 2");
    await expect(rowOf(gm, "Toru").locator(".ktb-bhak-score")).toHaveText("2");
    await expect(trackerOf(two).locator(".ktb-bhak-track li").nth(1).locator("i")).toHaveCount(1);
  });

  await test.step("a charge needs no die, and a free attack costs no action", async () => {
    await tab(two, "Combat");
    await rowOf(two, "Julki").getByLabel("Target").selectOption({ label: "Borgam" });
    await pressFor(two, "Julki", "Charge");
    await rowOf(two, "Julki").getByLabel("Feet").fill("90");
    await two.keyboard.press("Enter");
    await expect(rowOf(gm, "Julki")).toContainText(/3\s+Charges Borgam/);
    await table.dice(gm, [6]);
    await pressFor(gm, "Mharal", "Initiative");
    await expect(trackerOf(gm)).not.toContainText("Yet to roll");
    await step("Next segment", "Segment 1 of 10");
    await gm.evaluate(() => canvas.scene.tokens.getName("Toru").update({ x: 900 }).then(Boolean));
    await pressFor(two, "Julki", "Free attack on Toru");
    await roll(two, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    await expect(cards(gm).last()).toContainText(/Attack of opportunity.*Needs both front claws/s);
    await expect(rowOf(gm, "Julki")).not.toContainText("Free attack");
    await expect(rowOf(gm, "Julki")).toContainText("Charges Borgam");
  });

  await test.step("healing to half clears the cards for good", async () => {
    const sheet = await openSheet(one, Mharal!);
    await sheet.button("King: −3").click();
    await expectStatuses(gm, Mharal!).toEqual(["king"]);
    await inspect(one, "sheet");
    await sheet.button("Open Naginata").click();
    await expect(one.locator(".ktb-item").getByLabel("Speed")).toHaveValue("3");
    await inspect(one, "weapon");
    await update(one, Mharal!, { "system.hp.value": 10 });
    await expectStatuses(gm, Mharal!).toEqual([]);
    await update(one, Mharal!, { "system.hp.value": 9 });
    await expectStatuses(gm, Mharal!).toEqual(["jack"]);
  });
});

test.describe("V13", () => {
  test.use({ generation: 13 });

  test("with no Combat, a sheet rolls strays, the Lanyard, saves, reactions and falls", async ({ table }) => {
    const gm = await table.join("gm");
    const { Mharal, Borgam, Layam } = await muster(gm, {});
    await gm.evaluate(() => game.settings.set("kill-the-buddha", "bhakashal-againstArmor", false));

    async function play(actor, button: string | RegExp, faces: number[], shown: string, fill?: (dialog) => unknown) {
      await (await openSheet(gm, actor)).button(button).click();
      await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.close({ animate: false }).then(Boolean), actor);
      await fill?.(dialogOf(gm));
      await table.dice(gm, faces);
      await dialogOf(gm).getByRole("button", { name: "Roll" }).click();
      await expect(cards(gm).last()).toContainText(shown);
    }

    await play(Borgam, /^Crossbow/, [7, 4, 1, 3], "Miss", async (dialog) => {
      await dialog.getByRole("combobox", { name: "Target" }).selectOption({ label: "Mharal" });
      await dialog.getByRole("combobox", { name: "Cover" }).selectOption("cover75");
      await dialog.getByLabel("Layam", { exact: true }).check();
      await dialog.getByLabel("Other").fill("two");
      await dialog.getByLabel("Other").blur();
      await expect(notices(gm)).toContainText("two");
      await dialog.getByLabel("Other").fill("");
      await dialog.getByLabel("Other").blur();
      await expect(dialog).toContainText("Weapon +275% cover −7AC +7");
    });
    await answer(gm, "Finish");
    await expect(cards(gm).last()).toContainText(/Stray shot at Layam\s+Inverted 11 \+9.*Left arm/);
    await expectStatuses(gm, Layam!).toEqual(["jack"]);
    await play(Mharal, /^Morshoggoth/, [77], "Layam is bound.", async (dialog) => {
      for (const name of ["Layam", "Julki"]) await dialog.getByLabel(name).check();
      await inspect(gm, "stray");
    });
    await expect(cards(gm).last()).toContainText("Julki is too large to bind.");
    await play(Mharal, "Wands", [7], "Failed");
    await answer(gm, "2 HP: Saved");
    await answer(gm, "Let it stand");
    await play(Mharal, "Reaction", [8], "Negative, but", (dialog) => dialog.getByLabel("Opposed faction").check());
    await play(Mharal, "Fall", [6, 3], "Mharal takes 9 from the fall.", (dialog) =>
      dialog.getByLabel("Feet").fill("20"),
    );
    await expectAt(gm, Mharal!, "system.hp.value").toBe(8);

    const sheet = await openSheet(gm, Layam!);
    await expect(sheet.getByLabel("Rope HP")).toHaveValue("19");
    await inspect(gm, "bound");
    await sheet.button("Add a spell").click();
    await expect(gm.locator(".ktb-item").getByLabel("Casting time")).toHaveValue("1");
    await closeAll(gm);
    await expectStatuses(gm, Layam!).toEqual(["held", "jack"]);
  });
});

test("a spell's area is placed on the map, and an effect's status counts", async ({ table }) => {
  const gm = await table.join("gm");
  const { Mharal, Toru } = await muster(gm, {});
  await (await openSheet(gm, Mharal!)).button(/^Sjin/).click();
  await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.close({ animate: false }).then(Boolean), Mharal);
  await expect(dialogOf(gm)).toContainText("30 ft radius");
  await gm.mouse.click(330, 300);
  await expect(dialogOf(gm).getByLabel("Borgam")).toBeChecked();
  await expect(dialogOf(gm)).toContainText("The caster is caught");
  await dialogOf(gm).getByLabel("Radius").fill("13");
  await dialogOf(gm).getByLabel("Radius").blur();
  await expect(dialogOf(gm).getByLabel("Toru")).not.toBeChecked();
  await expect.poll(() => gm.evaluate(() => canvas.scene.regions.size)).toBe(1);
  await table.dice(gm, [13]);
  await dialogOf(gm).getByRole("button", { name: "Roll" }).click();
  await expect(cards(gm).last()).toContainText("Borgam: Crossbow");
  await expect(cards(gm).last()).not.toContainText("Ruined");

  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Daze", statuses: ["stunned"] }]);
  }, Toru);
  await (await openSheet(gm, Toru!)).button(/^Bardiche/).click();
  await expect(dialogOf(gm)).toContainText("cannot do that");
});
