import { updateDocument } from "../../documents/write";
import { mapParts } from "../../rules/body/parts";
import { createTechnickEffect } from "../../rules/character/defaults";
import { TECHNICK_EFFECTS, WEAPON_TAGS, type TechnickData, type TechnickEffect } from "../../rules/character/types";
import { TOP_DOWN } from "../components/figure";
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

  protected override templateData(): object {
    const { spent = {} } = this.document._source.system as { spent?: object };
    return { parts: TOP_DOWN, tags: WEAPON_TAGS, kinds: TECHNICK_EFFECTS, spent: Object.values(spent).some(Boolean) };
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
    await updateDocument(this.document, { "system.spent": mapParts(() => 0) });
  }
}
