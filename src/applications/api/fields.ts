/** View models for the labelled controls of a dialog. All text is ready to show. */
import { t } from "../../foundry/text";
import type { SelectOption } from "./options";

/** The context of `{{> ktb-input}}`. Numbers are text fields too, so that "1,5" can be read and "x" explained. */
export interface InputView {
  name: string;
  label: string;
  value: string | number | null | undefined;
  inputMode?: "numeric" | "decimal";
  placeholder?: string;
  maxLength?: number;
}

/** The context of `{{> ktb-select}}` and `{{> ktb-radios}}`. */
export interface SelectView {
  name: string;
  label: string;
  options: SelectOption[];
}

/** The context of `{{> ktb-checkbox}}`. */
export interface CheckboxView {
  name: string;
  label: string;
  isChecked: boolean;
}

export function createDemandInput(value: number | null | undefined, placeholder?: string): InputView {
  return { name: "demand", label: t("KTB.common.demand"), value, inputMode: "numeric", placeholder };
}

/** The first entry of a `<select>` that may be left empty. A browser picks it when no other is selected. */
export function createBlankOption(label: string): SelectOption {
  return { value: "", label, selected: false };
}
