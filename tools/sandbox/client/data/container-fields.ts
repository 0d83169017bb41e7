import { type Data, asData, deepClone, isPlainObject } from "../../common/objects";
import { DataField, type FieldOptions, demand } from "./field";
import type { DataModel } from "./model";
import { StringField } from "./scalar-fields";

export type Schema = Record<string, DataField>;

function demandValid(name: string | number, field: DataField, value: unknown, source: Data): void {
  const failure = field.validate(value, { source });
  if (failure) throw new Error(`${name}: ${failure.message}`);
}

function mapValues(object: unknown, transform: (value: unknown) => unknown): unknown {
  if (!isPlainObject(object)) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    const model = value as Partial<DataModel>;
    return typeof model.toObject === "function" ? model.toObject() : asData(value);
  }

  protected override _validateType(value: unknown, _source: Data): void {
    demand(isPlainObject(value), "must be an object");
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Schema,
    options: FieldOptions = {},
  ) {
    super(options);
    for (const [name, field] of this.entries()) {
      demand(field instanceof DataField, `The "${name}" field is not a DataField.`);
      field._attach(this, name);
    }
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  /** Keys that the schema lacks are dropped without a word. */
  protected override _cleanType(value: unknown, source: Data): Data {
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      const inner = field.clean((value as Data)[name], { source });
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    for (const [name, field] of this.entries()) demandValid(name, field, (value as Data)[name], source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]));
  }

  override migrateSource(value: unknown, source: Data): void {
    for (const [name, field] of this.entries()) field.migrateSource(asData(value)[name], source);
  }
}

/** @public Reached through the `foundry` global. */
export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super(options);
    element._attach(this, "element");
  }

  protected override _cleanType(value: unknown, source: Data): unknown {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    const kept = Object.entries(value as Data).filter(([key]) => validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (inner) => this.element.clean(inner, { source }));
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    for (const [key, inner] of Object.entries(value as Data)) demandValid(key, this.element, inner, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return mapValues(value, (inner) => this.element.initialize(inner, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (inner) => this.element.toObject(inner));
  }

  override migrateSource(value: unknown, source: Data): void {
    for (const inner of Object.values(asData(value))) this.element.migrateSource(inner, source);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

/** A union of schemas, told apart by `type`. */
export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField> = {};

  constructor(types: Record<string, Schema | SchemaField>, options: FieldOptions = {}) {
    super({ required: true, ...options });
    for (const [type, schema] of Object.entries(types)) {
      const tag = new StringField({ required: true, blank: false, initial: type });
      const field = schema instanceof SchemaField ? schema : new SchemaField({ type: tag, ...schema });
      this.types[type] = field._attach(this, type);
    }
  }

  #schemaOf(value: unknown): SchemaField | undefined {
    return this.types[String(asData(value).type)];
  }

  protected override _cleanType(value: unknown, source: Data): unknown {
    return this.#schemaOf(value)?.clean(value, { source }) ?? value;
  }

  protected override _validateType(value: unknown, source: Data): void {
    const schema = this.#schemaOf(value);
    demand(schema, "does not have a valid type");
    demandValid(schema.name, schema, value, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? deepClone(value);
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;

  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super(options);
    element._attach(this, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An object of indices becomes a new array, so an update by index loses every other element. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, inner] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = inner;
    return [...list];
  }

  protected override _cleanType(value: unknown, source: Data): unknown[] {
    return (value as unknown[]).map((inner) => this.element.clean(inner, { source }));
  }

  protected override _validateType(value: unknown, source: Data): void {
    demand(Array.isArray(value), "must be an array");
    demand(value.length >= this.min && value.length <= this.max, `must have ${this.min} to ${this.max} elements`);
    for (const [index, inner] of value.entries()) demandValid(index, this.element, inner, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? [...(value as Iterable<unknown>)].map((inner) => this.element.toObject(inner)) : value;
  }

  override migrateSource(value: unknown, source: Data): void {
    if (Array.isArray(value)) for (const inner of value) this.element.migrateSource(inner, source);
  }

  override _getField(path: string[]): DataField | undefined {
    if (!path.length) return this;
    return this.element._getField(/^(element|\d+)$/.test(path[0] ?? "") ? path.slice(1) : path);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlainObject(value) ? new this.model(value, { parent, shared: true }) : value;
  }

  override migrateSource(value: unknown): void {
    if (isPlainObject(value)) this.model.migrateData(value);
  }
}
