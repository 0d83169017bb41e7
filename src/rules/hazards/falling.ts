import type { Wound } from "../body/body";
import { PARTS, type Part } from "../body/parts";
import { isCleaved, type Severity } from "../body/track";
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
export function spread(severities: Severity[], named: readonly Part[], { body }: Character, die: Die): Wound[] {
  const isThere = (part: Part): boolean => !isCleaved(body[part]);
  const [chosen, all] = [named.filter(isThere), PARTS.filter(isThere)];
  if (all.length === 0) return [];
  return severities.flatMap((severity, index) => {
    const part = chosen.length > 0 ? chosen[index % chosen.length] : all[die(all.length) - 1];
    return part ? [{ part, severity }] : [];
  });
}
