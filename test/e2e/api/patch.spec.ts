/** The patching of the exchange window's parts, on its own. It needs a real DOM. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import ts from "typescript";
import { ROOT } from "../../../tools/project";

const source = readFileSync(join(ROOT, "src/applications/api/patch.ts"), "utf8").replace("export ", "");

/** Runs in the page. `kept` lists the ids of the elements that are still the same objects. */
function patchAll(pairs: string[][]) {
  const parse = (innerHTML: string) => Object.assign(document.createElement("div"), { innerHTML });
  return pairs.map(([was, next, shown = was]) => {
    const live = parse(shown);
    const before = [...live.querySelectorAll("[id]")];
    const done = (window as any).patch(live, parse(was), parse(next));
    return { done, html: live.innerHTML, kept: before.filter((each) => live.contains(each)).map(({ id }) => id) };
  });
}

test("a patched part equals its new markup, and keeps what did not change", async ({ page }) => {
  await page.addScriptTag({ content: ts.transpile(source, { target: ts.ScriptTarget.ESNext }) });
  const { markup } = fc.letrec<{ markup: string; node: string }>((tie) => ({
    markup: fc.array(tie("node"), { minLength: 1, maxLength: 4 }).map((nodes) => nodes.join("")),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "b", "<br>", "<span></span>"),
      fc.tuple(fc.constantFrom("", ' class="x"'), tie("markup")).map(([more, inner]) => `<span${more}>${inner}</span>`),
    ),
  }));
  const pairs = fc.sample(fc.tuple(markup, markup), { seed: 1, numRuns: 500 });
  expect((await page.evaluate(patchAll, pairs)).map(({ html }) => html)).toEqual(pairs.map(([, next]) => next));

  const [inserted, reworded, foreign] = await page.evaluate(patchAll, [
    [
      '<ul id="list"><li id="a"></li><li id="c"></li></ul>',
      '<ul id="list"><li id="a"></li><li></li><li id="c"></li></ul>',
    ],
    ['<p id="words">Ready</p><button id="go">Ready</button>', '<p id="words">Pass</p><button id="go">Pass</button>'],
    ["<p>old</p>", "<p>new</p>", "<aside>a module's</aside><p>old</p>"],
  ]);
  expect(inserted.kept).toEqual(["list", "a", "c"]);
  expect(reworded.kept).toEqual(["words"]);
  expect(foreign).toMatchObject({ done: false, html: "<aside>a module's</aside><p>old</p>" });
});
