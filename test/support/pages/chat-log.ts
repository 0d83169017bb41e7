import { expect, type Page } from "@playwright/test";
import type { Table } from "../table";

/** The GM clears the chat with Foundry's own button. Then everyone reloads, and opens this tab of the sidebar. */
export async function clearChatAndReload(table: Table, [gm, ...players]: Page[], sidebarTab = "Chat") {
  await gm.evaluate(() => ChatMessage.create({ content: "Small talk" }).then(Boolean));
  await gm.getByRole("tab", { name: "Chat" }).click();
  await gm.getByRole("button", { name: "Clear Chat Log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(gm.locator("#notifications")).toContainText("Cards that play still needs were kept");
  await expect(gm.locator("#chat")).not.toContainText("Small talk");
  await Promise.all([gm, ...players].map((page) => table.reload(page)));
  for (const page of [gm, ...players]) await page.getByRole("tab", { name: sidebarTab }).click();
}

/** Scrolls up through the chat log, as a reader would, so that every old card is drawn. */
export async function readWholeLog(page: Page) {
  await page.evaluate(async () => {
    const findUnseen = () => [...document.querySelectorAll("#chat .ktb-undrawn")].at(-1);
    for (let card = findUnseen(), tries = 0; card && tries < 1000; card = findUnseen(), tries++) {
      card.scrollIntoView({ block: "end" });
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.locator("#chat .ktb-undrawn")).toHaveCount(0);
}
