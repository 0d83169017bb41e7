import { isPartDisabled, listUsableArms } from "../body/body";
import { listParts, type Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { pickWorse, type Severity } from "../body/track";
import { compact, uniq } from "es-toolkit";
import type { ItemSnapshot } from "../../engine/workflow/snapshot";
import { cachePerObject } from "../cache";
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
  const hand = listUsableArms(character)[0] ?? "rightArm";
  const system = { ...createWeaponData(), severity, reach, hand, readied: true };
  return [...character.weapons, { id: IMPROVISED, uuid: character.uuid, type: "weapon", name, system }];
}

export function findWeapon(character: Character, id: string | null | undefined): Weapon | null {
  return listWeapons(character).find((weapon) => weapon.id === id) ?? null;
}

/** The Parts that wield a weapon. Fewer than it needs, on a body with too few arms. */
export function listWieldingParts({ plan }: Character, { system }: Weapon): Part[] {
  const hand = getNearestPart(plan, system.hand).id;
  if (system.natural) return [hand];
  const arms = listParts(plan, "arm");
  if (system.hands === 1 && arms.includes(hand)) return [hand];
  const place = Math.max(0, arms.indexOf(hand));
  const opposite = arms[place % 2 === 0 ? place + 1 : place - 1];
  const preferred = [arms[place], system.offHand, opposite, ...arms];
  return uniq(compact(preferred).filter((arm) => arms.includes(arm))).slice(0, system.hands);
}

/** The arms that work and hold no item but this one. */
export function listFreeArms(character: Character, weapon: Weapon): Part[] {
  const busy = listReadiedWeapons(character)
    .filter(({ id, system }) => id !== weapon.id && id !== IMPROVISED && !system.natural)
    .flatMap((other) => listWieldingParts(character, other));
  return listUsableArms(character).filter((arm) => !busy.includes(arm));
}

export function isBroken({ system: { durability } }: Weapon): boolean {
  return durability.max > 0 && durability.value <= 0;
}

/** Why the fighter cannot take this weapon in hand, if anything stops them. */
export function findUnusableReason(
  character: Character,
  weapon: Weapon,
): "weaponLost" | "weaponBroken" | "armDisabled" | "noPartToWield" | null {
  const { natural, lost, hands } = weapon.system;
  if (lost && !natural) return "weaponLost";
  if (isBroken(weapon)) return "weaponBroken";
  const parts = listWieldingParts(character, weapon);
  if (parts.some((part) => isPartDisabled(character, part))) return natural ? "noPartToWield" : "armDisabled";
  return natural || parts.length === hands ? null : "noPartToWield";
}

export const listReadiedWeapons = cachePerObject((character: Character): readonly Weapon[] =>
  listWeapons(character).filter(
    (weapon) => (weapon.system.readied || weapon.system.natural) && !findUnusableReason(character, weapon),
  ),
);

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
  if (weapon.id === IMPROVISED || weapon.system.natural) return character;
  const usual = listWieldingParts(character, weapon).filter((arm) => !isPartDisabled(character, arm));
  const [hand = weapon.system.hand, second = ""] = uniq([
    ...usual,
    ...listFreeArms(character, weapon),
    ...listUsableArms(character),
  ]);
  const keepsGrip = weapon.system.hands === 1 || usual.includes(second) || !second;
  const grip = { hand, offHand: keepsGrip ? weapon.system.offHand : second };
  const arms = listWieldingParts(character, { ...weapon, system: { ...weapon.system, ...grip } });
  const stowed = character.weapons
    .filter(({ system }) => system.readied && !system.natural)
    .filter((other) => listWieldingParts(character, other).some((arm) => arms.includes(arm)))
    .reduce((each, other) => updateWeapon(each, other.id, { readied: false }), character);
  return updateWeapon(stowed, weapon.id, { readied: true, lost: false, thrownAt: "", ...grip });
}
