/** Reads dice arithmetic: numbers, dice, `+ - * /`, brackets, Math's functions and `[flavour]`. */
import type { Data } from "../../common/objects";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms";

/** Brackets around a formula, or with `fn` a function of several. */
export class ParentheticalTerm extends RollTerm {
  fn: string;
  groups: RollTerm[][];

  constructor(data: Data) {
    super(data);
    this.fn = typeof data.fn === "string" ? data.fn : "";
    this.groups = (data.groups as (RollTerm | Data)[][]).map((group) => group.map(termFromData));
  }

  get expression(): string {
    return `${this.fn}(${this.groups.map(formulaOf).join(", ")})`;
  }

  get total(): number {
    const apply = Reflect.get(Math, this.fn) as ((...values: number[]) => number) | undefined;
    return (apply ?? Number)(...this.groups.map(totalOf));
  }

  override get dice(): Die[] {
    return this.groups.flat().flatMap((term) => term.dice);
  }

  override _evaluate(options: Data): void {
    for (const term of this.groups.flat()) term._evaluate(options);
    super._evaluate(options);
  }
}

const TERMS: Record<string, new (data: Data) => RollTerm> = { Die, NumericTerm, OperatorTerm, ParentheticalTerm };

export function termFromData(data: RollTerm | Data): RollTerm {
  return data instanceof RollTerm ? data : new (TERMS[String(data.class)] ?? Die)(data);
}

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map((term) => term.formula)
    .join("")
    .trim();
}

export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let operator = "+";
  let sign = 1;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operator ||= term.operator;
      if (term.operator === "-") sign = -sign;
      continue;
    }
    const value = sign * Number(term.total);
    if (operator === "*") addends.push(Number(addends.pop()) * value);
    else addends.push(operator === "/" ? Number(addends.pop()) / value : value);
    [operator, sign] = ["", 1];
  }
  return addends.reduce((sum, value) => sum + value, 0);
}

export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();
  const take = (pattern: RegExp): string[] | undefined => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match ?? undefined;
  };
  const fail = (): never => {
    throw new Error(`The formula "${formula}" cannot be read at "${rest}".`);
  };

  function operand(): RollTerm {
    const die = take(/^(\d*)d(\d+)((?:[a-z]+[<>=]*\d*)*)/i);
    if (die)
      return new Die({
        number: die[1] || 1,
        faces: die[2],
        modifiers: die[3]?.match(/[a-z]+[<>=]*\d*/gi) ?? [],
      });
    const number = take(/^\d+(\.\d+)?/);
    if (number) return new NumericTerm({ number: number[0] });
    const [, fn] = take(/^(abs|ceil|floor|max|min|round|)\(/) ?? fail();
    const groups = [sequence()];
    while (take(/^,/)) groups.push(sequence());
    return take(/^\)/) ? new ParentheticalTerm({ fn, groups }) : fail();
  }

  function sequence(): RollTerm[] {
    const terms: RollTerm[] = [];
    for (;;) {
      for (let sign; (sign = take(/^[+-]/));) terms.push(new OperatorTerm({ operator: sign[0] }));
      const term = operand();
      const flavor = take(/^\[([^\]]*)\]/);
      if (flavor) term.options.flavor = flavor[1];
      terms.push(term);
      const operator = take(/^[-+*/]/);
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator: operator[0] }));
    }
  }

  const terms = rest ? sequence() : [];
  return rest ? fail() : terms;
}
