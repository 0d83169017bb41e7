/** Everything of the main game that can be shown, read from the source so that nothing new is forgotten. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, filesIn } from "../../../tools/project";
import type { Page } from "../../support";

/** The optional rule sets are inspected by their own tests. */
const OF_A_RULE_SET = /^(wheel|pseudo|bhakashal|heavenly)/;
/** It posts a card, and draws nothing. */
const NO_WINDOW = "WelcomeMenu";

export async function everythingShown(page: Page) {
  const source = filesIn(ROOT, "src/applications", ".ts").map((file) => readFileSync(join(ROOT, file), "utf8"));
  const found = (pattern: RegExp) => [...source.join().matchAll(pattern)].map(([, name]) => name!);
  const classes = found(/(?<!abstract )\bclass ([A-Z]\w+)(?<!Base)\b[^{]* extends /g).filter(
    (name) => name !== NO_WINDOW,
  );
  const dialogs = found(/DialogV2\.\w+\([^]*?title: "([\w.]+)"/g);
  const { kinds, types } = await page.evaluate(() => ({
    kinds: Object.keys((window as any).Handlebars.partials).flatMap((name) => name.match(/^ktb-card-(.+)/)?.[1] ?? []),
    types: [CONFIG.Actor, CONFIG.Item].flatMap(({ dataModels }) => Object.keys(dataModels)),
  }));
  const main = (names: string[]) => names.filter((name) => !OF_A_RULE_SET.test(name));
  const lists = { class: classes, dialog: dialogs, card: [...main(kinds), "welcome", "strike"], sheet: main(types) };
  return Object.entries(lists).flatMap(([what, names]) => {
    if (names.length < 3) throw new Error(`The search for each ${what} no longer finds them.`);
    return names.map((name) => `${what} ${name}`);
  });
}
