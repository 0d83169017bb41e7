import { type Data, asList, getProperty } from "../../common/objects";
import { CONFIG, configOf } from "../config";
import { applyMode, modeOptions, requestedMode } from "../documents/message-modes";
import { game } from "../game";
import { violation } from "../session";
import { renderTemplate } from "../ui-bridge";
import { formulaOf, parseFormula, termFromData, totalOf } from "./formula";
import type { Die, RollTerm } from "./terms";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: object = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) => String(getProperty(data, path) ?? missing ?? match));
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this(formulaOf(terms), {}, options), { terms });
    const dice = roll.dice;
    if (dice.length && dice.every((die) => die._evaluated))
      Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    return roll;
  }

  /** The class is found by name in `CONFIG.Dice.rolls`, and the roll's `data` does not survive. */
  static fromData(data: Data): Roll {
    if (data.class && data.class !== this.name) {
      const type = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!type) throw new Error(`The Roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
      return type.fromData(data);
    }
    const roll = new this(String(data.formula), undefined, data.options as Data);
    roll.terms = asList(data.terms).map(termFromData);
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total as number }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  private get _class(): typeof Roll {
    return this.constructor as typeof Roll;
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get dice(): Die[] {
    return this.terms.flatMap((term) => term.dice);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  clone(): Roll {
    return new this._class(this._formula, this.data, this.options);
  }

  reroll(options: Data = {}): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  roll(options: Data = {}): Promise<this> {
    return this.evaluate(options);
  }

  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) violation("The async option of Roll#evaluate is gone.");
    // The dice are never known in the same tick, as Foundry may be waiting for the user to enter them.
    await Promise.resolve();
    return this._resolve(options);
  }

  evaluateSync(options: Data = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize)
      throw new Error("Dice cannot be rolled synchronously.");
    return this._resolve(options);
  }

  private _resolve(options: Data): this {
    if (this._evaluated) throw new Error(`This ${this._class.name} has already been evaluated.`);
    this._evaluated = true;
    for (const term of this.terms) term._evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  getTooltip(): Promise<string> {
    return renderTemplate(this._class.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round(Number(this.total) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this._class.CHAT_TEMPLATE, isPrivate = false, ...rest }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(String(template), await this._prepareChatRenderContext({ isPrivate, ...rest }));
  }

  async toMessage(messageData: Data = {}, { create = true, ...rest }: Data = {}): Promise<unknown> {
    const options = modeOptions(rest);
    if (!this._evaluated) await this.evaluate();
    const data = {
      author: game.userId,
      content: String(this.total),
      sound: "sounds/dice.wav",
      ...messageData,
      rolls: [this],
    };
    const Message = configOf("ChatMessage").documentClass;
    return create ? Message.create(data, options) : applyMode(new Message(data).toObject(), requestedMode(options));
  }

  toJSON(): Data {
    const { options, _formula: formula, total, _evaluated: evaluated } = this;
    return {
      class: this._class.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
