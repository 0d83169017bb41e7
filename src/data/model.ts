import type { Schema } from "./fields";
import { migrate, type Source } from "./migrations";

/** The base of our `system` models: it runs the migrations for the subtype that it names. */
export class SystemModel<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  Schema,
  Parent
> {
  static subtype = "";

  static override migrateData(source: Source): Source {
    return super.migrateData(migrate(this.subtype, source));
  }
}
