/** Fields that only documents have, and shorthands for the common ones. */
import { kindOf } from "../../common/catalogue";
import { type Data, asList, isPlainObject } from "../../common/objects";
import { configOf, declaredTypes } from "../config";
import type { Schema } from "../data/container-fields";
import { type FieldOptions, demand } from "../data/field";
import {
  BooleanField,
  DataField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/fields";
import { type DataModel, type TypeDataModel, migrate } from "../data/model";
import { game } from "../game";
import type { Document } from "./document";

export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  getModelForType(type: unknown): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[typeof type === "string" ? type : "base"];
  }

  protected override _cleanType(value: unknown, source: Data): unknown {
    return this.getModelForType(source.type)?.cleanData(value as Data) ?? value;
  }

  protected override _validateType(value: unknown, source: Data): void {
    const model = this.getModelForType(source.type);
    const failure = model?.schema.validate(value, { source: value as Data });
    if (failure) throw failure;
    model?.validateJoint(value as Data);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(value as Data, { parent, shared: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }

  override migrateSource(value: unknown, source: Data): void {
    const model = this.getModelForType(source.type);
    if (model && isPlainObject(value)) migrate(model, value);
  }
}

/** Each embedded document cleans and validates itself, so that one bad Item does not take its Actor with it. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, readonly: true, initial: [] });
  }

  protected override _cast(value: unknown): unknown {
    demand(Array.isArray(value), `${this.name} must be an array`);
    return value.map((entry: Data | DataModel) => (isPlainObject(entry) ? entry : entry.toObject()));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return (parent as Document).getEmbeddedCollection(this.documentName)._adopt(asList(value));
  }

  override toObject(value: unknown): unknown {
    return [...(value as Iterable<Document>)].map((document) => document.toObject(false));
  }
}

/** Stores an id and exposes the world document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: FieldOptions = {},
  ) {
    super({ readonly: false, ...options });
  }

  override initialize(id: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(id as string | null) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const reference = (): DocumentIdField => new DocumentIdField({ readonly: false });
export const author = (): DataField => new ForeignDocumentField("User", { initial: () => game.userId });

export function number(initial: number | null = 0, options: FieldOptions = {}): NumberField {
  return new NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function image(initial: unknown = null): FilePathField {
  return new FilePathField({ required: true, categories: ["IMAGE", "VIDEO"], initial });
}

/** What every document has: an id, flags, its subtype if it takes one, and its embedded collections. */
export function common(documentName: string): Schema {
  const { coreTypes, embedded = [] } = kindOf(documentName);
  const schema: Schema = { _id: new DocumentIdField() };
  if (coreTypes) {
    const choices = (): string[] => [...coreTypes, ...declaredTypes(documentName)];
    schema.type = new StringField({ required: true, choices, initial: coreTypes[0] });
    schema.system = new TypeDataField(documentName);
  }
  for (const child of embedded) schema[kindOf(child).collection] = new EmbeddedCollectionField(child);
  return { ...schema, flags: new ObjectField(), _stats: new ObjectField() };
}

/** What a document in a sidebar directory has. */
export function listed(documentName: string): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return {
    ...common(documentName),
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(),
    ownership,
  };
}
