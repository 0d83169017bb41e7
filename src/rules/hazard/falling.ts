import { listRemainingParts, rollRandomPart } from "../character/remaining-parts";
import type { Wound } from "../body/body";
import type { Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import type { Severity } from "../body/track";
import type { Character } from "../character/character";
import type { Die } from "../../engine/workflow/workflow";

const METRES_PER_WOUND = 5;
export const LONGEST_FALL = 1000;

export function countFallWounds(metres: number): number {
  return Math.floor(metres / METRES_PER_WOUND);
}

/** Each Strike lowers one Wound a step, Dire first. */
export function mitigateFall(wounds: number, strikes: number): Severity[] {
  const dire = Math.max(0, wounds - strikes);
  const flesh = Math.max(0, wounds - dire - Math.max(0, strikes - wounds));
  return [...Array<Severity>(dire).fill("dire"), ...Array<Severity>(flesh).fill("flesh")];
}

/** Deals the Wounds round the Parts that the table named, or each to a random Part if it named none that is left. */
export function distributeWounds(
  severities: Severity[],
  named: readonly Part[],
  character: Character,
  die: Die,
): Wound[] {
  const all = listRemainingParts(character);
  const chosen = named.map((part) => getNearestPart(character.plan, part).id).filter((part) => all.includes(part));
  if (all.length === 0) return [];
  return severities.map((severity, index) => ({
    part: chosen[index % chosen.length] ?? rollRandomPart(character, all, die),
    severity,
  }));
}
