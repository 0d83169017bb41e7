/** Short names for the fields that the data models are made of. */
import { mapParts } from "../rules/body/parts";
import { FORMAT } from "../rules/character/types";

export type AnyField = foundry.data.fields.DataField.Any;
export type Schema = foundry.data.fields.DataSchema;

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
