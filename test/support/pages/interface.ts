import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

/** Calls `game.system.api`, and gives its result or the message of its error. */
export function api(page: Page, call: string, options?: unknown): Promise<any> {
  return page.evaluate(([call, options]) => game.system.api[call](options).catch(String), [call, options] as const);
}

export const cards = (page: Page) => page.locator("#chat .chat-message");
export const notice = (page: Page, text: string) => page.locator("#notifications .notification", { hasText: text });
export const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();

/** Records what rises from tokens, and each sound and flash. Returns a poll of one of those lists. */
export async function watchSigns(page: Page) {
  await page.evaluate(() => {
    const signs = ((window as any).signs = { scrolled: [], sounds: [], flashes: [] });
    Hooks.on("sandbox.sound", ({ src }) => src.includes("notify") && signs.sounds.push(src));
    new MutationObserver((changes) => {
      for (const { className, textContent } of changes.flatMap(({ addedNodes }) => [...addedNodes] as HTMLElement[])) {
        if (className === "sandbox-scrolling-text") signs.scrolled.push(textContent);
        if (className === "ktb-beckon") signs.flashes.push(textContent);
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
  return (list: "scrolled" | "sounds" | "flashes") => expect.poll(() => page.evaluate(`signs.${list}`));
}

export async function expectAccessible(page: Page, selector: string) {
  if (!(await page.evaluate("'axe' in window")))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const faults = await page.evaluate(async (selector) => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    const { violations } = await (window as any).axe.run(selector, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, selector);
  expect(faults).toEqual([]);
}

/** Right-clicks an entry of the sidebar's open directory. */
export async function chooseFromMenu(page: Page, entry: string, item: string) {
  await page.locator("#sidebar").getByRole("button", { name: entry, exact: true }).click({ button: "right" });
  await page.getByRole("menuitem", { name: item }).click();
}

export async function giveOwnership(gm: Page, actor: string, user: string, level = "Owner") {
  await tab(gm, "Actors");
  await chooseFromMenu(gm, actor, "Configure Ownership");
  await gm.getByLabel(user).selectOption(level);
  await gm.getByRole("button", { name: "Save Changes" }).click();
  await expect(gm.locator("dialog.application")).toHaveCount(0);
}
