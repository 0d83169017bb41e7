import { getTrack, isPartCleaved, isPartDisabled, type Wound } from "../body/body";
import { listParts, type Part } from "../body/parts";
import { SEVERITIES, type Severity } from "../body/track";
import type { Character } from "../character/character";
import { removeWound } from "../character/edits";
import { getPendingCharacter } from "../character/apply-wounds";
import type { UpdateBatch } from "../../engine/workflow/update-batch";

/** In days. Six months are 26 weeks. */
export const PERIODS = { day: 1, week: 7, sixMonths: 182 } as const;
export type Period = keyof typeof PERIODS;

/** The days in which one Wound of each severity heals. */
export const DAYS_TO_HEAL: Record<Severity, number> = {
  flesh: PERIODS.day,
  dire: PERIODS.week,
  mortal: PERIODS.sixMonths,
};

/** The Parts whose Mortal Wounds wait for a healer. A Cleaved Part is past help. */
export function listUntreatedParts(character: Character): Part[] {
  return listPartsWith(character, "mortal").filter((part) => !character.system.parts[part]?.treated);
}

function listPartsWith(character: Character, severity: Severity): Part[] {
  return listParts(character.plan).filter(
    (part) => getTrack(character, part).includes(severity) && !isPartCleaved(character, part),
  );
}

/** The Parts where a Wound of this severity can heal, in turn: Disabled ones first, and from the Head down. */
function listHealable(character: Character, severity: Severity): Part[] {
  return listPartsWith(character, severity)
    .filter((part) => severity !== "mortal" || character.system.parts[part]?.treated)
    .toReversed()
    .toSorted((a, b) => Number(isPartDisabled(character, b)) - Number(isPartDisabled(character, a)));
}

export interface Progress extends Wound {
  days: number;
  needed: number;
}

/** The Wounds that earlier rests have begun to heal. Days saved with no Part named go to the next Wound in turn. */
export function listProgress(character: Character): Progress[] {
  const { rested } = character.system;
  return (["dire", "mortal"] as const).flatMap((severity) => {
    const [days, named] = [rested[severity], rested[`${severity}Part`]];
    const part = listHealable(character, severity).find((each) => !named || each === named);
    return part && days > 0 ? { part, severity, days, needed: DAYS_TO_HEAL[severity] } : [];
  });
}

/**
 * Applies so many days of healing, and returns the Wounds that close. Days that fall short of a whole period are kept,
 * so seven single days heal as a week does, but only for the Wound that they went to.
 */
export function heal(batch: UpdateBatch, uuid: string, days: number): Wound[] {
  const character = getPendingCharacter(batch, uuid);
  if (!character) return [];
  const healed: Wound[] = [];
  for (const severity of SEVERITIES) {
    const findNext = (): Part | undefined => listHealable(getPendingCharacter(batch, uuid) ?? character, severity)[0];
    const begun = listProgress(character).find((wound) => wound.severity === severity);
    let left = days + (begun?.days ?? 0);
    let part = begun?.part ?? findNext();
    while (part && left >= DAYS_TO_HEAL[severity]) {
      removeWound(batch, uuid, part, severity);
      healed.push({ part, severity });
      left -= DAYS_TO_HEAL[severity];
      part = findNext();
    }
    if (severity === "flesh") continue;
    batch.set(uuid, `system.rested.${severity}`, part ? left : 0);
    batch.set(uuid, `system.rested.${severity}Part`, part && left > 0 ? part : "");
  }
  return healed;
}

/** When the Wounds of one severity will have healed, in days of rest. `part` is where the next of them is. */
export interface HealingTime extends Wound {
  count: number;
  next: number;
  all: number;
}

export function listHealingTimes(character: Character): HealingTime[] {
  return SEVERITIES.flatMap((severity) => {
    const parts = listHealable(character, severity);
    const count = parts.flatMap((part) => getTrack(character, part)).filter((wound) => wound === severity).length;
    const begun = listProgress(character).find((wound) => wound.severity === severity);
    const part = begun?.part ?? parts[0];
    const next = DAYS_TO_HEAL[severity] - (begun?.days ?? 0);
    return part ? { part, severity, count, next, all: next + (count - 1) * DAYS_TO_HEAL[severity] } : [];
  });
}
