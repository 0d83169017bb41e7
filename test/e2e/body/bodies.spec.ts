import { expect, test } from "../../support";
import { arena, fighter, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, openSheet, target } from "../../support/pages/exchange";
import { cardOf, dialogOf, press } from "../../support/pages/range";

const PISTOL = weapon("Pistol", { range: { optimal: 10, max: 20 }, ammo: { value: 2, max: 2 } });
const YEYRA = fighter("Yeyra", "player1", 5, [weapon("Jian")], "swordwoman");
const GUNNER = fighter("Gunner", "player1", 3, [PISTOL], "western-hat");
const ASURA = fighter("Asura", "gm", 3, [weapon("Spear", { hands: 2, reach: 3 })], "oni", {
  plan: "fourArmed",
  control: "automatic",
  parts: { rightArm: { wounds: ["dire", "dire"] } },
});
const SERPENT = fighter("Serpent", "player2", 4, [weapon("Fangs", { natural: true, hand: "head" })], "cobra", {
  plan: "serpent",
});
const CRAB = fighter("Crab", "gm", 3, [], "bandit", {
  control: "automatic",
  parts: { leftArm: { wounds: ["flesh"] } },
});

test.use({
  world: arena(
    [YEYRA, ASURA, SERPENT, CRAB, GUNNER],
    [token(YEYRA, 4, 3), token(ASURA, 5, 3), token(SERPENT, 2, 3), token(CRAB, 4, 4), token(GUNNER, 8, 5)],
  ),
});

/** Yeyra lands one Major on a goon who rolls nothing. */
async function cut(table, gm, player, name: string, part: string) {
  const window = new ExchangeWindow(player);
  await table.dice(player, [5, 1, 1, 1, 1]);
  await table.dice(gm, [1, 1, 1, 6, 6]);
  await target(player, name);
  await attackWith(player, "Yeyra", "Jian", { shift: true });
  await window.selecting("Major");
  await window.strike(part);
  await window.ready();
  await window.over();
}

test("a four-armed goon loses an arm and keeps its spear", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  await cut(table, gm, player, "Asura", "Right Arm");
  await expect.poll(() => woundsOf(gm, "Asura")).toEqual({ rightArm: "dire,dire,dire" });
  await expect
    .poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Asura").actor.items.getName("Spear").toObject().system))
    .toMatchObject({ readied: true, lost: false });
  await expect(await openSheet(gm, "Asura")).toContainText("Left Arm + Lower Right Arm");
});

test("a serpent moves, constricts and is shot at random", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [yeyra, serpent] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [1, 1, 1, 1, 1]);
  await table.dice(p2, [4, 5, 5, 1]);
  await target(p2, "Yeyra");
  await attackWith(p2, "Serpent", "Fangs", { shift: true });
  await yeyra.roll();
  await serpent.choose("Close in 1 m");
  await serpent.ready();
  await serpent.selecting("Major");
  await serpent.choose("Control", /^Right Arm:/);
  await serpent.choose("Empty Hand", /^Right Arm:/);
  await serpent.ready();
  await serpent.over();
  await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual({ rightArm: "dire" });
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Serpent").x)).toBe(300);

  // The random table is Tail 1, Coils 2 to 4, Hood 5, Head 6.
  await table.dice(p1, [6, 6, 6]);
  await table.dice(p2, [1]);
  await table.dice(gm, [4]);
  await yeyra.root.evaluate(({ id }) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean));
  await target(p1, "Serpent");
  await press(p1, "Gunner", "Pistol");
  await dialogOf(p1).getByRole("button", { name: "Shoot", exact: true }).click();
  await cardOf(p2, "shot").getByRole("button", { name: /Dodge/ }).click();
  await expect(cardOf(p1, "shot")).toContainText("Dire Wound to the Coils");
  await expect.poll(() => woundsOf(gm, "Serpent")).toEqual({ coils: "dire" });

  await gm.evaluate(() => game.actors.getName("Serpent").delete().then(Boolean));
  await table.reload(p1);
  await expect(cardOf(p1, "shot")).toContainText("Dire Wound to the Coils");
});

test("a GM's own five-Part plan fights, survives a reload and is undone", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const sheet = await openSheet(gm, "Crab");
  await sheet.getByRole("button", { name: "Body plan: Humanoid" }).click();
  const editor = gm.locator(".ktb-body-plan");
  await editor.getByRole("button", { name: "Remove Left Arm" }).click();
  await editor.locator("input[value='Right Arm']").fill("Gran'pa's <b>claw");
  await gm.keyboard.press("Tab");
  await expect(editor.getByRole("status")).toHaveText("Left Arm: its Flesh Wound moves to the Gran'pa's <b>claw.");
  await editor.getByLabel("Gran'pa's <b>claw: Health Levels").selectOption("5");
  await editor.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByRole("button", { name: "Body plan: Custom" })).toBeVisible();
  const claw = /^Gran'pa's <b>claw:/;
  await expect(sheet.getByRole("button", { name: claw }).locator(".ktb-wound")).toHaveCount(5);

  await cut(table, gm, player, "Crab", "Gran'pa's <b>claw");
  await table.reload(gm);
  await expect(exchangeCard(gm).root).toContainText("Gran'pa's <b>claw");
  expect(Object.values(await woundsOf(gm, "Crab"))).toEqual(["dire,flesh"]);
  await exchangeCard(gm).press("Undo all");
  await expect.poll(async () => Object.values(await woundsOf(gm, "Crab"))).toEqual(["flesh"]);
});
