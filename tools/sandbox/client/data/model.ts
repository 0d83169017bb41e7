import { type Data, deepClone, expandObject, isEmpty } from "../../common/objects";
import { applyPatch, narrowPatch } from "../../common/patch";
import { violation } from "../session";
import { type Schema, SchemaField } from "./container-fields";
import { fromPatch, toPatch } from "./operators";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** The source is a clean part of the parent's, and is used as it is. */
  shared?: boolean;
}

export interface SourceOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export function hide(target: object, properties: Data): void {
  for (const [key, value] of Object.entries(properties)) {
    Object.defineProperty(target, key, { value, writable: true, configurable: true, enumerable: false });
  }
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  /** Fields are set here, so a subclass's emitted class field overwrites them, as it does in Foundry. */
  constructor(data: object = {}, context: ModelContext = {}) {
    hide(this, { parent: context.parent ?? null });
    hide(this, { _source: context.shared ? data : this._initializeSource(data) });
    this._configure(context);
    if (!context.shared) this.validate({ strict: context.strict ?? true });
    this._initialize();
  }

  static defineSchema(): Schema {
    return violation(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source, { source }) as Data;
  }

  static validateJoint(_source: Data): void {
    // Subclasses check fields against each other.
  }

  static fromSource<T extends DataModel>(
    this: new (data: object, context: ModelContext) => T,
    source: Data,
    context: ModelContext = {},
  ): T {
    return new this(source, context);
  }

  protected get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  protected _initializeSource(data: object): Data {
    const source = data instanceof DataModel ? data.toObject() : deepClone({ ...data });
    return this._class.cleanData(migrate(this._class, source));
  }

  protected _configure(_context: ModelContext): void {
    // Subclasses set what they need before the fields are read.
  }

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      // A field that points at another document is looked up on each read.
      const access =
        typeof value === "function" ? { get: value as () => unknown } : { value, writable: !field.readonly };
      Object.defineProperty(this, name, { ...access, configurable: true, enumerable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ strict = true, source = this._source }: { strict?: boolean; source?: Data } = {}): boolean {
    const failure = this.schema.validate(source, { source });
    if (failure && strict) throw new DataModelValidationError(`${this._class.name} is not valid: ${failure.message}`);
    if (!failure) this._class.validateJoint(source);
    return !failure;
  }

  updateSource(changes: object = {}, options: SourceOptions = {}): Data {
    const patch = this._preparePatch(changes, options);
    if (!options.dryRun && !isEmpty(patch)) this._commit(patch);
    return fromPatch(patch);
  }

  /** Migrates, cleans and validates changes, and returns what they would alter. Throws if they are invalid. */
  _preparePatch(changes: object, { diff = true, recursive = true }: SourceOptions = {}): Data {
    let patch = toPatch(this._migrateChanges(expandObject(changes)));
    if (!recursive)
      patch = Object.fromEntries(Object.entries(patch).map(([key, value]) => [key.replace(/^(?![-=]=)/, "=="), value]));
    const after = this._class.cleanData(applyPatch(deepClone(this._source), patch));
    this.validate({ source: after });
    return narrowPatch(patch, this._source, after, diff);
  }

  protected _migrateChanges(changes: Data): Data {
    return migrate(this._class, changes);
  }

  _commit(patch: Data): void {
    applyPatch(this._source, patch);
    this._initialize();
  }

  clone(changes: object = {}, context: ModelContext = {}): this {
    const source = applyPatch(this.toObject(), toPatch(changes));
    return new this._class(source, { parent: this.parent, ...context }) as this;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** Foundry may use what `migrateData` returns or what it mutated, so the two must be one object. */
export function migrate(model: typeof DataModel, source: Data): Data {
  if (model.migrateData(source) !== source) violation(`${model.name}.migrateData must return the source it was given.`);
  return source;
}

/** The `system` of a document. Its document calls each of these at the matching point of its own life. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
}
