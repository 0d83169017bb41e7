import { getPath } from "../../rules/procedure/paths";
import { templatePath } from "../../system";
import { t } from "../../text";
import { optionsOf } from "../shared/options";
import { SystemSheetMixin, proseContext } from "./sheet-mixin";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

class SheetBase<Context extends ItemSheetV2.RenderContext = ItemSheetV2.RenderContext> extends SystemSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2),
)<Context> {}

/** A whole item sheet from a list of fields: each is a checkbox, a select or a text box, above `system.description`. */
export abstract class FieldSheet extends SheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-sheet", "ktb-item"], position: { width: 480 } };

  static override PARTS = {
    sheet: { template: templatePath("sheets/fields") },
    story: { template: templatePath("sheets/story") },
  };

  /** A field is named by the string `<words>.field.<path>`, and a choice by `<words>.choice.<path>.<id>`. */
  protected abstract readonly words: string;
  /** By path under `system`, in order: its choices, or null. Those that an item lacks are left out. */
  protected abstract readonly fields: Record<string, readonly (string | number)[] | null>;

  protected override async _prepareContext(options: never): Promise<ItemSheetV2.RenderContext> {
    const { document: item, isEditable: editing, words } = this;
    const inputs = Object.entries(this.fields).flatMap(([path, choices]) => {
      const value = getPath(item._source.system, path);
      if (value === undefined || item.limited) return [];
      return {
        name: `system.${path}`,
        label: t(`${words}.field.${path}`),
        value,
        isFlag: typeof value === "boolean",
        options: choices && optionsOf(choices, value, (id) => t(`${words}.choice.${path}.${id}`)),
      };
    });
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      kind: t(`TYPES.Item.${item.type}`),
      editing,
      inputs,
      story: [await proseContext(item, "system.description", t("KTB.sheet.description"), editing)],
    });
  }
}
