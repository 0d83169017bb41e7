import type { Data } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collections";
import { Document } from "./document";
import { image, listed } from "./schema";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    const img = image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...listed("Item"), img };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): object {
    return this.system ?? {};
  }
}
