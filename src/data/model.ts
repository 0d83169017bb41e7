import { formatShape } from "../rules/character/types";
import type { Fields } from "../rules/shapes";
import { defineFields, type Schema } from "./fields";
import { migrate, type Source } from "./migrations";

/** The base of our `system` models: it has the fields of its `shape`, and runs the migrations of its `subtype`. */
export class SystemModel<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  Schema,
  Parent
> {
  static subtype = "";
  static shape: { fields: Fields } = { fields: { format: formatShape } };

  static override defineSchema(): Schema {
    return defineFields(this.shape.fields);
  }

  static override migrateData(source: Source): Source {
    return super.migrateData(migrate(this.subtype, source));
  }
}
