/** Makes Foundry's data fields from the shapes of `rules/shapes.ts`. */
import { mapValues } from "es-toolkit";
import { mapParts } from "../rules/body/parts";
import { FORMAT } from "../rules/character/types";
import type { Fields, Shape } from "../rules/shapes";

export type AnyField = foundry.data.fields.DataField.Any;
export type Schema = foundry.data.fields.DataSchema;

/** A field belongs to one parent, so each call makes new ones. */
export function defineFields(fields: Fields): Schema {
  return mapValues(fields, createField);
}

function createField(shape: Shape): AnyField {
  const { fields } = foundry.data;
  const options = { required: true, nullable: shape.nullable ?? false };
  // Unless it starts as null, a container works out its own initial value.
  const container: object = shape.nullable ? { ...options, initial: null } : options;
  const scalar: object = { ...options, initial: shape.create() };
  switch (shape.kind) {
    case "number":
      return new fields.NumberField({ ...scalar, ...shape.limits });
    case "boolean":
      return new fields.BooleanField(scalar);
    case "text":
      return new fields.StringField({ ...scalar, blank: true });
    case "html":
      return new fields.HTMLField({ ...scalar, blank: true });
    case "choice":
      return new fields.StringField({ ...scalar, blank: false, choices: [...shape.choices] });
    case "json":
      return new fields.ObjectField(container);
    case "object":
      return new fields.SchemaField(defineFields(shape.fields), container);
    case "array":
      return new fields.ArrayField(createField(shape.element), { ...container, max: shape.max });
    case "record": {
      const record: object = { ...options, initial: shape.create };
      return new fields.TypedObjectField(createField(shape.element), record);
    }
    case "union":
      return new fields.TypedSchemaField(mapValues(shape.variants, defineFields), container);
  }
}

/** One field for each stored key, so that the compiler notices when a schema and the stored shape part ways. */
export type SchemaOf<Stored> = Record<keyof Stored, AnyField>;

export function integerField(initial: number, min = 0, max = 99): AnyField {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function numberField(initial: number, max: number): AnyField {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, initial, min: 0, max });
}

/** A number that starts as null. */
export function nullableNumberField(limits: { min?: number; max?: number; integer?: boolean } = {}): AnyField {
  return new foundry.data.fields.NumberField({ required: true, nullable: true, initial: null, ...limits });
}

export function booleanField(initial = false): AnyField {
  return new foundry.data.fields.BooleanField({ required: true, initial });
}

export function stringField(): AnyField {
  return new foundry.data.fields.StringField({ required: true, blank: true, initial: "" });
}

export function htmlField(): AnyField {
  return new foundry.data.fields.HTMLField({ required: true, blank: true, initial: "" });
}

export function choiceField<T extends string>(choices: readonly T[], initial: T): AnyField {
  const options = { required: true, blank: false, choices: [...choices] as string[], initial: initial as string };
  return new foundry.data.fields.StringField(options);
}

export function schemaField(schema: Schema): AnyField {
  return new foundry.data.fields.SchemaField(schema);
}

/** A group that starts as null. */
export function nullableSchemaField(schema: Schema): AnyField {
  return new foundry.data.fields.SchemaField(schema, { required: true, nullable: true, initial: null });
}

export function arrayField(element: AnyField, max = Infinity): AnyField {
  return new foundry.data.fields.ArrayField(element, { max });
}

export function each<K extends string>(keys: readonly K[], field: (key: K) => AnyField): Record<K, AnyField> {
  return Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<K, AnyField>;
}

export function perPartField(field: () => AnyField): AnyField {
  return schemaField(mapParts(field));
}

export function formatField(): AnyField {
  return integerField(FORMAT, 0, 9999);
}
