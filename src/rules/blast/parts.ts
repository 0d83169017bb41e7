import { listRemainingParts } from "../character/remaining-parts";
import { getTrack, isPartCleaved, isSlain, listNewlyDisabled, woundBody } from "../body/body";
import { hasRole, type Part } from "../body/parts";
import { sumWounds, type Severity } from "../body/track";
import type { Character } from "../character/character";
import { getSoak } from "../character/soak";
import type { RollResult } from "../checks/request";
import { countStrikes } from "../strikes/strikes";
import type { Zone } from "./area";

/** How many Parts a success inside a Blast leaves to be wounded. */
export const PARTS_CHOSEN = 3;

export function succeeds({ strikes }: RollResult, demand: number): boolean {
  return countStrikes(strikes) >= demand;
}

/** The Parts that a Blast wounds, or null when the target has three to choose. */
export function listWoundedParts(character: Character, zone: Zone, success: boolean): Part[] | null {
  const parts = listRemainingParts(character);
  if (success && zone === "fringe") return [];
  return success && parts.length > PARTS_CHOSEN ? null : parts;
}

export function isChoice(character: Character, parts: readonly Part[]): boolean {
  return (
    parts.length === PARTS_CHOSEN &&
    listRemainingParts(character).filter((part) => parts.includes(part)).length === PARTS_CHOSEN
  );
}

/** The three Parts that can best bear it: the armoured, then those that stay whole, and the Head last. */
export function chooseSafestParts(character: Character, severity: Severity): Part[] {
  const soak = getSoak(character);
  const cost = (part: Part): number => {
    if (soak[part]) return 0;
    const after = woundBody(character, {}, [{ part, severity }]);
    if (isSlain(after) && !isSlain(character)) return 1000;
    if (hasRole(character.plan, part, "head")) return 50;
    if (isPartCleaved(after, part)) return 200;
    const ruin = listNewlyDisabled(character, after).length > 0 ? 100 : 0;
    return ruin + sumWounds(getTrack(after, part)) + (hasRole(character.plan, part, "core") ? 0.5 : 0);
  };
  return listRemainingParts(character)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, PARTS_CHOSEN);
}
