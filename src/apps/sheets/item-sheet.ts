import { write } from "../../documents/write";
import { byPart } from "../../rules/body/parts";
import { blankEffect } from "../../rules/character/defaults";
import type { ArmorData, ItemData, TechnickData, TechnickEffect, WeaponData } from "../../rules/character/stored";
import { templatePath } from "../../system";
import { t } from "../../text";
import { effectRows } from "./effects";
import { itemForm } from "./item-fields";
import { SystemSheetMixin, inTurn, proseContext } from "./sheet-mixin";
import { armorSummary, weaponSummary } from "./summaries";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

class ItemSheetBase<Context extends ItemSheetV2.RenderContext = ItemSheetV2.RenderContext> extends SystemSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2),
)<Context> {}

/** One sheet for all five kinds of item. It shows stored values. */
export class SystemItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-sheet", "ktb-item"],
    position: { width: 570 },
    actions: {
      addTechnickEffect: SystemItemSheet.#addTechnickEffect,
      removeTechnickEffect: SystemItemSheet.#removeTechnickEffect,
      repair: SystemItemSheet.#repair,
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item") },
    story: { template: templatePath("sheets/story") },
  };

  get #stored(): ItemData {
    return this.document._source.system as unknown as ItemData;
  }

  protected override async _prepareContext(options: never): Promise<ItemSheetV2.RenderContext> {
    const context = await super._prepareContext(options);
    const { document: item, isEditable: editable } = this;
    const stored = this.#stored;
    const face = { name: item.name, img: item.img, kind: t(`TYPES.Item.${item.type}`), limited: item.limited };
    const story = [await proseContext(item, "system.description", t("KTB.sheet.description"), editable)];
    return Object.assign(context, face, itemForm(item.type, stored, item.isEmbedded), {
      stored,
      story,
      editing: editable,
      summary:
        item.type === "weapon"
          ? weaponSummary(stored as WeaponData)
          : item.type === "armor" && armorSummary(stored as ArmorData),
      worn: Object.values((stored as Partial<ArmorData>).spent ?? {}).some((points) => points > 0),
      effects: effectRows(item),
    });
  }

  #changeEffects(change: (effects: TechnickEffect[]) => TechnickEffect[]): Promise<void> {
    return inTurn(this, () =>
      write(this.document, { "system.effects": change((this.#stored as TechnickData).effects) }),
    );
  }

  static async #addTechnickEffect(this: SystemItemSheet): Promise<void> {
    await this.#changeEffects((effects) => [...effects, blankEffect()]);
  }

  static async #removeTechnickEffect(this: SystemItemSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await this.#changeEffects((effects) => effects.toSpliced(Number(target.dataset.index), 1));
  }

  static async #repair(this: SystemItemSheet): Promise<void> {
    await write(this.document, { "system.spent": byPart(() => 0) });
  }
}
