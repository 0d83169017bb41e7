import { clearChatAndReload } from "../../support/pages/chat-log";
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

test.use({ pseudo: true, world: { settings: ruleSetsOn("bhakashal"), scenes: [ROAD] } });

/** Brings the ambush out of its compendium and onto the road. Returns the actors' uuids by first name. */
function muster(gm: Page, owners: Record<string, string>, places: object = PLACES): Promise<Record<string, string>> {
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
    [places, owners] as const,
  );
}

const press = (page: Page, name: string) => trackerOf(page).getByRole("button", { name, exact: true }).click();
const pressFor = (page: Page, row: string, name: string) => rowOf(page, row).getByRole("button", { name }).click();
const cards = (page: Page) => page.locator("#chat [data-kind=bhakashalDeed]");
const answer = (page: Page, name: string) => cards(page).last().getByRole("button", { name }).first().click();

/** Clicks a weapon, spell or roll on a sheet, and closes the sheet so that only the dialog is left. */
async function useFromSheet(page: Page, uuid, button: string | RegExp) {
  await (await openSheet(page, uuid)).button(button).click();
  await page.evaluate((uuid) => fromUuidSync(uuid).sheet.close({ animate: false }).then(Boolean), uuid);
}

test("the article's ambush plays to its own figures, at three tables", async ({ table }) => {
  test.slow();
  const [gm, one, two] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const owners = { Mharal: table.ids.player1, Julki: table.ids.player2 };
  const places = { ...PLACES, Cuthross: [1, 5] };
  const { Mharal, Julki, Toru, Layam, Borgam, Cuthross } = await muster(gm, owners, places);
  const hp = (uuid) => expectAt(two, uuid, "system.hp.value");
  const score = (name: string) => expect(rowOf(gm, name).locator(".ktb-bhak-score"));
  const totals = () => expect(cards(gm).last().locator(".ktb-bhak-total"));
  const box = (page: Page, name: string) => dialogOf(page).getByRole("checkbox", { name });
  const move = (name: string, x: number) =>
    gm.evaluate(([name, x]) => canvas.scene.tokens.getName(name).update({ x }).then(Boolean), [name, x]);
  const listIntact = (uuid) =>
    gm.evaluate(
      (uuid) => fromUuidSync(uuid).items.contents.flatMap(({ name, system }) => (system.ruined ? [] : name)),
      uuid,
    );

  /** Submits the open dialog with these dice, and checks the totals on its card. */
  async function roll(page: Page, faces: number[], expected: number[]) {
    await table.dice(page, faces);
    await dialogOf(page).getByRole("button", { name: "Roll" }).click();
    await expect(dialogOf(page)).toBeHidden();
    await tab(gm, "Chat");
    await totals().toContainText(expected.map(String));
  }

  /** The GM lands the last card, and turns back to the tracker. */
  async function finish() {
    await answer(gm, "Finish");
    await expect(cards(gm).last().getByRole("button", { name: "Finish" })).toBeHidden();
    await tab(gm, "Combat");
  }

  async function step(name: string, shown: string) {
    await tab(gm, "Combat");
    await press(gm, name);
    for (const page of [gm, one, two]) await expect(trackerOf(page)).toContainText(shown);
  }

  async function declare(page: Page, name: string, field: string, label: string) {
    await rowOf(page, name).getByLabel(field).selectOption({ label });
    await expect(rowOf(gm, name).getByLabel(field).locator("option[selected]")).toHaveText(label);
  }

  async function rollInitiative(page: Page, name: string, face: number, expected: number) {
    await table.dice(page, [face]);
    await pressFor(page, name, "Initiative");
    await score(name).toHaveText(String(expected));
  }

  async function charge(name: string, feet: number) {
    await pressFor(gm, name, "Charge");
    await rowOf(gm, name).getByLabel("Feet").fill(String(feet));
    await gm.keyboard.press("Enter");
  }

  await test.step("Mharal mounts up, and is surprised", async () => {
    const sheet = await openSheet(one, Mharal!);
    await sheet.getByRole("combobox", { name: "Mount" }).selectOption({ label: "Julki" });
    await sheet.getByLabel("Mounted").check();
    await expectAt(gm, Mharal!, "system.mounted").toBe(true);
    await closeAll(one);
    await beginCombat(gm, "Bhakashal Segments", Object.keys(places));
    await trackerOf(gm).getByLabel("Party surprised").selectOption("3");
    await trackerOf(gm).getByLabel("Foes surprised").selectOption("0");
    await table.dice(gm, [2, 3]);
    await step("Begin", "The party is surprised (2, at 3 in 6). They meet 30 ft apart.");
  });

  await test.step("a false start: the target buys a bolt down, and the GM undoes it all", async () => {
    await pressFor(gm, "Borgam", "Attack");
    await box(gm, "From behind").check();
    await expect(dialogOf(gm)).toContainText("d20 +14");
    await inspect(gm, "surprise");
    await roll(gm, [7, 3], [21]);
    await answer(gm, "Let it stand");
    await expect(cards(two)).toContainText("Waiting for Mharal");
    await expect(cards(two).getByRole("button")).toHaveCount(0);
    await tab(one, "Chat");
    await answer(one, "2 HP: Half");
    await hp(Mharal).toBe(17);
    await answer(one, "Take the blow");
    await hp(Mharal).toBe(15);
    await answer(gm, "Undo");
    await hp(Mharal).toBe(19);
    await tab(gm, "Combat");
  });

  await test.step("two bolts, a spear, and a critical that unseats him", async () => {
    await declare(gm, "Layam", "Target", "Julki");
    for (const [name, tag, faces, total, target, left] of [
      ["Borgam", "From behind", [3, 1], 17, Mharal, 18],
      ["Cuthross", "From behind", [8, 1], 22, Mharal, 16],
      ["Layam", "Charge", [5, 8], 18, Julki, 36],
      ["Toru", "Charge", [10, 1, 2, 2], 29, Mharal, 10],
    ] as const) {
      await pressFor(gm, name, "Attack");
      await box(gm, tag).check();
      await roll(gm, [...faces], [total]);
      await finish();
      await hp(target).toBe(left);
    }
    await expect(cards(one).last()).toContainText("Weapon +7Charge +2Against armour +3AC +7");
    await expect(cards(one).last()).toContainText("unseated, on the far side");
    await expectAt(one, Mharal!, "system.mounted").toBe(false);
  });

  await test.step("round 1: everyone declares and rolls; luck turns up a Jack", async () => {
    await step("Next round", "Round 1");
    for (const page of [one, two]) await tab(page, "Combat");
    await declare(one, "Mharal", "Action", "Jump (+1)");
    await expect(rowOf(two, "Toru").getByRole("combobox")).toHaveCount(0);
    await rollInitiative(gm, "Layam", 4, 7);
    await rollInitiative(gm, "Borgam", 2, 5);
    await rollInitiative(gm, "Cuthross", 3, 6);
    await rollInitiative(two, "Julki", 3, 4);
    await rollInitiative(gm, "Toru", 5, 11);
    await expect(rowOf(one, "Toru")).toContainText("Next round, segment 1");
    await rollInitiative(one, "Mharal", 2, 3);
    await tab(one, "Chat");
    await one.locator("#chat [data-kind=bhakashalSegments]").getByRole("button", { name: "1 HP: sooner" }).click();
    await tab(one, "Combat");
    await score("Mharal").toHaveText("2");
    await expectStatuses(gm, Mharal!).toEqual(["jack"]);
    await expect(rowOf(one, "Mharal").getByRole("button", { name: "1 HP: sooner" })).toBeHidden();
    for (const sooner of [10, 9, 8, 7]) {
      await pressFor(gm, "Toru", "1 HP: sooner");
      await score("Toru").toHaveText(String(sooner));
    }
    await hp(Toru).toBe(22);
    await inspect(gm, "declare");
  });

  await test.step("Mharal jumps, Julki follows, and a step is taken back", async () => {
    await step("Next segment", "Segment 1 of 10");
    await step("Next segment", "Segment 2 of 10");
    await step("Step back", "Segment 1 of 10");
    await step("Next action", "Segment 2 of 10");
    await pressFor(one, "Mharal", "Cast");
    await roll(one, [54], [54]);
    await tab(gm, "Combat");
    await expect(rowOf(gm, "Mharal")).toContainText("Has acted");
    await rowOf(two, "Julki").getByText("Change or move").click();
    await rowOf(two, "Julki").getByLabel("Action").selectOption({ label: "Something else" });
    await expect(rowOf(two, "Julki").getByLabel("What?")).toBeVisible();
    await step("Next action", "Segment 4 of 10");
    await press(gm, "Next segment");
    await expect(notices(gm)).toContainText("Still waiting for Julki");
    await pressFor(two, "Julki", "Done");
    await expect(rowOf(gm, "Julki")).toContainText("Passes");
  });

  await test.step("two bolts into the trees; the chat is cleared as the second strays into Layam", async () => {
    await step("Next action", "Segment 5 of 10");
    await pressFor(gm, "Borgam", "Attack");
    await dialogOf(gm).getByRole("combobox", { name: "Cover" }).selectOption("cover75");
    await roll(gm, [6, 1], [11]);
    await finish();
    await step("Next action", "Segment 6 of 10");
    await pressFor(gm, "Cuthross", "Attack");
    await dialogOf(gm).getByRole("combobox", { name: "Cover" }).selectOption("cover75");
    for (const name of ["Toru", "Layam"]) await box(gm, name).check();
    await roll(gm, [7, 4], [12]);
    await clearChatAndReload(table, [gm, one, two], "Combat");
    await expect(rowOf(two, "Borgam")).toContainText("Has acted");
    await tab(gm, "Chat");
    await table.dice(gm, [2, 3]);
    await finish();
    await totals().toHaveText(["12", "18"]);
    await expect(cards(gm).last()).toContainText("Left arm");
    await hp(Layam).toBe(4);
  });

  await test.step("Toru and Layam hold their blows and run, which offers a free attack", async () => {
    await step("Next action", "Segment 7 of 10");
    for (const name of ["Toru", "Layam"]) await pressFor(gm, name, "Hold");
    await rowOf(gm, "Toru").getByText("Change or move").click();
    await pressFor(gm, "Toru", "Run");
    await expect(rowOf(gm, "Toru")).toContainText("18 ft");
    for (const name of ["Toru", "Layam"]) await move(name, 900);
    await expect(rowOf(gm, "Toru")).toContainText("3 ft");
    await inspect(gm, "segment");
    // In the article she has sprung away by now. Here she has not, and misses.
    await pressFor(two, "Julki", "Free attack on Toru");
    await roll(two, Array(13).fill(1), [6]);
    await expect(cards(gm).last()).toContainText(/Attack of opportunity.*Needs both front claws/s);
    await finish();
    await expect(rowOf(gm, "Julki")).not.toContainText("Free attack on Toru");
    await step("Next action", "Segment 10 of 10");
    await update(one, Mharal!, { "system.mounted": true });
  });

  await test.step("round 2: four charge through the woods, and Corrosive Decay is quicker", async () => {
    await step("Next round", "Round 2");
    await declare(gm, "Layam", "Target", "Mharal");
    await declare(gm, "Borgam", "Action", "Broadsword (+3)");
    await declare(gm, "Cuthross", "Action", "Bastard Sword (+4)");
    for (const [name, feet, arrival] of [
      ["Toru", 60, "7"],
      ["Layam", 60, "7"],
      ["Borgam", 72, "6"],
      ["Cuthross", 72, "6"],
    ] as const) {
      await charge(name, feet);
      await pressFor(gm, name, "Woods");
      await score(name).toHaveText(arrival);
    }
    await declare(one, "Mharal", "Action", "Sjin'Saar's Corrosive Decay (+3)");
    await rollInitiative(two, "Julki", 6, 7);
    await step("Next action", "Segment 3 of 10");
    await pressFor(one, "Mharal", "Cast");
    for (const name of ["Toru", "Layam"]) await box(one, name).check();
    await roll(one, [13], [13]);
    for (const [faces, shown] of [
      [
        [12, 14, 19, 2, 15, 9],
        ["13", "12", "17", "19", "2", "15", "11"],
      ],
      [
        [11, 18, 13, 2, 5],
        ["11", "11", "18", "13", "2", "5"],
      ],
    ] as const) {
      await table.dice(gm, [...faces]);
      await cards(gm).last().getByRole("button", { name: /^Roll/ }).first().click();
      await totals().toContainText([...shown]);
    }
    await cards(gm).last().getByRole("button", { name: "5 HP: Saved" }).click();
    await hp(Toru).toBe(17);
    await finish();
    await expect.poll(() => listIntact(Layam)).toEqual(["Longsword"]);
    await expect.poll(() => listIntact(Toru)).toEqual(["Broadsword", "Battle Chain", "Plate and Iron Mask"]);
    await expect(rowOf(gm, "Toru")).toContainText("Weapon ruined or dropped");
    const sheet = await openSheet(gm, Layam!);
    await expect(sheet).toContainText("Their armour is ruined, so their AC is 10.");
    await expect(sheet.getByText("Ruined", { exact: true })).toHaveCount(4);
    await inspect(gm, "corroded");
    await closeAll(gm);
  });

  await test.step("a parley fails, and they charge again", async () => {
    await useFromSheet(one, Mharal, "Reaction");
    for (const name of ["Opposed faction", "Obvious caster", "Outnumbered"]) await box(one, name).check();
    await roll(one, [8], [30]);
    await expect(cards(gm).last()).toContainText("Negative, but they do nothing");
    await tab(gm, "Combat");
    await press(gm, "Lull");
    await gm.getByRole("button", { name: "Yes" }).click();
    for (const side of ["Party", "Foes"]) await trackerOf(gm).getByLabel(`${side} surprised`).selectOption("0");
    await table.dice(gm, [2]);
    await step("Begin", "They meet 60 ft apart.");
    for (const name of ["Toru", "Layam"]) await charge(name, 60);
    await score("Layam").toHaveText("4");
    await declare(one, "Mharal", "Target", "Layam");
    await table.dice(gm, [5, 2]);
    await press(gm, "Roll for the foes");
    await score("Borgam").toHaveText("8");
    await score("Cuthross").toHaveText("5");
    await rollInitiative(two, "Julki", 2, 3);
  });

  await test.step("Julki mauls Toru, and the longer naginata meets Layam first", async () => {
    await step("Next action", "Segment 3 of 10");
    await pressFor(two, "Julki", "Attack");
    await box(two, "Leap").check();
    await roll(two, [11, 4, 8, 3, 6, 4, 5, 2, 1, 1, 15, 2, 2], [20, 17, 15, 11, 24]);
    await finish();
    await hp(Toru).toBe(1);
    await expectStatuses(two, Toru!).toEqual(["ace"]);
    await move("Layam", 600);
    await step("Next action", "Segment 4 of 10");
    // The printed blow forgets Layam's charge, and that his armour is gone.
    await gm.evaluate(async (uuid) => {
      await fromUuidSync(uuid).items.getName("Breastplate and Greaves").update({ "system.ruined": false });
    }, Layam);
    await pressFor(one, "Mharal", "Attack");
    await box(one, "Target is charging").uncheck();
    await expect(dialogOf(one)).toContainText("d20 +12");
    await roll(one, [9, 4], [21]);
    await finish();
    await hp(Layam).toBe(-4);
    await pressFor(gm, "Toru", "Pass");
    await press(gm, "They stand");
    await step("Next action", "Segment 5 of 10");
  });

  await test.step("the GM lets the Lanyard bind the rest, and Julki finish them", async () => {
    await useFromSheet(gm, Mharal, /^Morshoggoth/);
    await box(gm, "Layam").uncheck();
    for (const name of ["Toru", "Borgam", "Cuthross"]) await box(gm, name).check();
    await roll(gm, [1], [1]);
    await expectStatuses(gm, Cuthross!).toEqual(["held"]);
    await useFromSheet(gm, Julki, /^Claw/);
    await dialogOf(gm).getByRole("combobox", { name: "Target" }).selectOption({ label: "Cuthross" });
    await expect(box(gm, "Target is charging")).not.toBeChecked();
    await box(gm, "Leap").check();
    await roll(gm, [7, 1, 10, 1, 17, 1, 1, 9, 1, 1, 20, 1, 1], [26, 29, 36, 28]);
    await tab(two, "Chat");
    await cards(two).last().getByLabel("The bite's target").selectOption({ label: "Bite Borgam" });
    await totals().toContainText(["26", "29", "37", "28"]);
    await cards(two).last().getByLabel("Or invent one").last().fill("Tears off his <b>mask</b>");
    await two.keyboard.press("Enter");
    await expect(cards(one).last()).toContainText("Tears off his <b>mask</b>");
    await inspect(two, "routine");
    await finish();
    for (const [uuid, left] of [
      [Cuthross, 0],
      [Borgam, 0],
      [Toru, 1],
      [Mharal, 9],
      [Julki, 36],
    ])
      await hp(uuid).toBe(left);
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

  await test.step("an undo takes back healing that was typed, and the cards that it cleared", async () => {
    await closeAll(one);
    const sheet = await openSheet(one, Mharal!);
    await sheet.button("King: −3").click();
    await expectStatuses(gm, Mharal!).toEqual(["king"]);
    await sheet.locator("[name='system.hp.value']").fill("15");
    await one.keyboard.press("Tab");
    await expectStatuses(gm, Mharal!).toEqual([]);
    await sheet.button("Undo last edit").click();
    await expectAt(gm, Mharal!, "system.hp.value").toBe(9);
    await expectStatuses(gm, Mharal!).toEqual(["king"]);
  });
});

test.describe("V13", () => {
  test.use({ generation: 13 });

  test("with no Combat, a sheet rolls strays, the Lanyard, saves, reactions and falls", async ({ table }) => {
    const gm = await table.join("gm");
    const { Mharal, Borgam, Layam } = await muster(gm, {});
    await gm.evaluate(() => game.settings.set("kill-the-buddha", "bhakashal-againstArmor", false));

    async function play(actor, button: string | RegExp, faces: number[], shown: string, fill?: (dialog) => unknown) {
      await useFromSheet(gm, actor, button);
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
  await useFromSheet(gm, Mharal, /^Sjin/);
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

test("a lasting spell keeps its area until it ends, and a sheet edit ends a rope, a Disarm or a ride", async ({
  table,
}) => {
  const [gm, one] = await Promise.all([table.join("gm"), table.join("player1")]);
  const { Mharal, Julki, Borgam } = await muster(gm, { Mharal: table.ids.player1 });
  const areas = () => expect.poll(() => gm.evaluate(() => canvas.scene.regions.size));
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).items.getName("Morshoggoth's Evasive Lanyard").update({ "system.radius.base": 13 });
    // An area lies at the height of the nearest token, and not on the ground far below.
    for (const token of canvas.scene.tokens) await token.update({ elevation: 100 });
  }, Mharal);

  async function castLanyard(face: number, shown: string) {
    await useFromSheet(one, Mharal, /^Morshoggoth/);
    await expect(dialogOf(one)).toContainText("13 ft radius");
    await one.mouse.click(330, 300);
    await expect(dialogOf(one).getByLabel("Borgam")).toBeChecked();
    await table.dice(one, [face]);
    await dialogOf(one).getByRole("button", { name: "Roll" }).click();
    await expect(cards(gm).last()).toContainText(shown);
  }

  await castLanyard(100, "Fails");
  await castLanyard(1, "Borgam is bound.");
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
  await expect(cards(gm)).toHaveCount(0);
  await areas().toBe(1);
  const sheet = await openSheet(one, Mharal!);
  await inspect(one, "lasting");
  await sheet.button("End Morshoggoth's Evasive Lanyard").click();
  await areas().toBe(0);
  await expectAt(one, Borgam!, "system.rope").toBe(0);

  const item = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Naginata").id, Mharal);
  await update(gm, Mharal!, { "system.ongoing": [{ kind: "disarmed", label: "Naginata", by: "", item, until: null }] });
  await sheet.button("Pick up Naginata").click();
  await expectAt(gm, Mharal!, "system.ongoing").toEqual([]);
  await closeAll(one);

  await castLanyard(1, "Borgam is bound.");
  await areas().toBe(1);
  await gm.evaluate(() => game.time.advance(3600).then(Boolean));
  await areas().toBe(0);

  await update(gm, Mharal!, { "system.mount": Julki, "system.mounted": true });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Slain", statuses: ["dead"] }]);
  }, Julki);
  await expectAt(gm, Mharal!, "system.mounted").toBe(false);
  await gm.evaluate((uuid) => fromUuidSync(uuid).effects.getName("Slain").delete().then(Boolean), Julki);

  await update(gm, Mharal!, { "system.mounted": true });
  await update(gm, Julki!, { "system.hp.value": 0 });
  await expectAt(gm, Mharal!, "system.mounted").toBe(false);
});
