import { openSheet } from "../../support/pages/exchange";
import { clearChatAndReload } from "../../support/pages/chat-log";
import { cardOf, dialogOf } from "../../support/pages/range";
import { beginCombat, inspect, notices, ruleSetsOn, tab } from "./support";
import { closeAll, makeActor } from "../sheets/support";
import { rowOf, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

const FORD = { _id: "Ford000000000000", name: "Ford", active: true, width: 1000, height: 700, padding: 0 };
test.use({ pseudo: true, world: { scenes: [FORD], settings: ruleSetsOn("pseudohistorical") } });

const card = (page: Page) => cardOf(page, "pseudoBout");
/** On the card or in the tracker, whichever tab is open. */
const bout = (page: Page) => card(page).or(page.locator("#combat [data-bout]")).filter({ visible: true });
const press = (page: Page, name: string | RegExp) => bout(page).getByRole("button", { name }).last().click();

/** A fighter as this page has them. */
function sheetOf(page: Page, name: string) {
  return expect.poll(() =>
    page.evaluate((name) => {
      const { system, items, statuses } = canvas.scene.tokens.getName(name).actor;
      return {
        state: system.state,
        injuries: system.injuries.map(({ kind }) => kind),
        dropped: items.filter((item) => item.system.place === "dropped").map((item) => item.name),
        statuses: [...statuses].sort(),
      };
    }, name),
  );
}

/** Imports a background, for a player if one is named, and puts it on the map. */
function enlist(gm: Page, background: string, name: string, player?: string) {
  return gm.evaluate(
    async ([background, name, player]) => {
      const pack = await game.packs.get("kill-the-buddha.pseudohistorical-backgrounds").getDocuments();
      const data = pack.find((each) => each.name === background).toObject();
      const actor = await Actor.create({ ...data, name, ownership: player ? { [player]: 3 } : {} });
      const place = { x: 200 + 200 * canvas.scene.tokens.size, y: 300, texture: { src: actor.img } };
      await canvas.scene.createEmbeddedDocuments("Token", [{ name, actorId: actor.id, actorLink: !!player, ...place }]);
    },
    [background, name, player],
  );
}

test("with no GM online a roll is posted once, and an effect's status reaches the rules", async ({ table }) => {
  const [gm, maud, odo] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await enlist(gm, "Knight", "Maud", table.ids.player1);
  await enlist(gm, "Man-at-Arms", "Odo", table.ids.player2);
  await beginCombat(gm, "Pseudohistorical Rounds", ["Maud", "Odo"]);
  await trackerOf(gm).getByRole("button", { name: "Begin" }).click();
  await tab(maud, "Combat");
  await rowOf(maud, "Maud").getByRole("button", { name: "Attack" }).click();
  await dialogOf(maud).getByLabel("Target").selectOption({ label: "Odo" });
  await dialogOf(maud).getByRole("button", { name: "Attack", exact: true }).click();
  const rolls = () => odo.evaluate(() => game.messages.filter((message) => message.rolls.length > 0).length);
  await expect.poll(rolls).toBe(1);
  await table.leave(gm);
  await expect(card(odo)).toContainText("No GM is online");
  await press(odo, "Two-Handed Polearm");
  await expect.poll(rolls).toBe(2);
  await press(odo, "Two-Handed Polearm");
  await expect(notices(odo)).toContainText("No GM is online");
  expect(await rolls()).toBe(2);

  await odo.evaluate(async () => {
    await game.actors.getName("Odo").createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: ["dead"] }]);
  });
  await sheetOf(odo, "Odo").toMatchObject({ state: "dead" });
});

