import { kindOf } from "../../common/catalogue";
import type { Data } from "../../common/objects";
import { configOf } from "../config";
import type { Schema } from "../data/container-fields";
import { ArrayField, ObjectField } from "../data/fields";
import { game } from "../game";
import { Document } from "./document";
import { image, listed, text } from "./schema";

/** Actors come first, so that the scenes' tokens find them. */
const CONTENTS = ["Actor", "Scene"];

/** A bundle of documents that keep their ids when imported. The sandbox knows only its actors and scenes. */
export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const contents = CONTENTS.map((name) => [kindOf(name).collection, new ArrayField(new ObjectField())] as const);
    return {
      ...listed("Adventure"),
      ...Object.fromEntries(contents),
      img: image(),
      caption: text(),
      description: text(),
    };
  }

  /** Whatever the world already has under one of the ids is replaced. */
  async import(): Promise<void> {
    for (const name of CONTENTS) {
      const sources = this.toObject()[kindOf(name).collection] as Data[];
      const { documentClass } = configOf(name);
      const present = sources.map(({ _id }) => String(_id)).filter((id) => game.collections.get(name)?.has(id));
      if (present.length > 0) await documentClass.deleteDocuments(present);
      await documentClass.createDocuments(sources, { keepId: true });
    }
  }
}
