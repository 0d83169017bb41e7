/** Short names for the fields that the data models are made of. */
import { byPart } from "../rules/body/parts";
import { FORMAT } from "../rules/character/stored";

export type Field = foundry.data.fields.DataField.Any;
export type Schema = foundry.data.fields.DataSchema;

/** One field for each stored key, so that the compiler notices when a schema and the stored shape part ways. */
export type SchemaOf<Stored> = Record<keyof Stored, Field>;

export function whole(initial: number, min = 0, max = 99): Field {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function measure(initial: number, max: number): Field {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, initial, min: 0, max });
}

/** A number that starts as null. */
export function optionalNumber(limits: { min?: number; max?: number; integer?: boolean } = {}): Field {
  return new foundry.data.fields.NumberField({ required: true, nullable: true, initial: null, ...limits });
}

export function flag(initial = false): Field {
  return new foundry.data.fields.BooleanField({ required: true, initial });
}

export function text(): Field {
  return new foundry.data.fields.StringField({ required: true, blank: true, initial: "" });
}

export function prose(): Field {
  return new foundry.data.fields.HTMLField({ required: true, blank: true, initial: "" });
}

export function oneOf<T extends string>(choices: readonly T[], initial: T): Field {
  const options = { required: true, blank: false, choices: [...choices] as string[], initial: initial as string };
  return new foundry.data.fields.StringField(options);
}

export function group(schema: Schema): Field {
  return new foundry.data.fields.SchemaField(schema);
}

/** A group that starts as null. */
export function optionalGroup(schema: Schema): Field {
  return new foundry.data.fields.SchemaField(schema, { required: true, nullable: true, initial: null });
}

export function list(element: Field, max = Infinity): Field {
  return new foundry.data.fields.ArrayField(element, { max });
}

export function each<K extends string>(keys: readonly K[], field: (key: K) => Field): Record<K, Field> {
  return Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<K, Field>;
}

export function perPart(field: () => Field): Field {
  return group(byPart(field));
}

export function format(): Field {
  return whole(FORMAT, 0, 9999);
}
