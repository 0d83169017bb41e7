/** Runs axe on whatever of ours a page shows, in both themes, checks it for translation, and remembers it. */
import { createRequire } from "node:module";
import { expect, type Page } from "../../support";
import { expectTranslatable } from "../../support/pseudo";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Each window, tracker or card is inspected once for each way that it is drawn. */
async function inspectPage() {
  const { axe } = window as any;
  const inspected: Set<string> = ((window as any).inspected ??= new Set());
  const [faults, seen] = [[] as string[], [] as string[]];

  /** The log is light in either theme, but a card takes the theme of a window that it is popped out into. */
  function setTheme(theme: string) {
    for (const each of document.querySelectorAll(".theme-light, .theme-dark")) {
      each.classList.remove("theme-light", "theme-dark");
      each.classList.add(`theme-${theme}`);
    }
    for (const each of document.getAnimations()) if (each.effect?.getTiming().iterations === 1) each.finish();
  }

  /** Axe gives no verdict on a single letter, or on text over a gradient or under an overlay. This tries each stop. */
  function worstContrast(element: Element) {
    const { Color, flattenColors, getContrast } = axe.commons.color;
    const colours = (css: string) =>
      (css.match(/(rgba?|color|oklab|oklch)\([^)]*\)/g) ?? []).map((each) => new Color().parseString(each));
    const over = (tops: any[], grounds: any[]) =>
      tops.flatMap((top) => grounds.map((ground) => flattenColors(top, ground)));
    const [ink] = colours(getComputedStyle(element).color);
    const styles: CSSStyleDeclaration[] = [];
    for (let each: Element | null = element; each; each = each.parentElement) styles.unshift(getComputedStyle(each));
    let grounds = colours("rgb(255, 255, 255)");
    for (const { backgroundColor, backgroundImage, opacity } of styles) {
      grounds = over(colours(backgroundColor), grounds);
      if (backgroundImage.includes("gradient")) grounds = over(colours(backgroundImage), grounds);
      ink.alpha *= Number(opacity);
    }
    return Math.min(...grounds.map((ground) => getContrast(ground, ink)));
  }

  function namesOf(root: HTMLElement) {
    const app = foundry.applications.instances.get(root.closest(".application, #combat")?.id);
    const names = [`card ${root.dataset.kind}`, ...[...root.classList].map((name) => `plain card ${name}`)];
    if (app) names.push(`dialog ${app.options.window.title}`, `sheet ${app.document?.type}`);
    for (let type = app?.constructor; type; type = Object.getPrototypeOf(type)) names.push(`class ${type.name}`);
    return names;
  }

  // A window's frame is Foundry's.
  const roots = ":is(.ktb, dialog).application .window-content, #combat .ktb-tracker, #chat :is(.ktb-card, .ktb-link)";
  const fresh = [...document.querySelectorAll<HTMLElement>(roots)].filter((root) => {
    for (const details of root.querySelectorAll("details")) details.toggleAttribute("open", true);
    return root.checkVisibility() && !inspected.has(root.innerHTML);
  });
  const drawn = fresh.map((root) => root.innerHTML);
  for (const root of fresh) seen.push(...namesOf(root));
  const wasRedrawn = () => fresh.some((root) => !root.isConnected);
  for (const theme of fresh.length > 0 ? ["dark", "light"] : []) {
    setTheme(theme);
    // Only colours differ between the themes.
    const only = theme === "dark" ? {} : { runOnly: ["color-contrast", "link-in-text-block"] };
    const options = { ...only, resultTypes: ["violations", "incomplete"], elementRef: true, selectors: false };
    const results = await axe.run(fresh, options).catch((error: unknown) => {
      if (!wasRedrawn()) throw error;
    });
    // Axe yields as it works, so a render can replace what it was given. Its verdict is then on nothing.
    if (wasRedrawn()) return { faults: [], seen: [] };
    const { violations, incomplete } = results;
    for (const { id, nodes } of violations)
      for (const { html, failureSummary } of nodes) faults.push(`${theme} ${id}: ${html} ${failureSummary}`);
    for (const { element, html } of incomplete.find(({ id }) => id === "color-contrast")?.nodes ?? []) {
      // It may have been redrawn meanwhile.
      if (!element.isConnected) continue;
      const ratio = worstContrast(element);
      if (ratio < 4.5) faults.push(`${theme} contrast of ${ratio.toFixed(2)}: ${html}`);
    }
  }
  for (const html of drawn) inspected.add(html);
  return { faults, seen };
}

export class Inspector {
  /** Such as `class StartDialog`, `card shot`, `sheet weapon` and `dialog KTB.exchange.yield`. */
  readonly seen = new Set<string>();

  async admit(page: Page) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addScriptTag({ path: AXE });
  }

  async inspect(name: string, ...pages: Page[]) {
    await Promise.all(pages.map((page) => this.#inspectOne(name, page)));
  }

  /** Tries again while the page has yet to draw the new thing, or redraws it under axe. */
  async #inspectOne(name: string, page: Page) {
    const look = async () => {
      const { faults, seen } = await page.evaluate(inspectPage);
      expect.soft(faults, name).toEqual([]);
      for (const each of seen) this.seen.add(each);
      return seen;
    };
    await expect.poll(look, `${name} shows something new`).not.toEqual([]);
    await expectTranslatable(page, name);
  }
}
