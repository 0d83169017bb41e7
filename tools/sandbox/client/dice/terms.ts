import { type Data, deepClone } from "../../common/objects";
import { CONFIG } from "../config";
import { violation } from "../session";

/** Faces that a test has fixed. They come up, in order, before any random one. */
export const fixedFaces: number[] = [];

export abstract class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options = {}, evaluated = false }: Data) {
    this.options = deepClone(options as Data);
    this._evaluated = Boolean(evaluated);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get dice(): Die[] {
    return [];
  }

  _evaluate(_options: Data): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const { _evaluated, ...fields } = this as RollTerm;
    return { class: this.constructor.name, ...fields, evaluated: _evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  success?: boolean;
  /** What the die adds to the total, if not its face. */
  count?: number;
}

const MOST_DICE = 999;

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    const results = deepClone((data.results ?? []) as DieResult[]);
    super({ evaluated: results.length > 0, ...data });
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = [...((data.modifiers ?? []) as string[])];
    this.results = results;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    const counted = this.results.filter(({ active }) => active);
    return this._evaluated ? counted.reduce((sum, { count, result }) => sum + (count ?? result), 0) : undefined;
  }

  override get dice(): Die[] {
    return [this];
  }

  randomFace(): number {
    const face = fixedFaces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    return face >= 1 && face <= this.faces ? face : violation(`A d${this.faces} cannot show the fixed face ${face}.`);
  }

  override _evaluate(options: Data): void {
    if (this.number > MOST_DICE) throw new Error(`A term may not roll more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number) {
      this.results.push({
        result: options.minimize ? 1 : options.maximize ? this.faces : this.randomFace(),
        active: true,
      });
    }
    for (const modifier of this.modifiers) {
      if (/^cs(?![a-z])/.test(modifier)) this.#countSuccesses(modifier);
      else this.#keepOrDrop(modifier);
    }
    super._evaluate(options);
  }

  #countSuccesses(modifier: string): void {
    const comparison = /[<>=]+/.exec(modifier)?.[0] ?? "=";
    const target = Number(/\d+/.exec(modifier)?.[0] ?? this.faces);
    for (const die of this.results) {
      die.success = comparison.includes(die.result === target ? "=" : die.result > target ? ">" : "<");
      die.count = Number(die.success);
    }
  }

  #keepOrDrop(modifier: string): void {
    const [, action, end, digits] =
      /^([kd])([hl]?)(\d*)$/.exec(modifier) ??
      violation(`The sandbox has no die modifier "${modifier}". Part two modifiers with a number, as in kl1cs.`);
    const highest = end ? end === "h" : action === "k";
    const ranked = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (a.result - b.result) * (highest ? -1 : 1));
    const count = Number(digits) || 1;
    const dropped = action === "k" ? ranked.slice(count) : ranked.slice(0, count);
    for (const result of dropped) Object.assign(result, { active: false, discarded: true });
  }

  getTooltipData(): Data {
    const rolls = this.results.map(({ result, discarded }) => ({
      result,
      classes: `die d${this.faces}${discarded ? " discarded" : ""}`,
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}
