/**
 * The parameters of conditions and results, as data: sheets build their menus from these, and the rules their values.
 */
import { clamp, mapValues } from "es-toolkit";
import { isRecord } from "../../engine/workflow/paths";
import { SEVERITIES } from "../body/track";
import { ART_LIMITS, DURATIONS, type StoredResult } from "../character/art-shape";
import { evaluateAmount, type FormulaValues } from "../character/formula";
import { CORES, CULTIVATIONS } from "../character/traits";
import { SWITCHES, WIELDINGS } from "../character/types";
import { CHECK_KINDS } from "../checks/modifiers";
import { LIMITS } from "../limits";
import { RANKS } from "../strikes/strikes";

export type Parameter<Value = unknown> = { initial: Value } & (
  | /** `group` names the list, so that kinds which share one share its words. */
    { kind: "choice"; group: string; choices: readonly string[] }
    /** A whole number or a formula. */
  | { kind: "amount"; min: number; max: number }
  | { kind: "boolean" }
  | { kind: "text"; maxLength: number; required: boolean }
  /** The id of a Part of any body, or one of `special`. */
  | { kind: "part"; special: readonly string[] }
  /** A list of further results. */
  | { kind: "results" }
);

export type Parameters = Record<string, Parameter>;
export type ValuesOf<Of extends Parameters> = { [Name in keyof Of]: Of[Name]["initial"] };

export function choice<const Id extends string>(
  group: string,
  choices: readonly Id[],
  initial: NoInfer<Id>,
): Parameter<Id> {
  return { kind: "choice", group, choices, initial };
}

export function amount(initial: number, min = 0, max: number = LIMITS.dice): Parameter<number> {
  return { kind: "amount", min, max, initial };
}

export function boolean(initial = false): Parameter<boolean> {
  return { kind: "boolean", initial };
}

export function text(maxLength: number = LIMITS.label, required = true): Parameter<string> {
  return { kind: "text", maxLength, required, initial: "" };
}

/** The first of `special` is the default. */
export function part(...special: string[]): Parameter<string> {
  return { kind: "part", special, initial: special[0] ?? "torso" };
}

export function results(): Parameter<StoredResult[]> {
  return { kind: "results", initial: [] };
}

/**
 * `foe` is the other fighter of a trigger, and `targets` those whom an action chose or caught: each stands in for the
 * other. `allies` and `foes` are all on that side within the art's radius.
 */
export const RECIPIENTS = ["self", "foe", "targets", "allies", "foes"] as const;
export type Recipient = (typeof RECIPIENTS)[number];

export function recipient(initial: Recipient): Parameter<Recipient> {
  return choice("to", RECIPIENTS, initial);
}

export const rank = choice("rank", RANKS, "minor");
export const severity = choice("severity", SEVERITIES, "dire");
export const core = choice("core", CORES, "physique");
export const cultivation = choice("cultivation", CULTIVATIONS, "beastShrine");
export const wielding = choice("wielding", WIELDINGS, "emptyHand");
export const check = choice("check", [...CHECK_KINDS, "any"], "melee");
export const duration = choice("until", DURATIONS, "removed");
/** An art kills by its Wounds, so it cannot simply switch on `dead`. */
export const condition = choice(
  "condition",
  SWITCHES.filter((id) => id !== "dead"),
  "bleeding",
);

/** A stored value as the rules use it: a formula worked out, and the default for what is absent or makes no sense. */
export function readParameter(parameter: Parameter, stored: unknown, values: FormulaValues): unknown {
  const value = stored ?? parameter.initial;
  switch (parameter.kind) {
    case "choice":
      return parameter.choices.find((each) => each === value) ?? parameter.initial;
    case "amount":
      return clamp(evaluateAmount(value, values), parameter.min, parameter.max);
    case "boolean":
      return value === true;
    case "text":
      return typeof value === "string" ? value.trim().slice(0, parameter.maxLength) : "";
    case "part":
      return typeof value === "string" && value ? value : parameter.initial;
    case "results":
      return Array.isArray(value) ? value.filter(isRecord).slice(0, ART_LIMITS.results) : [];
  }
}

export function readParameters<Of extends Parameters>(
  parameters: Of,
  stored: StoredResult,
  values: FormulaValues,
): ValuesOf<Of> {
  return mapValues(parameters, (each, name) => readParameter(each, stored[String(name)], values)) as ValuesOf<Of>;
}
