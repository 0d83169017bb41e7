import { EMPTY_HAND } from "../../rules/character/weapons";
import { LIMITS } from "../../rules/limits";
import { reject } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";

/** The context of `{{> ktb-improvise}}`. */
export interface ImproviseView {
  name: string;
  severities: SelectOption[];
}

export function prepareImproviseContext({ improvised = "", severity }: Partial<Record<string, string>>): ImproviseView {
  const severities = buildSelectOptions(["dire", "flesh"], severity, (id) => t(`KTB.severity.${id}`));
  return { name: improvised, severities };
}

/** Reads the fields of `{{> ktb-improvise}}`. Null, after a warning, when it has no name. */
export function readImprovised(
  fields: Partial<Record<string, string>>,
): { name: string; severity: "flesh" | "dire"; reach: number } | null {
  const name = fields.improvised?.trim().slice(0, LIMITS.label);
  if (name) return { name, severity: fields.severity === "flesh" ? "flesh" : "dire", reach: EMPTY_HAND.reach };
  warn(reject("exchange.noName"));
  return null;
}
