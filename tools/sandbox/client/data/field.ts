import { type Data, deepClone } from "../../common/objects";
import { violation } from "../session";
import type { DataModel } from "./model";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  readonly?: boolean;
  label?: string;
  hint?: string;
  validate?: (value: unknown, options: { source: Data }) => unknown;
  validationError?: string;
}

/** Every method's `source` is the whole source of the model that the field belongs to. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: FieldOptions = {}) {
    const defaults = new.target._defaults;
    for (const [key, value] of Object.entries(defaults)) Reflect.set(this, key, key in options ? options[key] : value);
  }

  static get _defaults(): FieldOptions {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** A field instance belongs to one schema only. */
  _attach(parent: DataField, name: string): this {
    if (this.parent) violation(`The field "${name}" already belongs to another schema.`);
    this.parent = parent;
    this.name = name;
    return this;
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** What a required field holds when it has no `initial`. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, { source = {} }: { source?: Data } = {}): unknown {
    const given = value === undefined ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), source);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _source: Data): unknown {
    return value;
  }

  /** Returns the failure, if there is one, with the path of the value at fault. */
  validate(value: unknown, { source = {} }: { source?: Data } = {}): Error | undefined {
    if (value === undefined) return this.required ? new Error("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : new Error("may not be null");
    try {
      this._validateType(value, source);
      if (this.options.validate?.(value, { source }) !== false) return undefined;
      return new Error(this.options.validationError ?? "is not a valid value");
    } catch (error) {
      return error as Error;
    }
  }

  protected _validateType(_value: unknown, _source: Data): void {
    // Any value will do.
  }

  /** Turns a source value into what the model exposes. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Runs `migrateData` of any model nested in the value. */
  migrateSource(_value: unknown, _source: Data): void {
    // A plain value holds no model.
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
}

export function demand(condition: unknown, failure: string): asserts condition {
  if (!condition) throw new Error(failure);
}
