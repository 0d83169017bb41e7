/** The morphing of the exchange window's parts, on its own. It needs a real DOM. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import ts from "typescript";
import { ROOT } from "../../../tools/project";

const source = readFileSync(join(ROOT, "src/applications/api/morph.ts"), "utf8").replace(/^(import .*|export )/gm, "");

/** Runs in the page. `kept` lists the ids of the elements that are still the same objects. */
function morphAll(pairs: string[][]) {
  const parse = (html: string) => Object.assign(document.createElement("div"), { innerHTML: `<div>${html}</div>` });
  return pairs.map(([was, next]) => {
    const morpher = new (window as any).PartMorpher();
    const live = document.body.appendChild(parse(was));
    morpher.morph(undefined, live);
    const before = [...live.querySelectorAll("[id]")];
    for (const input of live.querySelectorAll("input")) input.value = "half a wo";
    morpher.morph(live, parse(next));
    live.remove();
    const kept = before.filter((each) => live.contains(each)).map(({ id }) => id);
    return { html: live.firstElementChild.innerHTML, kept, typed: live.querySelector("input")?.value };
  });
}

test("a morphed part equals its new markup, and keeps what did not change", async ({ page }) => {
  await page.addScriptTag({ path: join(ROOT, "node_modules/idiomorph/dist/idiomorph.js") });
  const script = ts.transpile(source, { target: ts.ScriptTarget.ESNext });
  await page.addScriptTag({ content: `${script}; window.PartMorpher = PartMorpher;` });
  const { markup } = fc.letrec<{ markup: string; node: string }>((tie) => ({
    markup: fc.array(tie("node"), { minLength: 1, maxLength: 4 }).map((nodes) => nodes.join("")),
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "b", "<br>", "<span></span>"),
      fc.tuple(fc.constantFrom("", ' class="x"'), tie("markup")).map(([more, inner]) => `<span${more}>${inner}</span>`),
    ),
  }));
  const pairs = fc.sample(fc.tuple(markup, markup), { seed: 1, numRuns: 500 });
  expect((await page.evaluate(morphAll, pairs)).map(({ html }) => html)).toEqual(pairs.map(([, next]) => next));

  const [inserted, typing, standing] = await page.evaluate(morphAll, [
    [
      '<ul id="list"><li id="a"></li><li id="c"></li></ul>',
      '<ul id="list"><li id="a"></li><li></li><li id="c"></li></ul>',
    ],
    ['<p>Ready</p><input name="say">', '<p>Pass</p><input name="say">'],
    ['<p id="a">Cut</p>', '<p id="b">Counter</p><p id="a" data-unchanged></p>'],
  ]);
  expect(standing).toMatchObject({ html: '<p id="b">Counter</p><p id="a">Cut</p>', kept: ["a"] });
  expect(inserted.kept).toEqual(["list", "a", "c"]);
  expect(typing).toMatchObject({ html: '<p>Pass</p><input name="say">', typed: "half a wo" });

  const replacement = await page.evaluate(() => {
    const parse = (innerHTML: string) => Object.assign(document.createElement("div"), { innerHTML });
    const morpher = new (window as any).PartMorpher();
    const [shown, next] = [parse('<p id="a">Cut</p>'), parse('<h2>New</h2><p id="a" data-unchanged></p>')];
    morpher.morph(undefined, shown);
    return [morpher.morph(shown, next), next.innerHTML];
  });
  expect(replacement).toEqual([false, '<h2>New</h2><p id="a">Cut</p>']);
});
