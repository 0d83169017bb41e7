import { templatePath } from "../../system";
import { t } from "../../text";
import { confirmDelete, effectRows, openSheet } from "./effects";
import type { SheetDocument } from "./save-field";
import { SystemSheetMixin, proseContext } from "./sheet-mixin";

type Owner = { document: SheetDocument; isEditable: boolean };

export interface Layout {
  /** `"folder/name"` under `templates/`. */
  template: string;
  width: number;
  classes: string[];
  actions?: object;
}

/** The actor's item whose `data-item-id` a control lies in. */
export function itemAt({ document }: Owner, target: HTMLElement): Item.Implementation | undefined {
  const id = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
  return (document as Actor.Implementation).items.get(id);
}

const ITEM_ACTIONS = {
  openItem(this: Owner, _event: MouseEvent, target: HTMLElement): void {
    openSheet(itemAt(this, target));
  },
  async deleteItem(this: Owner, event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = itemAt(this, target);
    if (item) await confirmDelete(item, event);
  },
};

/**
 * The base of a sheet that is one template above the biography or description. The template gets `name`, `img`,
 * `limited`, `editing`, `effects`, the `stored` data, and whatever `details` adds.
 */
export function simpleSheet<Base extends new (...args: never[]) => object>(
  base: Base,
  { template, width, classes, actions }: Layout,
): Base {
  type Drawn = new () => Owner & { _prepareContext(options: unknown): Promise<object>; details?(): object };
  const { HandlebarsApplicationMixin } = foundry.applications.api;
  class SimpleSheet extends SystemSheetMixin(HandlebarsApplicationMixin(base as never) as unknown as Drawn) {
    static DEFAULT_OPTIONS = {
      classes: ["ktb-sheet", ...classes],
      position: { width },
      actions: { ...ITEM_ACTIONS, ...actions },
    };

    static PARTS = { sheet: { template: templatePath(template) }, story: { template: templatePath("sheets/story") } };

    override async _prepareContext(options: unknown): Promise<object> {
      const { document, isEditable: editing } = this;
      const { name, img, limited } = document;
      const prose = document instanceof Actor ? "biography" : "description";
      const story = [await proseContext(document, `system.${prose}`, t(`KTB.sheet.${prose}`), editing)];
      const shared = {
        name,
        img,
        limited,
        editing,
        story,
        stored: document._source.system,
        effects: effectRows(document),
      };
      return Object.assign(await super._prepareContext(options), this.details?.(), shared);
    }
  }
  return SimpleSheet as unknown as Base;
}
