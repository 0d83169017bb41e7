import { mapValues } from "es-toolkit";
import { getPath } from "../../engine/workflow/paths";
import { snapshotCharacter } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import type { ItemData } from "../../rules/character/types";
import { prepareItemContext, type ItemContext } from "./context/item";
import { ItemSheetBase, defineSheetParts } from "./sheet-mixin";

/** The sheet of a weapon, armour or gear, and the base of those of arts and Sects. It shows stored values. */
export class SystemItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-item"],
    position: { width: 570 },
    actions: {
      repair: SystemItemSheet.#repair,
    },
  };

  static override PARTS = defineSheetParts("sheets/item");

  protected override templateData(): ItemContext {
    const { document: item } = this;
    return prepareItemContext({
      type: item.type,
      stored: item._source.system as unknown as ItemData,
      editable: this.isEditable,
      plan: this.document.actor ? snapshotCharacter(this.document.actor)?.plan : undefined,
      isEmbedded: item.isEmbedded,
      hasActiveEffects: item.effects.size > 0,
    });
  }

  static async #repair(this: SystemItemSheet): Promise<void> {
    await updateDocument(this.document, {
      "system.spent": mapValues(getPath(this.document, "system.spent") as object, () => 0),
    });
  }
}
