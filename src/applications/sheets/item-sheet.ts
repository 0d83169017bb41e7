import { mapValues } from "es-toolkit";
import { getPath } from "../../engine/workflow/paths";
import { snapshotCharacter } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import { createTechnickEffect } from "../../rules/character/defaults";
import { type ItemData, type TechnickData, type TechnickEffect } from "../../rules/character/types";
import { prepareItemContext, type ItemContext } from "./context/item";
import { ItemSheetBase, enqueueWrite, defineSheetParts } from "./sheet-mixin";

/** One sheet for all five kinds of item. It shows stored values. */
export class SystemItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-item"],
    position: { width: 570 },
    actions: {
      addTechnickEffect: SystemItemSheet.#addTechnickEffect,
      removeTechnickEffect: SystemItemSheet.#removeTechnickEffect,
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

  #changeEffects(change: (effects: TechnickEffect[]) => TechnickEffect[]): Promise<void> {
    return enqueueWrite(this, () =>
      updateDocument(this.document, {
        "system.effects": change((this.document._source.system as unknown as TechnickData).effects),
      }),
    );
  }

  static async #addTechnickEffect(this: SystemItemSheet): Promise<void> {
    await this.#changeEffects((effects) => [...effects, createTechnickEffect()]);
  }

  static async #removeTechnickEffect(this: SystemItemSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await this.#changeEffects((effects) => effects.toSpliced(Number(target.dataset.index), 1));
  }

  static async #repair(this: SystemItemSheet): Promise<void> {
    await updateDocument(this.document, {
      "system.spent": mapValues(getPath(this.document, "system.spent") as object, () => 0),
    });
  }
}
