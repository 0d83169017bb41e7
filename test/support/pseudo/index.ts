/** Checks a page of a test that has `test.use({ pseudo: true })`. */
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { findClippedText } from "./clipped";
import { findEnglish, findStoredTranslations } from "./english";
import { PSEUDO } from "./language";
import { installOverlay } from "./overlay";

const LAPTOP = { width: 1366, height: 768 };
/** A window's frame is Foundry's, but its title is ours. */
const OURS =
  ":is(.ktb, dialog).application :is(.window-content, .window-title), #combat .ktb-tracker, #chat :is(.ktb-card, .ktb-link)";

/** All that anyone at the page's table has typed. */
const typedByPage = new WeakMap<Page, Set<string>>();

/** For `Table.preparePage`. */
export function playInPseudoLanguage() {
  const typed = new Set<string>();
  return async (page: Page) => {
    typedByPage.set(page, typed);
    await page.exposeFunction("noteTyped", (texts: string[]) => texts.forEach((text) => typed.add(text)));
    await page.addInitScript(installOverlay, PSEUDO);
  };
}

/** What would go wrong in a translation of all that the page shows. With `SCREENSHOTS` set, saves a picture there. */
export async function listTranslationFaults(page: Page, name: string): Promise<string[]> {
  const screen = page.viewportSize();
  await page.setViewportSize(LAPTOP);
  await page.evaluate("pseudo.reveal(), document.body.offsetWidth, document.fonts.ready.then(Boolean)");
  const faults = await Promise.all([
    page.evaluate(findEnglish, { roots: OURS, typed: [...typedByPage.get(page)] }),
    page.evaluate(findClippedText, OURS),
    page.evaluate(findStoredTranslations),
  ]);
  await page.setViewportSize(screen);
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) {
    const file = `pseudo ${name} ${await page.evaluate("game.user.name")}`.replace(/\W+/g, "-");
    await page.screenshot({ path: join(SCREENSHOTS, `${file}.png`) });
  }
  await page.evaluate("pseudo.cover()");
  return [...new Set(faults.flat())];
}

export async function expectTranslatable(page: Page, name: string): Promise<void> {
  expect.soft(await listTranslationFaults(page, name), `${name}, in the pseudo-language`).toEqual([]);
}
