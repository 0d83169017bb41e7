/** What an owner does to a fighter by hand, with all that follows from it. */
import { hasCleavedLimb } from "../body/body";
import { ARMS, type Arm, type Part } from "../body/parts";
import { isDisabled, type Severity, type Track } from "../body/track";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { PARTS_HIDDEN, type Character } from "./character";
import { getPendingCharacter } from "./apply-wounds";
import type { ActorData } from "./types";
import { CORES, CORE_SPREAD, type Core } from "./traits";
import {
  IMPROVISED,
  listWieldingArms,
  listReadiedWeapons,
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
  if (after && !hasCleavedLimb(after.body)) batch.set(uuid, "system.conditions.bleedsOutAt", null);
}

/** A one-handed weapon goes to its own arm, or to the other when that one alone is fit or free. */
function chooseArm(character: Character, weapon: Weapon): Arm {
  if (weapon.system.hands > 1) return weapon.system.hand;
  const busy = listReadiedWeapons(character).flatMap((each) =>
    each.id === weapon.id || each.id === IMPROVISED ? [] : listWieldingArms(each),
  );
  const fit = [weapon.system.hand, ...ARMS].filter((arm) => !isDisabled(character.body[arm]));
  return fit.find((arm) => !busy.includes(arm)) ?? fit[0] ?? weapon.system.hand;
}

/** Takes a weapon in hand, from the ground if need be, and stows what is in the way. Returns why not, if it cannot. */
export function readyWeapon(
  batch: UpdateBatch,
  character: Character,
  id: string,
): ReturnType<typeof findUnusableReason> {
  const found = findWeapon(character, id);
  if (!found || id === IMPROVISED) return null;
  const armed = takeInHand(character, { ...found, system: { ...found.system, hand: chooseArm(character, found) } });
  const why = findUnusableReason(armed, findWeapon(armed, id) ?? found);
  if (why) return why;
  for (const { uuid, system } of armed.weapons) {
    for (const key of ["readied", "lost", "hand"] as const) batch.set(uuid, `system.${key}`, system[key]);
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
): Omit<ActorData["morale"], "bonus"> {
  const left = value < oldMax ? value : uncapped;
  if (left === null) return { value: newMax, uncapped: null };
  return { value: Math.min(left, newMax), uncapped: left >= newMax ? left : null };
}
