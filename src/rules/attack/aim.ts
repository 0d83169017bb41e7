import { isPartCleaved } from "../body/body";
import type { Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { listCoveredParts, isDead, type Character } from "../character/character";
import { listRemainingParts } from "../character/remaining-parts";
import type { Modifier } from "../checks/modifiers";
import { reject, type Rejection } from "../../engine/workflow/workflow";

export function getCalledShotDice({ plan }: Character, part: Part): number {
  return 0 - getNearestPart(plan, part).penalty;
}

export function getCalledShotModifiers(target: Character, part: Part | null): Modifier[] {
  return part ? [{ id: "calledShot", dice: getCalledShotDice(target, part) }] : [];
}

/** The Parts that an attack can find: neither covered nor Cleaved. */
export function listExposedParts(character: Character): Part[] {
  return listRemainingParts(character).filter((part) => !listCoveredParts(character).includes(part));
}

export function validatePart(target: Character, part: Part): Rejection | null {
  if (isPartCleaved(target, part)) return reject("attack.partCleaved");
  return listCoveredParts(target).includes(part) ? reject("attack.partCovered") : null;
}

/** Why the target cannot be attacked, in this Part or, for null, anywhere. */
export function validateAim(target: Character, part: Part | null): Rejection | null {
  if (isDead(target)) return reject("attack.targetDead");
  if (listExposedParts(target).length === 0) return reject("attack.fullCover");
  return part ? validatePart(target, part) : null;
}
