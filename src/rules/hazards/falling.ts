import { partsLeft, randomPart } from "../attack/aim";
import type { Wound } from "../body/body";
import type { Part } from "../body/parts";
import type { Severity } from "../body/track";
import type { Character } from "../character/character";
import type { Die } from "../procedure/procedure";

const METRES_PER_WOUND = 5;
export const LONGEST_FALL = 1000;

export function woundsInFall(metres: number): number {
  return Math.floor(metres / METRES_PER_WOUND);
}

/** Each Strike lowers one Wound a step, Dire first. */
export function afterMitigation(wounds: number, strikes: number): Severity[] {
  const dire = Math.max(0, wounds - strikes);
  const flesh = Math.max(0, wounds - dire - Math.max(0, strikes - wounds));
  return [...Array<Severity>(dire).fill("dire"), ...Array<Severity>(flesh).fill("flesh")];
}

/** Deals the Wounds round the Parts that the table named, or each to a random Part if it named none that is left. */
export function spread(severities: Severity[], named: readonly Part[], character: Character, die: Die): Wound[] {
  const all = partsLeft(character);
  const chosen = named.filter((part) => all.includes(part));
  if (all.length === 0) return [];
  return severities.map((severity, index) => ({
    part: chosen[index % chosen.length] ?? randomPart(all, die),
    severity,
  }));
}
