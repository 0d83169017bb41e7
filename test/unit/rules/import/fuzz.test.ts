import fc from "fast-check";
import { expect, it } from "vitest";
import { withPath } from "../../../../src/engine/workflow/paths";
import { writeTemplate } from "../../../../src/rules/import/spreadsheet";
import { check } from "../../packs/library";
import { ARTS, PEER_FOE, SERPENT, TOLLKEEPER, build } from "./samples";

const RUNS = { numRuns: 300, seed: 1 };
const TEXTS = [TOLLKEEPER + "\n" + SERPENT + ARTS, writeTemplate(), PEER_FOE];
const split = (text) => text.split(/(?<=[ \n,])/);
const word = fc.oneof(
  fc.constantFrom(...TEXTS.flatMap(split), "", "\n", "999999 ", "0 "),
  fc.string({ unit: "binary", maxLength: 5 }),
);

/** Something is imported or said, and whatever is imported suits the data models as it is. */
function expectSound(text) {
  const { documents, warnings } = build(text);
  expect(documents.length + warnings.length).toBeGreaterThan(0);
  for (const { name, type, system } of documents.flatMap((each) => [each, ...each.items])) {
    expect(name.trim()).not.toBe("");
    check(["goon", "wanderer"].includes(type) ? "Actor" : "Item", type, system);
  }
}

it("survives samples with words changed", () => {
  const edits = fc.array(fc.tuple(fc.nat(), word), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), edits, (text, edits) => {
      const words = split(text);
      for (const [at, other] of edits) words[at % words.length] = other;
      expectSound(words.join(""));
    }),
    RUNS,
  );
});

it("survives words in any order", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 200, size: "max" }), (words) => expectSound(words.join(""))),
    RUNS,
  );
});

it("survives an export with any value anywhere", () => {
  const listPaths = (value, path) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [path + key, ...listPaths(value[key], `${path}${key}.`)])
      : [];
  const foe = JSON.parse(PEER_FOE);
  const sources = fc.constantFrom(foe, ...foe.items).chain((source) => {
    const edit = fc.tuple(fc.constantFrom(...listPaths(source, "")), fc.oneof(fc.jsonValue(), fc.double()));
    return fc.array(edit).map((edits) => edits.reduce((each, [path, value]) => withPath(each, path, value), source));
  });
  fc.assert(
    fc.property(sources, (source) => expectSound(JSON.stringify(source))),
    RUNS,
  );
});

// A pattern that backtracks badly would run into the limit on a test's time.
it.each(["a", "A ", "1", "1/", "✦", "(", "—", "· ", '"', ",", "\n", "A\n", "<", "@a[", "soak 1 ", "[{"])(
  "gets through a long run of %j in any part of a sample",
  (piece) => {
    const run = piece.repeat(20_000 / piece.length);
    for (const text of TEXTS) {
      const lines = text.split("\n");
      for (let at = 0; at < lines.length; at += 5) {
        const { documents, warnings } = build(lines.with(at, lines[at] + run).join("\n"));
        expect(documents.length + warnings.length).toBeGreaterThan(0);
      }
    }
  },
);
