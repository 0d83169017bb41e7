import { createRequire } from "node:module";
import { join } from "node:path";
import type { WorldData } from "../../../tools/sandbox/common/protocol";
import { tab } from "../../support/pages/interface";
import { expect, type Page } from "../../support";
import { expectTranslatable } from "../../support/pseudo";

/** The world's `settings` with these rule sets on. */
export function ruleSetsOn(...ids: string[]): WorldData["settings"] {
  const setting = (id: string) => ({ key: `kill-the-buddha.ruleSet-${id}`, value: "true" });
  return ids.map((id, index) => ({ _id: `ruleSet${index}`.padEnd(16, "x"), ...setting(id) }));
}

export { tab };
export const notices = (page: Page) => page.locator("#notifications");

/** As a GM does it: Foundry's own button, a timing, and then these tokens. */
export async function beginCombat(gm: Page, timing: string, names: string[]): Promise<void> {
  await tab(gm, "Combat");
  await gm.getByRole("button", { name: "Create Encounter" }).click();
  await gm.getByRole("radio", { name: timing }).check();
  await gm.getByRole("button", { name: "Create", exact: true }).click();
  await gm.locator("#combat .ktb-tracker").waitFor();
  await gm.evaluate(async (names) => {
    const tokens = names.map((name) => canvas.scene.tokens.getName(name));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await game.combat.createEmbeddedDocuments("Combatant", combatants);
  }, names);
}

function setTheme(page: Page, theme: string): Promise<void> {
  return page.evaluate((theme) => {
    for (const each of document.querySelectorAll(".theme-light, .theme-dark")) {
      each.classList.remove("theme-light", "theme-dark");
      each.classList.add(`theme-${theme}`);
    }
    for (const each of document.getAnimations()) if (each.effect?.getTiming().iterations === 1) each.finish();
  }, theme);
}

/**
 * Runs axe on all of ours that the page shows, in both themes, and checks it in the pseudo-language. With `SCREENSHOTS`
 * set to a folder, saves each there.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  if (!(await page.evaluate("'axe' in window")))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${theme}.png`) });
    const faults = await page.evaluate(async () => {
      const ours = document.querySelectorAll(".ktb.application .window-content, .ktb-tracker, #chat .ktb-action");
      const shown = [...ours].filter((each) => each.checkVisibility());
      const { violations } = await (window as any).axe.run(shown, { resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    });
    expect.soft(faults, `${name}, ${theme}`).toEqual([]);
  }
  await expectTranslatable(page, name);
}