test("a knight fights another player and a bandit to the death, and a result is undone", async ({ table }) => {
  const [gm, maud, odo] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await enlist(gm, "Knight", "Maud", table.ids.player1);
  await enlist(gm, "Man-at-Arms", "Odo", table.ids.player2);
  await enlist(gm, "Bandit", "Fulk");
  await beginCombat(gm, "Pseudohistorical Rounds", ["Maud", "Odo", "Fulk"]);
  await trackerOf(gm).getByRole("button", { name: "Begin" }).click();
  await tab(gm, "Chat");
  await tab(maud, "Combat");

  async function roll(page: Page, name: string | RegExp, ...faces: number[]) {
    await table.dice(page, faces);
    await press(page, name);
  }

  async function attack(target: string, face: number, charge = false) {
    await rowOf(maud, "Maud").getByRole("button", { name: "Attack" }).click();
    await dialogOf(maud).getByLabel("Target").selectOption({ label: target });
    if (charge) {
      await dialogOf(maud).getByText("Charge").click();
      await expect(dialogOf(maud).getByText("Target is surprised")).toBeVisible();
      await inspect(maud, "pseudo-attack");
    } else await table.dice(maud, [face]);
    await dialogOf(maud).getByRole("button", { name: "Attack", exact: true }).click();
  }

  await test.step("both roll on their own clients, and a stunt above the roll is refused", async () => {
    await attack("Odo", 8);
    await roll(odo, "Two-Handed Polearm", 5);
    await expect(card(gm)).toContainText("Maud wins by 3");
    await press(odo, "Harm");
    await roll(maud, "Stunt", 4);
    await press(maud, "6 Hold at mercy");
    await expect(notices(maud)).toContainText("That needs a 6, and the stunt roll was 4.");
    await inspect(maud, "pseudo-stunt");
    await press(maud, "4 Disarm");
    await roll(maud, /Injury check/, 17, 9);
    await sheetOf(odo, "Maud").toMatchObject({ state: "standing", injuries: ["bleedingOut"], statuses: ["bleeding"] });
    await sheetOf(maud, "Odo").toMatchObject({ injuries: [], dropped: ["Two-Handed Polearm"] });
  });

  await test.step("a new round calls for a save, until she is bandaged", async () => {
    await tab(gm, "Combat");
    await trackerOf(gm).getByRole("button", { name: "Next round" }).click();
    await roll(maud, /Bleeding save/, 9, 3);
    await expect(rowOf(gm, "Maud")).toContainText("Acts last");
    await expect(trackerOf(gm).locator(".ktb-combatant strong")).toHaveText([/./, /./, "Maud"]);
    await inspect(gm, "pseudo-tracker");
    const sheet = await openSheet(maud, "Maud");
    await sheet.getByText("Bandaged").click();
    await sheetOf(gm, "Maud").toMatchObject({ injuries: ["bleedingOut", "concussed"], statuses: [] });
    await inspect(maud, "pseudo-sheet");
    await closeAll(maud);
    await tab(gm, "Chat");
  });

  await test.step("a charged archer shoots, so cannot draw, and goes Down; the GM undoes it", async () => {
    await attack("Fulk", 0, true);
    await expect(card(gm).getByRole("button", { name: "Draw Handaxe" })).toBeVisible();
    await inspect(gm, "pseudo-charged");
    await roll(gm, "Shoot Bow", 3);
    await expect(bout(maud)).toContainText("A miss");
    await expect(card(gm).getByRole("button", { name: "Draw Handaxe" })).toBeDisabled();
    await roll(gm, "Fists", 2);
    await roll(maud, "Sword", 10);
    await press(maud, "Harm");
    await roll(gm, /Down roll/, 9, 6);
    await sheetOf(odo, "Fulk").toMatchObject({ state: "down", injuries: ["brokenLeg"], statuses: ["knockedDown"] });
    await press(gm, "Undo");
    await sheetOf(odo, "Fulk").toMatchObject({ state: "standing", injuries: [], statuses: [] });
  });

  await test.step("he draws a weapon, and dies", async () => {
    await attack("Fulk", 12);
    await roll(gm, "Draw Handaxe", 1);
    await press(maud, "Harm");
    await roll(gm, /Down roll/, 10);
    await expect(card(odo)).toContainText("Fulk is dead");
    await sheetOf(odo, "Fulk").toMatchObject({ state: "dead", statuses: ["dead"] });
    await inspect(odo, "pseudo-death");
  });
});

