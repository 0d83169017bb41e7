/** Everything of the main game that can be shown, read from the source so that nothing new is forgotten. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, filesIn } from "../../../tools/project";
import type { Page } from "../../support";

/** The optional rule sets are inspected by their own tests. */
const OF_A_RULE_SET = /^(wheel|pseudo|bhakashal|heavenly)/;
/** It posts a card, and draws nothing. */
const NO_WINDOW = "WelcomeMenu";

/** It takes its title from its caller, so its calls are listed in its place. */
const CONFIRM = /api[\\/]confirm\.ts$/;

function search(files: string[], pattern: RegExp) {
  return files.flatMap((file) =>
    [...readFileSync(join(ROOT, file), "utf8").matchAll(pattern)].map(([, name]) => name ?? `with no key in ${file}`),
  );
}

export async function everythingShown(page: Page) {
  const source = filesIn(ROOT, "src/applications", ".ts").filter((file) => !CONFIRM.test(file));
  const classes = search(source, /(?<!abstract )\bclass ([A-Z]\w+)(?<!Base)\b[^{]* extends /g).filter(
    (name) => name !== NO_WINDOW,
  );
  // A dialog is known by the key of its title. One without a key is listed too, and can never be visited.
  const dialogs = [
    ...search(source, /DialogV2\.\w+\((?:[^;]*?title: "([\w.]+)")?/g),
    ...search(source, /\bconfirm\((?:\s*"([\w.]+)")?/g),
  ];
  const templates = filesIn(ROOT, "templates", ".hbs").filter((file) => !file.includes("rule-sets"));
  // The cards that belong to no workflow.
  const plainCards = search(templates, /class="ktb ktb-card (?:ktb-action )?(ktb-[\w-]+)"/g);
  const { kinds, types } = await page.evaluate(() => ({
    kinds: Object.keys((window as any).Handlebars.partials).flatMap((name) => name.match(/^ktb-card-(.+)/)?.[1] ?? []),
    types: [CONFIG.Actor, CONFIG.Item].flatMap(({ dataModels }) => Object.keys(dataModels)),
  }));
  const main = (names: string[]) => names.filter((name) => !OF_A_RULE_SET.test(name));
  const lists = { class: classes, dialog: dialogs, card: main(kinds), "plain card": plainCards, sheet: main(types) };
  return Object.entries(lists).flatMap(([what, names]) => {
    if (names.length < 3) throw new Error(`The search for each ${what} no longer finds them.`);
    return names.map((name) => `${what} ${name}`);
  });
}
