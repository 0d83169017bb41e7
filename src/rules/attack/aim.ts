import { PARTS, isLimb, type Part } from "../body/parts";
import { isCleaved } from "../body/track";
import { listCoveredParts, isDead, type Character } from "../character/character";
import type { Modifier } from "../checks/modifiers";
import { reject, type Die, type Rejection } from "../../engine/workflow/workflow";

export function getCalledShotDice(part: Part): number {
  if (isLimb(part)) return -3;
  return part === "head" ? -5 : -1;
}

export function getCalledShotModifiers(part: Part | null): Modifier[] {
  return part ? [{ id: "calledShot", dice: getCalledShotDice(part) }] : [];
}

export function listRemainingParts({ body }: Character): Part[] {
  return PARTS.filter((part) => !isCleaved(body[part]));
}

/** The Parts that an attack can find: neither covered nor Cleaved. */
export function listExposedParts(character: Character): Part[] {
  return listRemainingParts(character).filter((part) => !listCoveredParts(character).includes(part));
}

export function validatePart(target: Character, part: Part): Rejection | null {
  if (isCleaved(target.body[part])) return reject("attack.partCleaved");
  return listCoveredParts(target).includes(part) ? reject("attack.partCovered") : null;
}

/** Why the target cannot be attacked, in this Part or, for null, anywhere. */
export function validateAim(target: Character, part: Part | null): Rejection | null {
  if (isDead(target)) return reject("attack.targetDead");
  if (listExposedParts(target).length === 0) return reject("attack.fullCover");
  return part && validatePart(target, part);
}

/** One die with a face for each Part: the hit-location d6, with the rerolls for missing Parts already made. */
export function rollRandomPart(parts: readonly Part[], die: Die): Part {
  return parts[die(parts.length) - 1] ?? "torso";
}
