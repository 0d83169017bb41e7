import { PARTS, isLimb, type Part } from "../body/parts";
import { isCleaved } from "../body/track";
import { coveredParts, isDead, type Character } from "../character/character";
import type { Modifier } from "../checks/modifiers";
import { refuse, type Die, type Refusal } from "../procedure/procedure";

export function calledShotDice(part: Part): number {
  if (isLimb(part)) return -3;
  return part === "head" ? -5 : -1;
}

export function calledShot(part: Part | null): Modifier[] {
  return part ? [{ id: "calledShot", dice: calledShotDice(part) }] : [];
}

export function partsLeft({ body }: Character): Part[] {
  return PARTS.filter((part) => !isCleaved(body[part]));
}

/** The Parts that an attack can find: neither covered nor Cleaved. */
export function exposedParts(character: Character): Part[] {
  return partsLeft(character).filter((part) => !coveredParts(character).includes(part));
}

export function whyNotPart(target: Character, part: Part): Refusal | null {
  if (isCleaved(target.body[part])) return refuse("attack.partCleaved");
  return coveredParts(target).includes(part) ? refuse("attack.partCovered") : null;
}

/** Why the target cannot be attacked, in this Part or, for null, anywhere. */
export function whyNotAim(target: Character, part: Part | null): Refusal | null {
  if (isDead(target)) return refuse("attack.targetDead");
  if (exposedParts(target).length === 0) return refuse("attack.fullCover");
  return part && whyNotPart(target, part);
}

/** One die with a face for each Part: the hit-location d6, with the rerolls for missing Parts already made. */
export function randomPart(parts: readonly Part[], die: Die): Part {
  return parts[die(parts.length) - 1] ?? "torso";
}