test("two who attack each other fight one melee, and the loser is slowed and then finished off", async ({ table }) => {
  const gm = await table.join("gm");
  await enlist(gm, "Knight", "Maud");
  await enlist(gm, "Peasant", "Hamo");
  await beginCombat(gm, "Pseudohistorical Rounds", ["Maud", "Hamo"]);
  async function attack(name: string, label: string, faces: number[]) {
    await rowOf(gm, name).getByRole("button", { name: "Attack" }).click();
    if (label === "Finish off") await dialogOf(gm).getByLabel("Target").selectOption("Hamo (Down)");
    await table.dice(gm, faces);
    await dialogOf(gm).getByRole("button", { name: label, exact: true }).click();
    await expect(dialogOf(gm)).toBeHidden();
  }
  const walkingCost = () =>
    gm.evaluate(() => CONFIG.Token.movement.actions.walk.getCostFunction(canvas.scene.tokens.getName("Hamo"), {})(5));

  await test.step("a grapple does not come back when its holder is stood up again by hand", async () => {
    await gm.evaluate(async () => {
      await canvas.scene.tokens
        .getName("Hamo")
        .actor.update({ "system.grappledBy": canvas.scene.tokens.getName("Maud").actor.uuid });
    });
    await expect(rowOf(gm, "Hamo")).toContainText("Grappled");
    for (const state of ["Down", "Sword"]) {
      await gm.evaluate(() =>
        canvas.scene.tokens.getName("Maud").actor.toggleStatusEffect("knockedDown").then(Boolean),
      );
      await expect(rowOf(gm, "Maud")).toContainText(state);
      await expect(rowOf(gm, "Hamo")).not.toContainText("Grappled");
    }
  });

  await attack("Maud", "Attack", [12]);
  await expect(bout(gm)).toContainText("Waiting for Hamo");
  await clearChatAndReload(table, [gm], "Combat");
  await attack("Hamo", "Attack", [1]);
  await expect(bout(gm)).toContainText("Maud wins");
  expect(await walkingCost()).toBe(5);
  await press(gm, "Harm");
  await table.dice(gm, [1, 6]);
  await press(gm, /Down roll/);
  await expect(rowOf(gm, "Hamo")).toContainText("Slowed");
  expect(await walkingCost()).toBe(10);
  await attack("Maud", "Finish off", []);
  await sheetOf(gm, "Hamo").toMatchObject({ state: "dead" });
});

