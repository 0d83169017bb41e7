/** The system against habits of Foundry that no rule leads a test to meet. */
import { RANGE, clickMapAt, dialogOf, press, target } from "../support/pages/range";
import { muster, rowOf } from "../support/pages/street";
import { expect, test } from "../support";

const [CELLAR, ROOF] = ["Cellar", "Roof"].map((name) => name.padEnd(16, "0"));
const HOST_HELPERS = `blockHelperMissing helperMissing each if unless with log lookup localize numberFormat numberInput
  radioBoxes timeSince checked disabled concat ifThen object selectOptions formInput formGroup editor eq ne lt gt lte gte
  not and or`.split(/\s+/);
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

test("a token's bar can be chosen, and goes as low as its field", async ({ table }) => {
  const gm = await table.join("gm");
  const unlisted = await gm.evaluate(async () => {
    const packs = game.packs.filter((pack: any) => pack.documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack: any) => pack.getDocuments()))).flat();
    const bars = actors.flatMap(({ type, system, prototypeToken: { bar1, bar2 } }: any) =>
      [bar1.attribute, bar2.attribute].filter((name) => system[name]).map((name) => [type, name]),
    );
    return (
      bars.length > 0 && bars.filter(([type, name]) => !CONFIG.Actor.trackableAttributes[type]?.bar.includes(name))
    );
  });
  expect(unlisted).toEqual([]);

  const steps = (type: string, bar: string, deltas: number[]) =>
    gm.evaluate(
      async ({ type, bar, deltas }) => {
        const actor = await Actor.create({ name: "Anyone", type });
        const seen = [];
        for (const delta of deltas) {
          await actor.modifyTokenAttribute(bar, delta, true);
          seen.push(actor.system[bar].value);
        }
        return seen;
      },
      { type, bar, deltas },
    );
  expect(await steps("bhakashalFighter", "hp", [-11, -1, 2, 50])).toEqual([-3, -4, -2, 8]);
  expect(await steps("wanderer", "morale", [-5, 1])).toEqual([0, 1]);
});

test("the first change to a setting redraws the tracker, and no global name of ours lacks its prefix", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => Combat.create({ type: "bhakashalSegments", active: true }).then(Boolean));
  await expect(gm.locator("[data-timing=bhakashalSegments]")).toBeAttached();
  await gm.evaluate(async () => {
    await ui.combat.render();
    document.querySelector("[data-timing]")!.classList.add("before");
    await game.settings.set("kill-the-buddha", "bhakashal-mediumRange", 3);
  });
  await expect(gm.locator("[data-timing]:not(.before)")).toBeAttached();

  const [helpers, partials] = await gm.evaluate(() => {
    const { helpers, partials } = (globalThis as any).Handlebars;
    return [Object.keys(helpers), Object.keys(partials)];
  });
  expect(helpers).toContain("localize");
  expect(helpers.filter((name) => !/^ktb[A-Z]/.test(name) && !HOST_HELPERS.includes(name))).toEqual([]);
  expect(partials).toContain("ktb-figure");
  expect(partials.filter((name) => !/^(ktb-|systems\/kill-the-buddha\/|templates\/)/.test(name))).toEqual([]);
});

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
    await expect(dialogOf(yeyra).getByLabel("Target").locator("option")).toHaveText([/Asrajela \(7\.5 m\)/, /Beggar/]);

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
