import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateAmount, findUnreadableToken, getFormulaValues } from "../../../../src/rules/character/formula";
import { item, sheet, wanderer, worldOf } from "../morale/cast";

const sects = [item("cultivation", "Reed", { key: "reed", rating: 3 }), item("cultivation", "Oak", { rating: 5 })];
const character = sheet(worldOf([wanderer("a", { sidhi: 2, "cores.spirit": 4 }, sects)]), "a");
const values = getFormulaValues(character, "reed");

test.each([
  ["1 + rating", 4],
  [" 1+@Rating ", 4],
  ["2 × sidhi − 1", 3],
  ["10 - 2 - 3", 5],
  ["(spirit + 1) / 2", 2],
  ["-rating / 2", -1],
  ["max(1, potency) + min(rating, 2, 9)", 3],
  ["１＋１", 2],
  ["1 / potency", 0],
  [7, 7],
])("%s is %i", (formula, amount) => expect(evaluateAmount(formula, values)).toBe(amount));

test("the rating is that of the art's Sect, by key or name, or else the best", () => {
  expect(["oak", "", "ash"].map((sect) => getFormulaValues(character, sect).rating)).toEqual([5, 5, 0]);
});

test.each([
  ["1 + ratng", "ratng"],
  ["1d6", "d"],
  ["constructor", "constructor"],
  ["1 +", ""],
  ["(1", ""],
  ["1 2", "2"],
  ["1+".repeat(50) + "1", "…"],
])("%s cannot be read at %j", (formula, token) => expect(findUnreadableToken(formula)).toBe(token));

test("any text gives a whole number, and 0 if it cannot be read", () => {
  const tokens = fc.constantFrom(..."+-*/(),@ .09", "rating", "min", "max", "99999999");
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.array(tokens, { maxLength: 30 }).map((all) => all.join("")),
  );
  const property = fc.property(text, (formula) => {
    const amount = evaluateAmount(formula, values);
    return Number.isInteger(amount) && (findUnreadableToken(formula) === null || amount === 0);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("sums and products agree with arithmetic", () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.nat(9).map((value) => ({ text: String(value), value })),
      fc.tuple(tie("expression"), fc.constantFrom("+", "-", "*"), tie("expression")).map(([a, sign, b]) => ({
        text: `(${a.text} ${sign} ${b.text})`,
        value: { "+": a.value + b.value, "-": a.value - b.value, "*": a.value * b.value }[sign],
      })),
    ),
  }));
  fc.assert(
    fc.property(expression, ({ text, value }) => evaluateAmount(text, values) === value),
    { seed: 1 },
  );
});
