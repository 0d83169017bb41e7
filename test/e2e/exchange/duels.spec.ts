/** The two fights of the source, each fighter with a player of their own. */
import {
  ASRAJELA,
  DUEL,
  GRIDS,
  YEYRA,
  arena,
  fighter,
  inputsOf,
  picture,
  seat,
  token,
  weapon,
  woundsOf,
} from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test } from "../../support";

const KNIFE = fighter("Knife Knight", "player1", 5, [weapon("Knife")], "swordwoman");
const HELMET = { _id: "Helmet0000000000", name: "Helmet", type: "armor", system: { worn: true, soak: { head: 1 } } };
const SPEAR = fighter(
  "Spear Knight",
  "player2",
  3,
  [weapon("Spear", { reach: 3, tags: ["polearm"] }), HELMET],
  "farmer",
);

/** Three metres apart by the ruler, on either grid. */
const FIELDS = [
  { generation: 13, grid: "5 ft", apart: 2 },
  { generation: 14, grid: "1 m", apart: 3 },
] as const;

for (const { generation, grid, apart } of FIELDS) {
  test.describe(`V${generation}, a jian against a broken bottle`, () => {
    test.use({ generation, world: DUEL });

    test("takes at most 16 inputs, none of them the GM's", async ({ table }) => {
      const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
      const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
      await table.dice(p1, [6, 6, 5, 5, 2]);
      await table.dice(p2, [5, 4, 2, 2, 1, 1]);

      await target(p1, ASRAJELA.name);
      const dialog = await attackWith(p1, YEYRA.name, "Jian");
      await dialog.root.getByLabel("How").fill("A cut from the draw");
      await dialog.root.getByLabel("Why").fill("She drank the offering");
      await picture(p1, "start");
      await dialog.strike();
      await expect(asrajela.status).toHaveText("Waiting for Asrajela");
      await picture(p2, "roll");
      await asrajela.roll();

      await expect(asrajela.part("Head")).toHaveAccessibleName(/needs a Critical Strike/);
      await picture(p2, "select");
      await asrajela.strike("Torso");
      await asrajela.ready();
      await yeyra.flurry("Minor");
      await picture(p1, "flurry");
      await yeyra.counter("Yeyra’s Torso", "Critical");
      await expect(yeyra.button("Only Counter")).toBeVisible();
      await picture(p1, "counter");
      await yeyra.press("Disarm: Broken bottle");
      await expect(asrajela.declared).toHaveText([
        /Countered/,
        /Yeyra Counters, and\s+knocks away Asrajela’s Broken bottle/,
      ]);
      await picture(p2, "countered");
      await asrajela.pass();

      await yeyra.selecting("Major");
      await yeyra.strike("Right Leg");
      await yeyra.root.getByLabel(/^Narration/).fill("The point drops to her foot");
      await picture(p1, "selected");
      await yeyra.strike("Left Arm");
      await yeyra.ready();
      await expect(asrajela.status).toContainText("You hold 1 Major Strike: lost unless you Counter");
      await asrajela.ready();
      await asrajela.counter("Right Leg", "Major");

      await yeyra.selecting("Critical");
      await yeyra.strike("Head");
      await yeyra.ready();
      await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ leftArm: "dire", head: "dire" });
      const inputs = await inputsOf(table, p1, p2);
      console.info(`${inputs} inputs`);
      expect(inputs).toBeLessThanOrEqual(16);
      expect(await inputsOf(table, gm)).toBe(0);

      await expect(asrajela.root).toContainText("Asrajela owes a Morale Check at Demand 2.");
      await picture(p2, "morale");
      await asrajela.roll();
      await yeyra.over();
      await expect(exchangeCard(gm).root).toContainText("Asrajela gives up: 0 Strikes against Demand 2.");
      await expect(exchangeCard(gm).root).toContainText("The point drops to her foot");
      expect(await woundsOf(gm, YEYRA.name)).toEqual({});
      await picture(p1, "over");
    });
  });

  test.describe(`V${generation}, knife against spear on a ${grid} grid`, () => {
    test.use({
      generation,
      world: arena([KNIFE, SPEAR], [token(KNIFE, 2, 3), token(SPEAR, 2 + apart, 3)], GRIDS[grid]),
    });

    test("closes the gap with the GM on another scene", async ({ table }) => {
      const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
      const [knife, spear] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
      await gm.evaluate(() => game.scenes.getName("Elsewhere").view().then(Boolean));
      await table.dice(p1, [6, 6, 5, 5, 4]);
      await table.dice(p2, [5, 4, 4]);

      await target(p1, SPEAR.name);
      await attackWith(p1, KNIFE.name, "Knife", { shift: true });
      await spear.roll();
      await expect(knife.root).toContainText("3 m apart");
      await expect(knife.part("Torso")).toHaveAccessibleName(/Out of reach/);
      await knife.press("Close in 1 m");
      await knife.ready();
      await spear.strike("Torso");
      await spear.ready();
      await knife.counter("Torso", "Major");
      await knife.press("Close in 1 m");
      await spear.counter("Counters, and closes", "Minor");
      for (const each of [knife, spear]) await expect(each.declared).toHaveCount(4);
      await picture(p1, "knife");
      await spear.pass();

      await spear.selecting("Major");
      await spear.strike("Right Arm");
      await spear.ready();
      await knife.selecting("Major");
      await knife.ready();
      await knife.counter("Right Arm", "Critical");
      await knife.press("Close in 1 m");
      await knife.press("Commit a Major");
      await knife.press("Close in 2 m");

      await knife.selecting("Critical");
      await expect(knife.root).toContainText("Toe to toe");
      await knife.strike("Head");
      await knife.ready();
      await knife.over();
      await expect(exchangeCard(p2).root).toContainText("Dire, soaked");
      expect([await woundsOf(gm, KNIFE.name), await woundsOf(gm, SPEAR.name)]).toEqual([{}, {}]);
      const columns = await gm.evaluate(() => game.scenes.active.tokens.map(({ x }: any) => x / 100));
      expect(columns).toEqual([1 + apart, 2 + apart]);

      await Promise.all([knife.press("Again"), expect(spear.button("Roll")).toBeVisible()]);
      await expect(spear.root).toContainText("Toe to toe");
      await expect(p2.locator(".ktb-exchange")).toHaveCount(1);
    });
  });
}
