/** The system against habits of Foundry that no rule leads a test to meet. */
import { RANGE, clickMapAt, dialogOf, press, target } from "../browser/range";
import { muster, rowOf } from "../browser/street";
import { expect, test } from "../browser/support";

const [CELLAR, ROOF] = ["Cellar", "Roof"].map((name) => name.padEnd(16, "0"));
const [range] = RANGE.scenes as any[];

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation, world: RANGE });

    test("a private Blast shows to its thrower, a sheet shrinks, and a row selects its token", async ({ table }) => {
      const [gm, yeyra, other] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
      const [setting, mode] = generation === 13 ? ["rollMode", "gmroll"] : ["messageMode", "gm"];
      await yeyra.evaluate(([setting, mode]) => game.settings.set("core", setting, mode), [setting, mode]);
      await yeyra.evaluate(() => game.actors.getName("Yeyra").sheet.render(true).then(Boolean));
      await yeyra.locator("[data-action=useWeapon]", { hasText: "Grenade" }).click();
      const sheet = yeyra.locator(".ktb-sheet.minimized");
      await expect(sheet.locator(".window-content")).toBeHidden();
      expect((await sheet.boundingBox())!.height).toBeLessThan(60);

      await clickMapAt(yeyra, "Asrajela");
      for (const page of [gm, yeyra]) await expect(page.locator(".sandbox-area")).toHaveCount(1);
      await other.waitForFunction(() => canvas.scene.regions.size + canvas.scene.templates.size === 1);
      await gm.evaluate(() => canvas.scene.update({ name: "Repainted" }).then(Boolean));
      await expect(other.locator(".sandbox-caption")).toHaveText("Repainted");
      await expect(other.locator(".sandbox-area")).toHaveCount(0);

      await muster(gm);
      await rowOf(gm, "Porter").getByText("Porter", { exact: true }).click();
      expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }: any) => name))).toEqual(["Porter"]);
    });
  });
}

test.describe("a scene with floors", () => {
  const levels = [
    { _id: CELLAR, name: "Cellar", elevation: { bottom: -10, top: 0 } },
    { _id: ROOF, name: "Roof", elevation: { bottom: 20, top: 30 } },
  ];
  const tokens = range.tokens.map((token: any) => ({ ...token, level: token.name === "Porter" ? ROOF : CELLAR }));
  const walls = [{ _id: "Parapet000000000", c: [700, 0, 700, 700], levels: [ROOF] }];
  test.use({ world: { ...RANGE, scenes: [{ ...range, levels, tokens, walls }] } });

  test("keeps each floor's tokens and walls to itself", async ({ table }) => {
    const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
    await target(yeyra, "Asrajela");
    await press(yeyra, "Yeyra", "Carbine");
    await expect(dialogOf(yeyra).getByLabel("Target").locator("option")).toHaveText([/Asrajela \(6 m\)/, /Beggar/]);

    await gm.evaluate((level) => canvas.scene.view({ level }).then(Boolean), ROOF);
    await gm.evaluate(() => game.system.api.quickGoon());
    await gm.keyboard.press("Enter");
    await expect(gm.locator(".sandbox-token")).toHaveText([/Porter/, /Thug/]);
    const placed = await gm.evaluate(() => canvas.scene.tokens.contents.at(-1).toObject());
    expect(placed).toMatchObject({ level: ROOF, elevation: 20 });

    const stopping = await gm.evaluate(
      (ids) => ids.map((id) => canvas.scene.walls.contents[0].includedInLevel(id)),
      [CELLAR, ROOF],
    );
    expect(stopping).toEqual([false, true]);
  });
});
