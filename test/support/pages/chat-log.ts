import { expect, type Page } from "..";

/** Scrolls up through the chat log, as a reader would, so that every old card is drawn. */
export async function readWholeLog(page: Page) {
  await page.evaluate(async () => {
    const findUnseen = () => [...document.querySelectorAll("#chat .ktb-unseen")].at(-1);
    for (let card = findUnseen(), tries = 0; card && tries < 1000; card = findUnseen(), tries++) {
      card.scrollIntoView({ block: "end" });
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.locator("#chat .ktb-unseen")).toHaveCount(0);
}
