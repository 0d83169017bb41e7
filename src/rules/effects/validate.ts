/** Finds the nonsense in an art, with its cause. */
import { isRecord } from "../../engine/workflow/paths";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { listConditions } from "../character/art-conditions";
import { ART_LIMITS, isFree, type ArtData, type StoredResult } from "../character/art-shape";
import { findUnreadableToken } from "../character/formula";
import { isInstallable } from "./costs";
import type { TriggerKind } from "./kinds";
import type { Parameter } from "./parameters";
import { EFFECTS } from "./registry";

/** `path` is under `system`, such as `then.0.amount`. */
export interface ArtProblem extends Rejection {
  path: string;
}

/** How deep a Check's results may ask further Checks. */
const MAX_NESTING = 2;

function at(path: string, why: Rejection | null | false): ArtProblem[] {
  return why ? [{ ...why, path }] : [];
}

/** Why a value cannot stand for a parameter. An absent one takes the default. */
export function validateParameter(parameter: Parameter, stored: unknown): Rejection | null {
  const value = stored ?? parameter.initial;
  const typed = typeof value === "string" ? value : JSON.stringify(value);
  const invalid = reject("art.badValue", { typed });
  switch (parameter.kind) {
    case "choice":
      return parameter.choices.some((each) => each === value) ? null : invalid;
    case "boolean":
      return typeof value === "boolean" ? null : invalid;
    case "part":
      return typeof value === "string" ? null : invalid;
    case "results":
      return Array.isArray(value) && value.length <= ART_LIMITS.results && value.every(isRecord) ? null : invalid;
    case "text":
      if (typeof value !== "string") return invalid;
      if (value.length > parameter.maxLength) return reject("art.textTooLong", { max: parameter.maxLength });
      return parameter.required && !value.trim() ? reject("art.textMissing") : null;
    case "amount": {
      const token = findUnreadableToken(typed);
      if (token !== null)
        return token ? reject("art.badFormula", { typed, token }) : reject("art.shortFormula", { typed });
      const { min, max } = parameter;
      const number = Number(typed);
      const fits = Number.isNaN(number) || (Number.isInteger(number) && number >= min && number <= max);
      return fits ? null : reject("art.outOfRange", { typed, min, max });
    }
  }
}

/** Whether a kind of result means anything at a trigger. For the results of a Check or a release, pass no trigger. */
export function suitsTrigger(type: string, trigger?: string): boolean {
  const kind = EFFECTS.results.get(type);
  if (!kind) return false;
  return kind.triggers ? kind.triggers.includes(trigger ?? "") : trigger !== "always";
}

/** Whether a trigger knows what a condition asks about. */
export function suitsCondition(id: string, trigger: string): boolean {
  const needs = EFFECTS.conditions.get(id)?.needs;
  return !needs || !!EFFECTS.triggers.get(trigger)?.knows.includes(needs);
}

function listResultProblems(
  art: ArtData,
  results: readonly StoredResult[],
  prefix: string,
  trigger: TriggerKind | undefined,
  depth = 0,
): ArtProblem[] {
  return results.flatMap((result, index) => {
    const [path, type] = [`${prefix}.${index}`, String(result.type)];
    const kind = EFFECTS.results.get(type);
    if (!kind) return at(`${path}.type`, reject("art.unknownKind", { id: type }));
    const to = kind.parameters.to && (result.to ?? kind.parameters.to.initial);
    const lacksFoe = trigger?.id === "cutEnd" && (to === "foe" || to === "targets");
    return [
      ...at(`${path}.type`, !suitsTrigger(type, trigger?.id) && reject("art.wrongTrigger")),
      ...at(`${path}.to`, lacksFoe && reject("art.noFoe")),
      ...at(`${path}.until`, result.until === "released" && !isInstallable(art) && reject("art.neverInstalled")),
      ...Object.entries(kind.parameters).flatMap(([name, parameter]) => {
        const [inner, value] = [`${path}.${name}`, result[name]];
        const why = validateParameter(parameter, value);
        if (why || parameter.kind !== "results" || !value) return at(inner, why);
        if (depth >= MAX_NESTING) return at(inner, reject("art.nestedTooDeep", { max: MAX_NESTING }));
        return listResultProblems(art, value as StoredResult[], inner, undefined, depth + 1);
      }),
    ];
  });
}

function listConditionProblems({ on, when }: ArtData): ArtProblem[] {
  return listConditions(when).flatMap(([id, value]) => {
    const kind = EFFECTS.conditions.get(id);
    if (!kind) return at(`when.${id}`, reject("art.unknownKind", { id }));
    return at(
      `when.${id}`,
      suitsCondition(id, on) ? validateParameter(kind.parameter, value) : reject("art.neverKnown"),
    );
  });
}

/** Empty for an art that makes sense. */
export function listArtProblems(art: ArtData): ArtProblem[] {
  const trigger = EFFECTS.triggers.get(art.on);
  if (!trigger) return at("on", reject("art.unknownKind", { id: art.on }));
  return [
    ...at("cost", art.on === "always" && !isFree(art) && reject("art.passiveCost")),
    ...at("cost.strike", !!art.cost.strike && !trigger.hasStrikes && reject("art.noStrikesThen")),
    ...at("release", art.release.length > 0 && !isInstallable(art) && reject("art.neverInstalled")),
    ...at("magick", !!art.magick && !["action", "installed"].includes(art.on) && reject("art.magickIsAction")),
    ...at("target.radius", art.target.area !== "none" && art.target.radius === 0 && reject("art.noRadius")),
    ...listConditionProblems(art),
    ...listResultProblems(art, art.then, "then", trigger),
    ...listResultProblems(art, art.release, "release", undefined),
  ];
}
