import {
  callsForMoraleCheck,
  canGrapple,
  getTrack,
  isPartCleaved,
  isPartDisabled,
  listHeadWounds,
  listNewlyCleaved,
  listNewlyDisabled,
  woundBody,
  type Wound,
} from "../body/body";
import { findPart, isLimb, listParts, type BodyPlan, type Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { sumWounds, type Track } from "../body/track";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { toCharacter, isDead, type Character } from "./character";
import { isMook, isMookBeaten } from "./mook";
import { getSoak, spendSoak } from "./soak";
import type { Hold } from "./types";
import { IMPROVISED, listFreeArms, listWieldingParts, listWeapons, type Weapon } from "./weapons";

export const BLEED_OUT_SECONDS = 3600;

export interface WoundResult<W extends Wound = Wound> {
  soaked: W[];
  disabled: Part[];
  cleaved: Part[];
  died: boolean;
  /** A Morale Check is owed when the action ends, if the fighter still lives. */
  shaken: boolean;
}

export function getPendingCharacter(batch: UpdateBatch, uuid: string): Character | null {
  return toCharacter(batch.actor(uuid));
}

/**
 * Adds to the batch Wounds that land together, with all that follows: spent Soak, dropped weapons, Bleeding and ended
 * holds.
 */
export function applyWounds<W extends Wound>(batch: UpdateBatch, uuid: string, dealt: readonly W[]): WoundResult<W> {
  const before = getPendingCharacter(batch, uuid);
  if (!before) return { soaked: [], disabled: [], cleaved: [], died: false, shaken: false };
  const wounds = redirectWounds(before.plan, dealt);
  const soak = getSoak(before);
  const after = woundBody(before, soak, wounds);
  const { plan, body, soaked } = after;
  for (const part of listParts(plan).filter((part) => wounds.some((wound) => wound.part === part))) {
    // Onto the stored track, so that a Wound which an Active Effect lends is not stored with them.
    const path = `system.parts.${part}.wounds`;
    const stored = { plan, body: { [part]: batch.get(uuid, path) as Track } };
    batch.set(uuid, path, woundBody(stored, soak, wounds).body[part]);
    if (countMortalWounds(getTrack(after, part)) > countMortalWounds(getTrack(before, part)))
      batch.set(uuid, `system.parts.${part}.treated`, false);
    resetRestedDays(batch, before, part, getTrack(after, part));
    spendSoak(batch, before, part, soaked.filter((wound) => wound.part === part).length);
  }
  if (sumWounds(listHeadWounds(after)) > sumWounds(listHeadWounds(before)))
    batch.set(uuid, "system.conditions.headCleared", false);
  const disabled = listNewlyDisabled(before, after);
  const cleaved = listNewlyCleaved(before, after);
  for (const weapon of listWeapons(before)) {
    if (weapon.system.readied && listWieldingParts(before, weapon).some((arm) => disabled.includes(arm)))
      shiftGripOrDrop(batch, uuid, weapon);
  }
  if (cleaved.some((part) => isLimb(plan, part))) {
    batch.set(uuid, "system.conditions.bleeding", true);
    const { bleedsOutAt } = before.system.conditions;
    batch.set(uuid, "system.conditions.bleedsOutAt", bleedsOutAt ?? batch.world.time + BLEED_OUT_SECONDS);
  }
  endLapsedHolds(batch, uuid);
  const died = !isDead(before) && isDead({ ...before, body });
  const isHurt = soaked.length < wounds.length;
  if (isHurt && !died && isMookBeaten(before, body)) batch.set(uuid, "system.conditions.givenUp", true);
  return { soaked, disabled, cleaved, died, shaken: !isMook(before) && callsForMoraleCheck(before, after) };
}

/** A Wound to a Part that the body lacks goes to the nearest by role. Every other Wound stays the same object. */
export function redirectWounds<W extends Wound>(plan: BodyPlan, wounds: readonly W[]): W[] {
  return wounds.map((wound) =>
    findPart(plan, wound.part) ? wound : { ...wound, part: getNearestPart(plan, wound.part).id },
  );
}

/** A two-handed weapon that one arm still holds is kept, if the body has another arm free. */
function shiftGripOrDrop(batch: UpdateBatch, uuid: string, weapon: Weapon): void {
  const character = getPendingCharacter(batch, uuid);
  if (!character) return;
  const [hand] = listWieldingParts(character, weapon).filter((arm) => !isPartDisabled(character, arm));
  const offHand = listFreeArms(character, weapon).find((arm) => arm !== hand);
  if (!hand || !offHand || weapon.id === IMPROVISED) return loseWeapon(batch, weapon);
  batch.set(weapon.uuid, "system.hand", hand);
  batch.set(weapon.uuid, "system.offHand", offHand);
}

/** A new Wound starts with no days of rest, though some were left over from one that has gone. */
function resetRestedDays(batch: UpdateBatch, { uuid, plan, body, system }: Character, part: Part, track: Track): void {
  for (const severity of ["dire", "mortal"] as const) {
    const restedPart = system.rested[`${severity}Part`];
    const rested = listParts(plan).filter((each) => !restedPart || each === restedPart);
    const isGone = !rested.some((each) => body[each]?.includes(severity));
    if (isGone && rested.includes(part) && track.includes(severity)) batch.set(uuid, `system.rested.${severity}`, 0);
  }
}

function countMortalWounds(track: Track): number {
  return track.filter((wound) => wound === "mortal").length;
}

/** An item stays lost until it is picked up; an improvised weapon is simply gone. A natural one cannot be lost. */
export function loseWeapon(batch: UpdateBatch, weapon: Weapon, thrownAt = ""): void {
  if (weapon.system.natural) return;
  if (weapon.id === IMPROVISED) return batch.set(weapon.uuid, "system.improvised", null);
  batch.set(weapon.uuid, "system.lost", true);
  batch.set(weapon.uuid, "system.thrownAt", thrownAt);
  batch.set(weapon.uuid, "system.readied", false);
}

/**
 * A hold ends when either fighter dies or is gone, the holder has nothing left to hold with, or the Part is Cleaved.
 */
export function listStandingHolds(held: Character, find: (uuid: string) => Character | null): Hold[] {
  if (isDead(held)) return [];
  return held.system.holds.filter(({ by, part }) => {
    const holder = find(by);
    const isThere = findPart(held.plan, part) && !isPartCleaved(held, part);
    return isThere && holder && !isDead(holder) && canGrapple(holder);
  });
}

/** Clears the holds on and by this fighter that no longer stand. */
export function endLapsedHolds(batch: UpdateBatch, uuid: string): void {
  for (const each of [uuid, ...batch.world.heldBy(uuid)]) {
    const held = getPendingCharacter(batch, each);
    if (!held?.system.holds.length) continue;
    batch.set(
      each,
      "system.holds",
      listStandingHolds(held, (holder) => getPendingCharacter(batch, holder)),
    );
  }
}
