import { ItemSheetBase, defineSheetParts } from "./sheet-mixin";

/** A whole item sheet from a list of fields: each is a checkbox, a select or a text box, above `system.description`. */
export abstract class FieldSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-item"], position: { width: 480 } };

  static override PARTS = defineSheetParts("sheets/fields");

  /** A field is named by the string `<words>.field.<path>`, and a choice by `<words>.choice.<path>.<id>`. */
  protected abstract readonly words: string;
  /** By path under `system`, in order: its choices, or null. Those that an item lacks are left out. */
  protected abstract readonly fields: Record<string, readonly (string | number)[] | null>;

  protected override templateData(): object {
    return { words: this.words, fields: this.fields };
  }
}
