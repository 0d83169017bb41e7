import { EMPTY_HAND } from "../../rules/character/weapons";
import { LIMITS } from "../../rules/limits";
import { refuse } from "../../rules/procedure/procedure";
import { warn } from "../../text";
import { optionsOf } from "../shared/options";

type Fields = Partial<Record<string, string>>;

/** The context of `{{> ktb-improvise}}`, whose fields are `improvised` and `severity`. */
export function improviseContext(fields: Fields): object {
  const severities = optionsOf(["dire", "flesh"], fields.severity, "KTB.severity.");
  return { name: fields.improvised, severities, maxLabel: LIMITS.label };
}

/** Null, after a warning, when it has no name. */
export function readImprovised(fields: Fields): { name: string; severity: "flesh" | "dire"; reach: number } | null {
  const name = fields.improvised?.trim().slice(0, LIMITS.label);
  if (name) return { name, severity: fields.severity === "flesh" ? "flesh" : "dire", reach: EMPTY_HAND.reach };
  warn(refuse("exchange.noName"));
  return null;
}
