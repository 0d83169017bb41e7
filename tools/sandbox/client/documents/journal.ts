import type { Schema } from "../data/container-fields";
import { HTMLField, ObjectField, SchemaField, StringField } from "../data/fields";
import type { EmbeddedCollection } from "./collections";
import { Document } from "./document";
import { common, flag, listed, name, number } from "./schema";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare text: { content: string; format: number };
  declare title: { show: boolean; level: number };

  static override defineSchema(): Schema {
    return {
      ...common("JournalEntryPage"),
      name: name(),
      title: new SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
      src: new StringField({ nullable: true, blank: false, initial: null }),
      sort: number(),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare readonly pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return listed("JournalEntry");
  }
}
