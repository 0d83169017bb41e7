import type { Schema } from "../data/container-fields";
import { ColorField, HTMLField } from "../data/fields";
import { game } from "../game";
import { Document } from "./document";
import { ForeignDocumentField, common, name, number, text } from "./schema";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const look = { description: new HTMLField(), color: new ColorField(), sorting: text("a"), sort: number() };
    return { ...common("Folder"), ...look, name: name(), type: name(), folder: new ForeignDocumentField("Folder") };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  override get visible(): boolean {
    return true;
  }
}
