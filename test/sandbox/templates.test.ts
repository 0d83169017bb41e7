import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { scopeFields } from "../../tools/build/templates";
import { ROOT, filesIn } from "../../tools/project";

/** The names that Handlebars' own compiler looks up among the helpers. */
function helpersIn(source: string): string[] {
  const code = String(Handlebars.precompile(source));
  return [...code.matchAll(/lookupProperty\(helpers,"([^"]+)"\)/g)].map(([, name]) => name);
}

const HANDLEBARS = ["if", "unless", "each", "with", "lookup"];
const FOUNDRY =
  "localize concat checked disabled numberFormat ifThen object selectOptions eq ne lt gt lte gte not and or".split(" ");

test("a shipped template asks for no helper but those of Handlebars, Foundry and the system", () => {
  const files = filesIn(ROOT, "templates", ".hbs");
  expect(files).toContain("templates/chat/frame.hbs");
  const faults = files.flatMap((file) =>
    helpersIn(scopeFields(readFileSync(join(ROOT, file), "utf8")))
      .filter((name) => ![...HANDLEBARS, ...FOUNDRY].includes(name) && !/^ktb[A-Z]/.test(name))
      .map((name) => `${file}: ${name}`),
  );
  expect(faults).toEqual([]);
}, 60_000);

test.each([
  ["{{times}} {{{times}}}\r\n– {{~ times}}", "3 3\r\n–3"],
  ["{{#each list}}{{@index}}{{times}}{{else}}{{times}}{{/each}}", "0a1b"],
  ["{{#each list as |index|}}{{index.times}}{{/each}}{{index}}", "abi"],
  ["{{#with times as |index|}}{{index}}{{this}}{{/with}}", "33"],
  ["{{#> row}}{{times}}{{/row}}", "<3>"],
  ["{{ktbOwn}} {{times 1}} {{!-- {{times}} --}}", "ours module "],
])("beside a module's helpers, %j draws %j", (source, expected) => {
  const handlebars = Handlebars.create();
  handlebars.registerHelper({ times: () => "module", index: () => "module", ktbOwn: () => "ours" });
  handlebars.registerPartial("row", "<{{> @partial-block}}>");
  const context = { times: 3, index: "i", list: [{ times: "a" }, { times: "b" }] };
  expect(handlebars.compile(scopeFields(source))(context)).toBe(expected);
});
