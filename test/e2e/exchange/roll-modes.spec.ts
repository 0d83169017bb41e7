/** Every kind of card in every roll mode, as the roller, a bystander and the GM see it. */
import { openSheet } from "../../support/pages/exchange";
import { RANGE, dialogOf, press, target } from "../../support/pages/range";
import { expect, test, type Page } from "../../support";

test.use({ generation: 13, world: RANGE });

const KINDS = ["shot", "blow", "destruction", "blast", "hazard", "care", "contest", "decree", "release", "exchange"];

const call = (page: Page, name: string, options: object) =>
  page.evaluate(
    ([name, options]) => game.system.api[name]({ actors: [game.actors.getName("Yeyra")], ...options }).then(Boolean),
    [name, options] as const,
  );

const kindsOn = (page: Page) =>
  page.locator("#chat .ktb-action").evaluateAll((cards) => cards.map(({ dataset }) => dataset.kind));

test("a card that is not public shows only to those in it and the GM", async ({ table }) => {
  const pages = await Promise.all([table.join("gm"), table.join("player1"), table.join("player3")]);
  const [gm, roller, bystander] = pages;
  const throughDialog = async (page: Page, command: string, button: string) => {
    await press(page, "Yeyra", command);
    await dialogOf(page).getByRole("button", { name: button, exact: true }).click();
    await expect(dialogOf(page)).toHaveCount(0);
  };
  const diceOn = (page: Page) => page.locator("#chat .ktb-strike-card .ktb-die[role=img]");
  await target(roller, "Porter");

  for (const mode of ["publicroll", "gmroll", "blindroll", "selfroll"]) {
    await test.step(mode, async () => {
      const open = mode === "publicroll";
      for (const page of [gm, roller]) {
        await page.getByLabel("Roll Mode").selectOption(mode);
        await table.dice(page, Array(60).fill(1));
      }
      await call(roller, "roll", { core: "motorics", cultivation: null, skipDialog: true });
      for (const page of pages) await expect(page.locator("#chat .ktb-strike-card")).toHaveCount(1);
      await expect(diceOn(roller)).toHaveCount(mode === "blindroll" ? 0 : 5);
      await expect(diceOn(gm)).toHaveCount(mode === "selfroll" ? 0 : 5);

      await call(roller, "useWeapon", { weapon: "Carbine", skipDialog: true });
      await throughDialog(roller, "Surprise Attack", "Roll");
      await throughDialog(roller, "Break something", "Strike");
      await throughDialog(roller, "Dragon Breath", "Set it off");
      await throughDialog(gm, "Fall or Knockback", "Fall");
      await call(gm, "rest", { skipDialog: true });
      await call(gm, "requestCheck", { core: "wits", skipDialog: true });
      await call(gm, "wound", { severity: "flesh", part: "torso" });
      await gm.evaluate(async () => {
        const holds = [{ by: game.actors.getName("Yeyra").uuid, part: "leftArm", pinned: false }];
        await game.actors.getName("Asrajela").update({ "system.holds": holds });
      });
      const sheet = await openSheet(roller, "Yeyra");
      await sheet.locator("[data-action=releaseHold]").click();
      await roller.evaluate(() => game.actors.getName("Yeyra").sheet.close().then(Boolean));
      await call(roller, "useWeapon", { weapon: null, skipDialog: true });

      for (const page of [gm, roller]) await expect.poll(() => kindsOn(page)).toEqual(KINDS);
      await expect(roller.locator(".ktb-exchange")).toContainText("The exchange is over.");
      const count = await gm.evaluate(() => game.messages.size);
      await expect.poll(() => bystander.evaluate(() => game.messages.size)).toBe(count);
      await expect.poll(() => kindsOn(bystander)).toEqual(open ? KINDS : []);
      expect((await diceOn(bystander).count()) > 0).toBe(open);
      await expect(bystander.locator(".ktb-exchange")).toHaveCount(0);

      await gm.evaluate(async () => {
        await ChatMessage.deleteDocuments([...game.messages.keys()], { ktbByReferee: true });
        const yeyra = game.actors.getName("Yeyra");
        await yeyra.update({ "system.parts.torso.wounds": [] });
        await yeyra.items.getName("Carbine").update({ "system.ammo.value": 6 });
      });
      await expect(roller.locator(".ktb-exchange")).toHaveCount(0);
    });
  }
});
