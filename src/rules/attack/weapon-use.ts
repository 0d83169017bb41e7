import { isDead, type Character } from "../character/character";
import { getPendingCharacter, loseWeapon } from "../character/apply-wounds";
import {
  listWieldingParts,
  isLoaded,
  getReach,
  listReadiedWeapons,
  findWeapon,
  findUnusableReason,
  type Weapon,
} from "../character/weapons";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { findObstructionBetween, type Delivery } from "../space/obstruction";
import { measureMetresBetween } from "../space/tokens";
import type { ActorRef } from "../targeting/actor-ref";
import { createPenalty, type Modifier } from "../checks/modifiers";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";

/** Why this fighter cannot use the weapon now, with `rounds` of its ammunition. Null is Empty Hand. */
export function validateWield(character: Character, weapon: Weapon | null, rounds: number): Rejection | null {
  if (isDead(character)) return reject("attack.attackerDead");
  if (!weapon) return null;
  const unusable = findUnusableReason(character, weapon);
  if (unusable) return reject(`attack.${unusable}`);
  const held = listWieldingParts(character, weapon).some((arm) =>
    character.system.holds.some(({ part }) => part === arm),
  );
  if (held) return reject("attack.armControlled");
  if (isLoaded(weapon, rounds)) return null;
  return reject("attack.noAmmunition", { needed: rounds, loaded: weapon.system.ammo.value });
}

/**
 * Rejects an attack that needs rounds, or a thrown weapon, that an earlier attack still waiting for a roll has used.
 */
export function validateNotPromised(
  weapon: Weapon,
  rounds: number,
  promised: number,
  thrown: boolean,
): Rejection | null {
  const isGone = weapon.system.ammo.max === 0 ? thrown && promised > 0 : !isLoaded(weapon, rounds + promised);
  return isGone ? reject("sword.promised") : null;
}

/** A bomb that has gone off cannot be picked up. One that counted no ammunition is left as 0 of 1, with no reserve. */
export function expendBomb(batch: UpdateBatch, actor: string, id: string, thrown: boolean): void {
  const character = getPendingCharacter(batch, actor);
  const weapon = character && findWeapon(character, id);
  if (!weapon || !thrown || weapon.system.ammo.max > 0) return spendAmmunition(batch, actor, id, 1, null);
  batch.set(weapon.uuid, "system.ammo.max", 1);
  batch.set(weapon.uuid, "system.ammo.value", 0);
  batch.set(weapon.uuid, "system.ammo.reserve", 0);
  batch.set(weapon.uuid, "system.readied", false);
  batch.set(weapon.uuid, "system.lost", false);
}

/** A weapon with no maximum range has no limit but the fiction. */
export function validateRange({ system: { range } }: Weapon, metres: number | null): Rejection | null {
  const max = Math.max(range.max, range.max > 0 ? range.optimal : 0);
  return metres !== null && max > 0 && metres > max ? reject("attack.beyondRange", { metres, max }) : null;
}

export function getRangeModifiers({ system: { range } }: Weapon, metres: number | null): Modifier[] {
  return metres !== null && range.optimal > 0 && metres > range.optimal ? [createPenalty("range")] : [];
}

/** Whether a fighter who is still fighting could strike across this gap, with a weapon in hand or without. */
export function canReach(character: Character, metres: number | null): boolean {
  if (metres === null || isDead(character) || character.system.conditions.givenUp) return false;
  return getLongestReach(character) >= metres;
}

/** The longest reach that a fighter has, with a weapon in hand or without. */
export function getLongestReach(character: Character): number {
  return Math.max(...[null, ...listReadiedWeapons(character)].map((weapon) => getReach(character, weapon)));
}

/**
 * As `canReach`, from one token to another, with no wall or body in the way. `metres` stands in where there are none.
 */
export function canStrike(
  world: GameSnapshot,
  character: Character,
  [from, to]: readonly (string | null | undefined)[],
  metres: number | null = null,
): boolean {
  return (
    canReach(character, measureMetresBetween(world, from, to) ?? metres) &&
    !findObstructionBetween(world, from, to, { reach: getLongestReach(character) })
  );
}

/** Why an attack cannot get from one token to another, if something is in its way. */
export function validateClearLine(
  world: GameSnapshot,
  [from, to]: readonly (string | undefined)[],
  delivery: Delivery,
): Rejection | null {
  const obstruction = findObstructionBetween(world, from, to, delivery);
  return obstruction && reject(`blockedBy.${obstruction}`);
}

/** Spends ammunition. A thrown weapon that counts none is itself lost. */
export function spendAmmunition(
  batch: UpdateBatch,
  actor: string,
  id: string | null,
  rounds: number,
  thrownAt: ActorRef | null,
): void {
  const character = getPendingCharacter(batch, actor);
  const weapon = character && findWeapon(character, id);
  if (!weapon) return;
  if (weapon.system.ammo.max > 0) batch.add(weapon.uuid, "system.ammo.value", -rounds);
  else if (thrownAt) loseWeapon(batch, weapon, thrownAt.token ?? thrownAt.actor);
}
