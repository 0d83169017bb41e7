import { cardOf, dialogOf, press } from "../../support/pages/range";
import { STREET, amend, snapshot } from "../../support/pages/street";
import { expect, test } from "../../support";

test.use({ world: STREET });

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a fall, a Knockback, a week's rest and the rest land, and each is undone", async ({ table }) => {
      const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
      const dialog = dialogOf(gm);
      const submit = (name: string) => dialog.getByRole("button", { name, exact: true }).click();
      const sheetOf = async (name: string) => (await snapshot(yeyra)).tokens[name];
      let before = await snapshot(gm);

      async function undo(kind: string) {
        await cardOf(gm, kind).getByRole("button", { name: "Undo" }).click();
        await expect.poll(() => snapshot(yeyra)).toEqual(before);
      }

      await test.step("a player rolls with a fall of 12.5 m", async () => {
        await press(gm, "Yeyra", "Fall or Knockback");
        await dialog.getByLabel("Height").fill("far");
        await gm.keyboard.press("Enter");
        await expect(gm.locator("#notifications")).toContainText("far");
        await dialog.getByLabel("Height").fill("12,5");
        await submit("Fall");
        await table.dice(yeyra, [4, 5, 6]);
        await cardOf(yeyra, "hazard").locator("[data-action=rollNow]").click();
        await expect.poll(() => sheetOf("Yeyra")).toMatchObject({ wounds: ["rightLeg flesh"] });
        await expect(gm.locator("#chat [data-kind=hazard]")).toHaveCount(1);
        await undo("hazard");
      });

      await test.step("a hidden goon goes through a door and into a wall, and no player hears of it", async () => {
        await amend(gm, "Lurker", { "system.notes": "Unlinked." });
        await gm.evaluate(() => game.items.getName("Door").update({ "system.durability.value": 1 }).then(Boolean));
        before = await snapshot(gm);
        await press(gm, "Lurker", "Fall or Knockback");
        await dialog.getByLabel("Knockback", { exact: true }).check();
        await dialog.getByLabel("Distance").fill("5");
        await dialog.getByLabel("Right", { exact: true }).check();
        await dialog.getByLabel("Knock down").check();
        await dialog.getByLabel("In the way").selectOption({ label: "Door (Durability 1)" });
        await dialog.getByLabel("After").fill("1");
        await submit("Knock back");
        const thrown = { x: 1200, wounds: ["torso flesh"], conditions: { knockedDown: true } };
        await expect.poll(() => snapshot(yeyra)).toMatchObject({ door: 0, tokens: { Lurker: thrown } });
        await expect(yeyra.locator("#chat")).not.toContainText("Knockback");
        await undo("hazard");
      });

      await test.step("a player breaks something with a Smashing tool", async () => {
        await press(yeyra, "Yeyra", "Break something");
        await dialogOf(yeyra).getByLabel("Durability").fill("5");
        await table.dice(yeyra, [4, 6]);
        await dialogOf(yeyra).getByRole("button", { name: "Strike", exact: true }).click();
        await expect(cardOf(gm, "destruction")).toContainText("Durability 5 → 2");
        await cardOf(yeyra, "destruction").getByRole("button", { name: "Strike again" }).click();
        await expect(cardOf(gm, "destruction")).toContainText("It breaks");
      });

      await test.step("a party rests for a week, while a goon bleeds to death", async () => {
        await amend(gm, "Yeyra", { "system.parts.torso.wounds": ["dire", "dire", "flesh"], "system.morale.value": 0 });
        await amend(gm, "Lakan", { "system.parts.head.wounds": ["mortal", "flesh"] });
        await amend(gm, "Guard", { "system.conditions.bleedsOutAt": 3600 });
        before = await snapshot(gm);
        await press(gm, "Yeyra", "Rest");
        for (const label of ["Lakan", "Week", "Advance world time"]) await dialog.getByLabel(label).check();
        await expect(dialog).toContainText("Guard is not resting, and will bleed to death");
        await submit("Rest for 1 week");
        await expect(cardOf(yeyra, "care")).toContainText("Will not heal untreated: Head.");
        const rested = { Yeyra: { wounds: ["torso dire"], morale: { value: 1 } }, Lakan: { wounds: ["head mortal"] } };
        const after = { time: 604_800, tokens: { ...rested, Guard: { dead: true } } };
        await expect.poll(() => snapshot(yeyra)).toMatchObject(after);
        await gm.getByRole("group", { name: "Rest" }).first().getByRole("button", { name: "Undo" }).click();
        await expect.poll(() => snapshot(yeyra)).toEqual(before);
      });

      await test.step("the hour kills again when the clock passes it again", async () => {
        await gm.evaluate(() => game.time.advance(3600));
        await expect.poll(() => sheetOf("Guard")).toMatchObject({ dead: true });
        before = await snapshot(yeyra);
      });

      await test.step("the GM asks for a Check, and then for Morale", async () => {
        await press(gm, "Yeyra", "Call a Check");
        for (const label of ["Sniper", "Lurker"]) await dialog.getByLabel(label).check();
        await dialog.getByLabel("Demand").fill("1");
        await table.dice(gm, [1, 6]);
        await submit("Call for it");
        await table.dice(yeyra, [4]);
        await cardOf(yeyra, "contest").locator("[data-action=rollNow]").click();
        await expect(cardOf(yeyra, "contest").getByRole("listitem")).toHaveText([
          /Yeyra\s*Success/,
          /Sniper\s*Failure/,
        ]);

        await press(gm, "Lakan", "Call a Check");
        await dialog.getByLabel("Morale Check").check();
        await submit("Call for it");
        await table.dice(gm, [6]);
        await cardOf(gm, "morale").locator("[data-action=rollNow]").click();
        await expect
          .poll(() => sheetOf("Lakan"))
          .toMatchObject({ morale: { value: 0 }, conditions: { givenUp: true } });
        await undo("morale");
      });
    });
  });
}

test("two are knocked back along their line, as far as the map's edge", async ({ table }) => {
  const gm = await table.join("gm");
  const dialog = dialogOf(gm);
  await press(gm, "Gunman", "Fall or Knockback");
  await dialog.getByLabel("Knockback", { exact: true }).check();
  await dialog.getByLabel("Guard", { exact: true }).check();
  await dialog.getByLabel("Down the map", { exact: true }).check();
  await dialog.getByRole("button", { name: "Knock back", exact: true }).click();
  const rows = () => gm.evaluate(() => ["Gunman", "Guard"].map((name) => canvas.scene.tokens.getName(name).y / 100));
  await expect.poll(rows).toEqual([5, 6]);
  await expect(gm.locator("#chat [data-kind=hazard]")).toContainText(["Driven 1 m.", "Driven 2 m."]);

  await test.step("the two rolls of one who goes over a ledge are told apart", async () => {
    await press(gm, "Sniper", "Fall or Knockback");
    await dialog.getByLabel("Knockback", { exact: true }).check();
    await dialog.getByLabel("Left", { exact: true }).check();
    await dialog.getByLabel("Off a ledge").check();
    await dialog.getByLabel("Ledge after").fill("1");
    await dialog.getByLabel("Drop").fill("5");
    await table.dice(gm, Array(8).fill(1));
    await dialog.getByRole("button", { name: "Knock back", exact: true }).click();
    await expect(cardOf(gm, "hazard")).toContainText(/Catching the ledge.*Landing/s);
  });
});
