import { isDead, type Character } from "../character/character";
import { drafted, loseWeapon } from "../character/harm";
import { armsFor, isLoaded, reachWith, readiedWeapons, weaponOf, whyUnusable, type Weapon } from "../character/weapons";
import { penalty, type Modifier } from "../checks/modifiers";
import type { Draft } from "../procedure/draft";
import { refuse, type Refusal } from "../procedure/procedure";

/** Why this fighter cannot use the weapon now, with `rounds` of its ammunition. Null is Empty Hand. */
export function whyNotWield(character: Character, weapon: Weapon | null, rounds: number): Refusal | null {
  if (isDead(character)) return refuse("attack.attackerDead");
  if (!weapon) return null;
  const unusable = whyUnusable(character, weapon);
  if (unusable) return refuse(`attack.${unusable}`);
  const held = armsFor(weapon).some((arm) => character.system.holds.some(({ part }) => part === arm));
  if (held) return refuse("attack.armControlled");
  if (isLoaded(weapon, rounds)) return null;
  return refuse("attack.noAmmunition", { needed: rounds, loaded: weapon.system.ammo.value });
}

/** An attack that waits for a roll has not yet paid, but the `promised` rounds, or the thrown weapon itself, are gone. */
export function whyPromised(weapon: Weapon, rounds: number, promised: number, thrown: boolean): Refusal | null {
  const isGone = weapon.system.ammo.max === 0 ? thrown && promised > 0 : !isLoaded(weapon, rounds + promised);
  return isGone ? refuse("sword.promised") : null;
}

/** A bomb that has gone off cannot be picked up. One that counted no ammunition is left as 0 of 1, with no reserve. */
export function expendBomb(draft: Draft, actor: string, id: string, thrown: boolean): void {
  const character = drafted(draft, actor);
  const weapon = character && weaponOf(character, id);
  if (!weapon || !thrown || weapon.system.ammo.max > 0) return expend(draft, actor, id, 1, thrown);
  draft.set(weapon.uuid, "system.ammo.max", 1);
  draft.set(weapon.uuid, "system.ammo.value", 0);
  draft.set(weapon.uuid, "system.ammo.reserve", 0);
  draft.set(weapon.uuid, "system.readied", false);
  draft.set(weapon.uuid, "system.lost", false);
}

/** A weapon with no maximum range has no limit but the fiction. */
export function whyTooFar({ system: { range } }: Weapon, metres: number | null): Refusal | null {
  const max = Math.max(range.max, range.max > 0 ? range.optimal : 0);
  return metres !== null && max > 0 && metres > max ? refuse("attack.beyondRange", { metres, max }) : null;
}

export function rangePenalty({ system: { range } }: Weapon, metres: number | null): Modifier[] {
  return metres !== null && range.optimal > 0 && metres > range.optimal ? [penalty("range")] : [];
}

/** Whether a fighter who is still fighting could strike across this gap, with a weapon in hand or without. */
export function canReach(character: Character, metres: number | null): boolean {
  if (metres === null || isDead(character) || character.system.conditions.givenUp) return false;
  return [null, ...readiedWeapons(character)].some((weapon) => reachWith(character, weapon) >= metres);
}

/** Spends ammunition. A thrown weapon that counts none is itself lost. */
export function expend(draft: Draft, actor: string, id: string | null, rounds: number, thrown: boolean): void {
  const character = drafted(draft, actor);
  const weapon = character && weaponOf(character, id);
  if (!weapon) return;
  if (weapon.system.ammo.max > 0) draft.add(weapon.uuid, "system.ammo.value", -rounds);
  else if (thrown) loseWeapon(draft, weapon);
}