test.describe("V13", () => {
  test.use({ generation: 13 });

  test("a random fighter is armed from the compendium, and a table's result is applied", async ({ table }) => {
    const gm = await table.join("gm");
    await tab(gm, "Actors");
    await gm.getByRole("button", { name: "Random Fighter" }).click();
    const dialog = gm.locator("dialog.ktb");
    await expect(dialog.getByRole("radio")).toHaveCount(9);
    await dialog.getByLabel("Name").fill("Hawise");
    await dialog.locator("label", { hasText: "Knight" }).click();
    await inspect(gm, "pseudo-random");
    await dialog.getByRole("button", { name: "Keep" }).click();

    const sheet = gm.locator(".ktb-pseudo-sheet");
    await expect(sheet.getByLabel("Swords")).toHaveValue("3");
    await sheet.getByRole("button", { name: "Dagger: In the left hand" }).click();
    await expect(sheet.getByRole("button", { name: "Shield: In use" })).toHaveAttribute("aria-pressed", "false");

    await tab(gm, "Compendia");
    await gm.getByRole("button", { name: "Pseudohistorical Arms" }).click();
    const arms = gm.locator(".compendium-directory");
    await arms.getByRole("searchbox").fill("Javelins");
    await arms.locator(".entry", { hasText: "Javelins" }).dragTo(sheet.getByRole("heading", { name: "Training" }));
    await expect(sheet.getByRole("button", { name: /^Attack with Javelins/ })).toContainText("Thrown");
    await expect(sheet).toContainText("Range 30 m · 3 left");
    await arms.getByRole("button", { name: /Close/ }).click();
    await inspect(gm, "pseudo-missiles");

    await sheet.getByRole("button", { name: "Open Sword" }).click();
    const item = gm.locator(".ktb-item");
    await item.getByLabel("Reach").fill("long");
    await gm.keyboard.press("Enter");
    await expect(notices(gm)).toContainText(/Reach.*long|long.*Reach/);
    await expect(item.getByLabel("Missiles left")).toHaveCount(0);
    await item.locator("[name='system.use']").selectOption("Thrown");
    await item.getByLabel("Missiles left").fill("20");
    await gm.keyboard.press("Enter");
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Hawise").items.getName("Sword").system.missiles.value))
      .toBe(20);
    await item.locator("[name='system.use']").selectOption("Melee");
    await item.getByLabel("Condition").selectOption("Damaged");
    await expect(sheet).toContainText(/Reach 3 · Damaged/);
    await inspect(gm, "pseudo-item");
    await closeAll(gm);

    await tab(gm, "Chat");
    await table.dice(gm, [4]);
    await gm.evaluate(async () => {
      const tables = await game.packs.get("kill-the-buddha.pseudohistorical-tables").getDocuments();
      await tables.find(({ name }) => name === "Injury").draw();
    });
    const apply = gm.locator("#chat").getByRole("button", { name: "Apply to the selected fighter" });
    await apply.click();
    await expect(notices(gm)).toContainText("Select a fighter's token first.");
    await gm.evaluate(async () => {
      const token = { name: "Hawise", actorId: game.actors.getName("Hawise").id, actorLink: true, x: 200, y: 200 };
      await canvas.scene.createEmbeddedDocuments("Token", [token]);
    });
    await gm.locator(".sandbox-token").click();
    await apply.click();
    await expect(card(gm)).toContainText("Sword is destroyed.");
    await sheetOf(gm, "Hawise").toMatchObject({ injuries: ["battered"] });
    await inspect(gm, "pseudo-table");
  });

  test("a player rolls a background, is held at mercy, flees, and mends", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await enlist(gm, "Peasant", "Hamo");
    const uuid = await makeActor(gm, { name: "Avice", type: "pseudoFighter" }, { [table.ids.player1]: 3 });
    await gm.evaluate(async (uuid) => {
      const token = await fromUuidSync(uuid).getTokenDocument({ x: 400, y: 300 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }, uuid);
    await player.locator(".sandbox-token", { hasText: "Avice" }).waitFor();
    const sheet = await openSheet(player, "Avice");
    const button = (name: string | RegExp) => sheet.getByRole("button", { name });
    await button("Roll a background").click();
    await player.locator("dialog label", { hasText: "Priest" }).click();
    await inspect(player, "pseudo-backgrounds");
    await player.getByRole("button", { name: "Keep" }).click();

    await button("Mace or Warhammer: In the right hand").click();
    await expect(button("Mace or Warhammer: In the right hand")).toHaveAttribute("aria-pressed", "false");
    await button(/^Attack with Mace/).click();
    await expect(notices(player)).toContainText("That weapon is not in hand.");
    await table.dice(player, [1]);
    await sheet.getByRole("button", { name: "Attack", exact: true }).click({ modifiers: ["Shift"] });
    await table.dice(gm, [12, 6]);
    for (const name of ["Two-Handed Flail", "Stunt", "6 Hold at mercy"]) await press(gm, name);
    await expect(sheet).toContainText("At the mercy of Hamo.");
    await inspect(player, "pseudo-mercy");

    await table.dice(player, [5, 1]);
    await button("Flee").click();
    await expect(card(gm)).toContainText(/At mercy \+4.*Battered and Bruised/s);
    await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("bleeding").then(Boolean), uuid);
    await sheetOf(player, "Avice").toMatchObject({ injuries: ["battered", "bleedingOut"], statuses: ["bleeding"] });
    await button("Sleep").click();
    await sheetOf(gm, "Avice").toMatchObject({ injuries: ["bleedingOut"] });
    await expect(sheet.getByLabel("Injury", { exact: true })).toHaveCount(1);
    await sheet.getByLabel("Injury", { exact: true }).selectOption("Broken leg");
    await sheet.getByLabel("Side").selectOption("Left");
    await button("Heal: Broken left leg").click();
    await sheetOf(gm, "Avice").toMatchObject({ injuries: [], statuses: [] });
    await button("Undo last edit").click();
    await sheetOf(gm, "Avice").toMatchObject({ injuries: ["brokenLeg"] });
    await button("Heal: Broken left leg").click();
    await sheetOf(gm, "Avice").toMatchObject({ injuries: [] });

    await gm.evaluate(async (uuid) => {
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: ["bleeding"] }]);
    }, uuid);
    await expect(sheet).toContainText("Bleeding Out, from an effect");
    await button("Add an injury").click();
    await sheetOf(gm, "Avice").toMatchObject({ injuries: ["battered", "bleedingOut"] });
    await gm.evaluate((uuid) => fromUuidSync(uuid).effects.getName("Curse").delete().then(Boolean), uuid);
    await sheetOf(gm, "Avice").toMatchObject({ injuries: ["battered"], statuses: [] });
  });
});
