/** Makes Foundry's data fields from the shapes of `rules/shapes.ts`. */
import { mapValues } from "es-toolkit";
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
  }
}
