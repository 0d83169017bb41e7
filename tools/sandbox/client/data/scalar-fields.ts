import { KINDS } from "../../common/catalogue";
import type { Data } from "../../common/objects";
import { DataField, type FieldOptions, demand } from "./field";

type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data) | undefined;

function demandChoice(choices: Choices, value: string | number): void {
  const all = typeof choices === "function" ? choices() : choices;
  if (!all) return;
  demand(Array.isArray(all) ? all.includes(value) : Object.hasOwn(all, value), `${value} is not a valid choice`);
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = this.integer ? Math.round(Number(value)) : Number(value);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    demand(typeof value === "number" && Number.isFinite(value), "must be a finite number");
    demand(!this.positive || value > 0, "must be a positive number");
    demandChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cleanType(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    demand(typeof value === "string", "must be a string");
    demand(value || this.blank, "may not be a blank string");
    if (!value) return;
    demandChoice(this.choices, value);
    this._validateText(value);
  }

  protected _validateText(_text: string): void {
    // Any text will do.
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

const EXTENSIONS: Record<string, string> = {
  IMAGE: "apng avif bmp gif jpeg jpg png svg tiff webp",
  VIDEO: "m4v mp4 ogv webm",
  AUDIO: "aac flac m4a mid mp3 ogg opus wav webm",
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    demand(this.categories.length, "A FilePathField needs at least one category.");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null, categories: [] };
  }

  protected override _validateText(path: string): void {
    const extension = /\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => EXTENSIONS[category]?.split(" ").includes(extension));
    demand(known, "does not have a valid file extension");
  }
}

/** Foundry exposes a colour as an object, never as its string. */
export class Color extends Number {
  static from(value: string | number | Color): Color {
    return new Color(typeof value === "string" ? parseInt(value.slice(1), 16) : Number(value));
  }

  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}

export class ColorField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  protected override _validateText(text: string): void {
    demand(/^#[\da-f]{6}$/i.test(text), "is not a valid hexadecimal colour");
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? Color.from(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}

const ID = /^[a-zA-Z0-9]{16}$/;

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null, readonly: true };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "object" && value !== null && "_id" in value ? value._id : value;
  }

  protected override _validateText(text: string): void {
    demand(ID.test(text), "must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    const limits = { type: undefined, embedded: undefined };
    return { ...super._defaults, ...limits, required: true, blank: false, nullable: true, initial: null };
  }

  protected override _validateText(uuid: string): void {
    const parts = uuid.split(".").slice(uuid.startsWith("Compendium.") ? 3 : 0);
    const [type = "", id = ""] = parts.slice(-2);
    demand(type in KINDS && ID.test(id), "is not a valid UUID");
    demand(!this.type || type === this.type, `must be the UUID of a ${String(this.type)}`);
    demand(this.embedded === undefined || this.embedded === parts.length > 2, "is embedded in the wrong way");
  }
}

export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}
