import { t } from "../../foundry/text";

/** One entry of a `<select>`, for `{{selectOptions list}}`. */
export interface SelectOption {
  value: string;
  label: string;
  selected: boolean;
}

/** `label` is a function, or a prefix such as `"KTB.part."` that each id completes to a string's key. */
export function buildSelectOptions<T extends string | number>(
  ids: readonly T[],
  chosen: unknown,
  label: string | ((id: T) => string),
): SelectOption[] {
  return ids.map((id) => ({
    value: String(id),
    label: typeof label === "string" ? t(`${label}${id}`) : label(id),
    selected: id === chosen,
  }));
}
