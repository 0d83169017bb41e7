export {
  ArrayField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./container-fields";
export { DataField } from "./field";
export {
  AnyField,
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./scalar-fields";
