import { partition } from "es-toolkit";
import { getPath } from "../../engine/workflow/paths";
import { t } from "../../foundry/text";
import { buildSelectOptions } from "../api/options";
import { createField, type FieldView } from "./context/fields";
import { ItemSheetBase, defineSheetParts } from "./sheet-mixin";

interface FieldSheetContext {
  inputs: FieldView[];
  checkboxes: FieldView[];
}

/** A whole item sheet from a list of fields: each is a checkbox, a select or a text box, above `system.description`. */
export abstract class FieldSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-item"], position: { width: 480 } };

  static override PARTS = defineSheetParts("sheets/fields");

  /** A field is named by the string `<words>.field.<path>`, and a choice by `<words>.choice.<path>.<id>`. */
  protected abstract readonly words: string;
  /** By path under `system`, in order: its choices, or null. Those that an item lacks are left out. */
  protected abstract readonly fields: Record<string, readonly (string | number)[] | null>;

  protected override templateData(): FieldSheetContext {
    const stored = this.document._source.system;
    const paths = Object.keys(this.fields).filter((path) => getPath(stored, path) !== undefined);
    const views = paths.map((path) => {
      const choices = this.fields[path];
      const options = choices
        ? buildSelectOptions(choices, getPath(stored, path), `${this.words}.choice.${path}.`)
        : undefined;
      return createField(stored, path, t(`${this.words}.field.${path}`), { options });
    });
    const [checkboxes, inputs] = partition(views, ({ isCheckbox }) => isCheckbox);
    return { inputs, checkboxes };
  }
}
