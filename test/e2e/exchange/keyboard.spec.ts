import type { Locator } from "@playwright/test";
import { ASRAJELA, DUEL, YEYRA, seat, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, exchangeCard, openSheet, unnamedControls } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

test.use({ world: DUEL });

/** Tabs towards a control, having checked that everything in its window has a name. */
async function tabTo(control: Locator) {
  const page = control.page();
  await expect(control).toBeVisible();
  expect(await unnamedControls(page.locator(".application.ktb").filter({ has: page.locator(":focus") }))).toEqual([]);
  const keyTowards = () =>
    control.evaluate((wanted) => {
      const place = wanted.compareDocumentPosition(document.activeElement!);
      return place === 0 ? null : place & Node.DOCUMENT_POSITION_PRECEDING ? "Tab" : "Shift+Tab";
    });
  for (let presses = 0, key; presses < 80 && (key = await keyTowards()); presses += 1) await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

async function press(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

test("an exchange is fought by keyboard alone, and every control has a name", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [6, 6, 1, 1, 1]);
  await table.dice(p2, [4, 1, 1, 1]);
  const sheet = await openSheet(p1, YEYRA.name);
  await sheet.getByRole("button", { name: "Attack with Jian:" }).focus();
  await p1.keyboard.press("Enter");

  const dialog = p1.locator(".ktb-start");
  await expect(dialog.getByLabel("Add a fighter")).toBeFocused();
  await p1.keyboard.press("A");
  await expect(dialog.getByRole("button", { name: "Leave out Asrajela" })).toBeVisible();
  await press(dialog.getByRole("button", { name: "Strike", exact: true }));
  await press(asrajela.button("Roll"));
  await press(asrajela.part("Torso"));
  await press(asrajela.button("Ready"));
  await press(yeyra.button(/^Counter with a Critical/));
  await press(yeyra.button("Disarm: Broken bottle"));
  await yeyra.selecting("Critical");
  await press(yeyra.part("Head"));
  await press(yeyra.button("Ready"));
  await press(asrajela.button("Give up"));
  await press(yeyra.button("Done"));

  await expect(p1.locator(".ktb-exchange")).toHaveCount(0);
  await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ head: "dire" });
  expect(await unnamedControls(exchangeCard(gm).root)).toEqual([]);
  const clicks = async (page: Page) => (await table.inputs(page)).clicks;
  expect([await clicks(p1), await clicks(p2)]).toEqual([0, 0]);
});
