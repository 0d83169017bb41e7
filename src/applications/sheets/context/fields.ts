import { getPath } from "../../../engine/workflow/paths";
import type { SelectOption } from "../../api/options";

/** The context of `{{> ktb-sheet-field}}`: one labelled checkbox, select or text box. */
export interface FieldView {
  name: string;
  label: string;
  value: string;
  isCheckbox: boolean;
  checked: boolean;
  /** Makes it a select. */
  options?: SelectOption[];
  inputMode: "decimal" | "text";
  placeholder?: string;
  maxLength?: number;
  /** For a checkbox. Without it, the label looks like a plain check. */
  cssClass?: string;
  tooltip?: string;
  disabled?: boolean;
}

/**
 * The control for a path under `system`. Give it stored data, so that it never saves what an Active Effect adds. A
 * number gets a text box, because a browser's number input would drop "2,5" without saying why.
 */
export function createField(stored: object, path: string, label: string, more: Partial<FieldView> = {}): FieldView {
  const value = getPath(stored, path) as string | number | boolean | null;
  return {
    name: `system.${path}`,
    label,
    value: String(value ?? ""),
    isCheckbox: typeof value === "boolean",
    checked: value === true,
    inputMode: typeof value === "string" ? "text" : "decimal",
    ...more,
  };
}
