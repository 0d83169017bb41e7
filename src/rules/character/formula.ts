/** The amounts of arts: a number, or a small formula such as `1 + rating`. Nothing here runs as script. */
import { clamp } from "es-toolkit";
import { countWounds } from "../body/body";
import type { Character } from "./character";
import { originalName } from "./copies";
import { CORES } from "./traits";

export const FORMULA_NAMES = ["rating", "sidhi", "potency", "wounds", ...CORES] as const;
export type FormulaValues = Record<(typeof FORMULA_NAMES)[number], number>;

export const MAX_FORMULA_LENGTH = 80;
const MAX_AMOUNT = 9999;
const FUNCTIONS = new Map([
  ["min", Math.min],
  ["max", Math.max],
]);
const TYPED_SIGNS = new Map(Object.entries({ "−": "-", "–": "-", "×": "*", "÷": "/" }));

type Formula = (values: FormulaValues) => number;

/** Stops the parser at the first token that makes no sense. */
class UnreadableToken extends Error {}

function splitTokens(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  return (plain.match(/\d*\.?\d+|@?[a-z]+|\S/gu) ?? []).map(
    (token) => TYPED_SIGNS.get(token) ?? token.replace(/^@(?=.)/, ""),
  );
}

/** A recursive descent over: sum = product (+|- product)*, product = factor (*|/ factor)*. */
function parse(tokens: string[]): Formula {
  function accept(...wanted: string[]): string | undefined {
    return wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;
  }

  function expect(wanted: string): void {
    if (!accept(wanted)) throw new UnreadableToken(tokens[0] ?? "");
  }

  function readSum(): Formula {
    let sum = readProduct();
    for (let sign = accept("+", "-"); sign; sign = accept("+", "-")) {
      const [left, right, factor] = [sum, readProduct(), sign === "+" ? 1 : -1];
      sum = (values) => left(values) + factor * right(values);
    }
    return sum;
  }

  function readProduct(): Formula {
    let product = readFactor();
    for (let sign = accept("*", "/"); sign; sign = accept("*", "/")) {
      const [left, right] = [product, readFactor()];
      if (sign === "*") product = (values) => left(values) * right(values);
      else product = (values) => (right(values) === 0 ? 0 : left(values) / right(values));
    }
    return product;
  }

  function readArguments(): Formula[] {
    expect("(");
    const all = [readSum()];
    while (accept(",")) all.push(readSum());
    expect(")");
    return all;
  }

  function readFactor(): Formula {
    const token = tokens.shift() ?? "";
    if (token === "+") return readFactor();
    if (token === "-") {
      const negated = readFactor();
      return (values) => -negated(values);
    }
    if (token === "(") {
      const inner = readSum();
      expect(")");
      return inner;
    }
    if (/^\d*\.?\d+$/.test(token)) return () => Number(token);
    const name = FORMULA_NAMES.find((each) => each === token);
    if (name) return (values) => values[name];
    const pick = FUNCTIONS.get(token);
    if (!pick) throw new UnreadableToken(token);
    const all = readArguments();
    return (values) => pick(...all.map((each) => each(values)));
  }

  const formula = readSum();
  if (tokens.length > 0) throw new UnreadableToken(tokens[0]);
  return formula;
}

/** The formula, or the first token that cannot be read, which is blank when the formula stops short. */
function readFormula(text: string): Formula | string {
  if (text.length > MAX_FORMULA_LENGTH) return "…";
  try {
    return parse(splitTokens(text));
  } catch (error) {
    if (error instanceof UnreadableToken) return error.message;
    throw error;
  }
}

/** Null for a formula that can be read. */
export function findUnreadableToken(text: string): string | null {
  const formula = readFormula(text);
  return typeof formula === "string" ? formula : null;
}

/** Rounds toward zero. What cannot be read is 0, and so is a division by 0. */
export function evaluateAmount(amount: unknown, values: FormulaValues): number {
  const formula = typeof amount === "string" ? readFormula(amount) : (): number => Number(amount);
  return typeof formula === "string" ? 0 : clamp(Math.trunc(formula(values)), -MAX_AMOUNT, MAX_AMOUNT) || 0;
}

/** The fighter's Sect with this key or name. For a blank key, their best. */
export function findSect({ sects }: Character, key: string): Character["sects"][number] | undefined {
  return sects
    .filter(({ name, system }) => !key || system.key === key || originalName(name) === originalName(key))
    .toSorted((a, b) => b.system.rating - a.system.rating)[0];
}

/** `potency` is the Strikes of a Magick's casting Check. */
export function getFormulaValues(character: Character, sect: string, potency = 0): FormulaValues {
  const { cores, sidhi } = character.system;
  const rating = findSect(character, sect)?.system.rating ?? 0;
  return { ...cores, rating, sidhi, potency, wounds: countWounds(character.body) };
}
