/** What an owner does to a fighter by hand, with all that follows from it. */
import { hasCleavedLimb } from "../body/body";
import type { Part } from "../body/parts";
import type { Severity, Track } from "../body/track";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { PARTS_HIDDEN, type Character } from "./character";
import { getPendingCharacter } from "./apply-wounds";
import type { ActorData, WeaponData } from "./types";
import { CORES, CORE_SPREAD, type Core } from "./traits";
import {
  IMPROVISED,
  listFreeArms,
  listWieldingParts,
  takeInHand,
  findWeapon,
  findUnusableReason,
  type Weapon,
} from "./weapons";

export function removeWound(batch: UpdateBatch, uuid: string, part: Part, severity: Severity): void {
  // From the stored track, so that a Wound which an Active Effect lends is not stored in its place.
  const track = (batch.get(uuid, `system.parts.${part}.wounds`) ?? []) as Track;
  if (!track.includes(severity)) return;
  const left = track.toSpliced(track.indexOf(severity), 1);
  batch.set(uuid, `system.parts.${part}.wounds`, left);
  if (!left.includes("mortal")) batch.set(uuid, `system.parts.${part}.treated`, false);
  const after = getPendingCharacter(batch, uuid);
  if (after && !hasCleavedLimb(after)) batch.set(uuid, "system.conditions.bleedsOutAt", null);
}

/** A weapon goes to its own arms, or to others when there are enough that alone are fit and free. */
function chooseGrip(character: Character, weapon: Weapon): Partial<WeaponData> {
  const free = listFreeArms(character, weapon);
  const own = listWieldingParts(character, weapon);
  if (own.every((arm) => free.includes(arm)) || free.length < weapon.system.hands) return {};
  const [hand = weapon.system.hand, offHand = ""] = free;
  return weapon.system.hands > 1 ? { hand, offHand } : { hand };
}

/** Takes a weapon in hand, from the ground if need be, and stows what is in the way. Returns why not, if it cannot. */
export function readyWeapon(
  batch: UpdateBatch,
  character: Character,
  id: string,
): ReturnType<typeof findUnusableReason> {
  const found = findWeapon(character, id);
  if (!found || id === IMPROVISED) return null;
  const armed = takeInHand(character, { ...found, system: { ...found.system, ...chooseGrip(character, found) } });
  const why = findUnusableReason(armed, findWeapon(armed, id) ?? found);
  if (why) return why;
  for (const { uuid, system } of armed.weapons) {
    for (const key of ["readied", "lost", "thrownAt", "hand", "offHand"] as const)
      batch.set(uuid, `system.${key}`, system[key]);
  }
  return null;
}

/** Cover hides only so many Parts, so choosing one more gives up the oldest choice. */
export function toggleCovered({ system: { conditions } }: Character, part: Part): Part[] {
  const { covered, cover } = conditions;
  if (covered.includes(part)) return covered.filter((each) => each !== part);
  return cover === "none" ? [] : [...covered, part].slice(-PARTS_HIDDEN[cover]);
}

/** The ratings that a new Wanderer has yet to give out, highest first. None once the Cores leave the spread. */
export function listUnassignedRatings(cores: Record<Core, number>): number[] {
  const lowest = Math.min(...CORE_SPREAD);
  const left: number[] = CORE_SPREAD.filter((rating) => rating > lowest);
  for (const rating of CORES.map((core) => cores[core]).filter((rating) => rating !== lowest)) {
    if (!left.includes(rating)) return [];
    left.splice(left.indexOf(rating), 1);
  }
  return left;
}

/** Morale under a new maximum. Full stays full, and what was spent stays spent, even by way of a lower maximum. */
export function resizeMorale(
  { value, uncapped }: ActorData["morale"],
  oldMax: number,
  newMax: number,
): Pick<ActorData["morale"], "value" | "uncapped"> {
  const left = value < oldMax ? value : uncapped;
  if (left === null) return { value: newMax, uncapped: null };
  return { value: Math.min(left, newMax), uncapped: left >= newMax ? left : null };
}
