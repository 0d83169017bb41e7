import { ASRAJELA, DUEL, YEYRA, seat } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, openSheet, target } from "../../support/pages/exchange";
import { ruleSetsOn } from "../rule-sets/support";
import { expect, test, type Page } from "../../support";

test.use({ generation: 14, world: DUEL });

async function detach(page: Page, window) {
  await window.getByRole("button", { name: "Toggle Controls" }).click();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByRole("button", { name: "Detach" }).click()]);
  return popup;
}

test("a dialog opens in the detached window that asked for it", async ({ table }) => {
  const [gm, p1] = await seat(table, "gm", "player1");
  const sheet = await detach(p1, await openSheet(p1, YEYRA.name));
  await table.dice(p1, [6, 6, 6]);
  await sheet.getByRole("button", { name: "Roll Physique 3" }).click();
  await expect(sheet.locator(".application")).toHaveCount(2);
  await sheet.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(gm.locator("#chat .ktb-strike-card")).toContainText("3 Critical");
  await expect(sheet.locator(".application")).toHaveCount(1);
  await sheet.close({ runBeforeUnload: true });
  await p1.waitForFunction((name) => !game.actors.getName(name).sheet.rendered, YEYRA.name);

  await target(p1, ASRAJELA.name);
  await (await attackWith(p1, YEYRA.name, "Jian")).strike();
  const exchange = await detach(p1, new ExchangeWindow(p1).root);
  await new ExchangeWindow(exchange).press("Yield");
  await exchange.getByRole("button", { name: "Yes" }).click();
  await expect(gm.locator("#chat")).toContainText("Yeyra yields.");
});

test.describe("a rule set", () => {
  test.use({ world: { settings: ruleSetsOn("pseudohistorical") } });

  test("offers backgrounds in the detached sheet that asked for them", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      await (await Actor.create({ name: "Maud", type: "pseudoFighter" })).sheet.render({ force: true });
    });
    const sheet = await detach(gm, gm.locator(".application.ktb"));
    await sheet.getByRole("button", { name: "Roll a background" }).click();
    await sheet.getByRole("button", { name: "Keep" }).click();
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Maud").items.size)).toBeGreaterThan(0);
  });
});
