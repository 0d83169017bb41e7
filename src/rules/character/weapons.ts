import { ARMS, type Arm } from "../body/parts";
import { isDisabled, pickWorse, type Severity } from "../body/track";
import type { ItemSnapshot } from "../../engine/workflow/snapshot";
import type { Character } from "./character";
import { createWeaponData } from "./defaults";
import type { WeaponData, Wielding } from "./types";
import { listTechnickEffects } from "./technicks";

export type Weapon = ItemSnapshot<WeaponData>;

/** The id of an improvised weapon, which lives in the actor's data and is no item. */
export const IMPROVISED = "improvised";

/** Every weapon that the fighter has, in hand or not, an improvised one included. */
export function listWeapons(character: Character): Weapon[] {
  const { improvised } = character.system;
  if (!improvised) return character.weapons;
  const { name, severity, reach } = improvised;
  const hand = ARMS.find((arm) => !isDisabled(character.body[arm])) ?? "rightArm";
  const system = { ...createWeaponData(), severity, reach, hand, readied: true };
  return [...character.weapons, { id: IMPROVISED, uuid: character.uuid, type: "weapon", name, system }];
}

export function findWeapon(character: Character, id: string | null | undefined): Weapon | null {
  return listWeapons(character).find((weapon) => weapon.id === id) ?? null;
}

export function listWieldingArms({ system }: Weapon): readonly Arm[] {
  return system.hands > 1 ? ARMS : [system.hand];
}

export function isBroken({ system: { durability } }: Weapon): boolean {
  return durability.max > 0 && durability.value <= 0;
}

/** Why the fighter cannot take this weapon in hand, if anything stops them. */
export function findUnusableReason(
  character: Character,
  weapon: Weapon,
): "weaponLost" | "weaponBroken" | "armDisabled" | null {
  if (weapon.system.lost) return "weaponLost";
  if (isBroken(weapon)) return "weaponBroken";
  return listWieldingArms(weapon).some((arm) => isDisabled(character.body[arm])) ? "armDisabled" : null;
}

export function listReadiedWeapons(character: Character): Weapon[] {
  return listWeapons(character).filter((weapon) => weapon.system.readied && !findUnusableReason(character, weapon));
}

export function canShoot({ system }: Weapon): boolean {
  return system.range.optimal > 0 && !system.tags.includes("thrown") && system.blast.shape === "none";
}

export function isLoaded({ system: { ammo } }: Weapon, rounds = 1): boolean {
  return ammo.max === 0 || ammo.value >= rounds;
}

/** The ammunition after a reload, which is unchanged when the weapon is full or the reserve is empty. */
export function reloadAmmo({ value, max, reserve }: WeaponData["ammo"]): WeaponData["ammo"] {
  const rounds = Math.max(0, Math.min(max - value, reserve ?? Infinity));
  return { value: value + rounds, max, reserve: reserve === null ? null : reserve - rounds };
}

export const EMPTY_HAND = { severity: "flesh", reach: 1 } as const;

/** A severity, raised by Technicks. */
export function getWieldedSeverity(character: Character, wielding: Wielding, base: Severity): Severity {
  return listTechnickEffects(character, "severity")
    .filter((effect) => effect.wielding === wielding)
    .reduce((worst, effect) => pickWorse(worst, effect.severity), base);
}

/** The melee reach of a weapon, or of Empty Hand for null, with Technicks. */
export function getReach(character: Character, weapon: Weapon | null): number {
  return listTechnickEffects(character, "reach")
    .filter((effect) => effect.wielding === (weapon ? "weapon" : "emptyHand"))
    .reduce((reach, effect) => reach + effect.amount, weapon?.system.reach ?? EMPTY_HAND.reach);
}

/** The character with one weapon's data changed. */
export function updateWeapon(character: Character, id: string, change: Partial<WeaponData>): Character {
  const weapons = character.weapons.map((each) =>
    each.id === id ? { ...each, system: { ...each.system, ...change } } : each,
  );
  return { ...character, weapons };
}

/** The character with a weapon picked up and readied, in an arm that works, and whatever that arm held stowed. */
export function takeInHand(character: Character, weapon: Weapon): Character {
  if (weapon.id === IMPROVISED) return character;
  const { hand: usual } = weapon.system;
  const hand = [usual, ...ARMS].find((arm) => !isDisabled(character.body[arm])) ?? usual;
  const arms = listWieldingArms({ ...weapon, system: { ...weapon.system, hand } });
  const stowed = character.weapons
    .filter((other) => other.system.readied && listWieldingArms(other).some((arm) => arms.includes(arm)))
    .reduce((each, other) => updateWeapon(each, other.id, { readied: false }), character);
  return updateWeapon(stowed, weapon.id, { readied: true, lost: false, hand });
}
