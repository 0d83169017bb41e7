import { getPath } from "../../rules/procedure/paths";
import { t } from "../../text";
import { optionsOf } from "../shared/options";
import { simpleSheet } from "./simple-sheet";

const LAYOUT = { template: "sheets/fields", width: 480, classes: ["ktb-item"] };

/** A whole item sheet from a list of fields: each is a checkbox, a select or a text box, above `system.description`. */
export abstract class FieldSheet extends simpleSheet(foundry.applications.sheets.ItemSheetV2, LAYOUT) {
  /** A field is named by the string `<words>.field.<path>`, and a choice by `<words>.choice.<path>.<id>`. */
  protected abstract readonly words: string;
  /** By path under `system`, in order: its choices, or null. Those that an item lacks are left out. */
  protected abstract readonly fields: Record<string, readonly (string | number)[] | null>;

  details(): object {
    const { document: item, words } = this;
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
    return { kind: t(`TYPES.Item.${item.type}`), inputs };
  }
}
