/**
 * Commit Tremendous Violence: Body is Physique, Agility Motorics, Violence Beast Shrine, Finesse Hand-Eye Coordination.
 */
import {
  canShoot,
  getRating,
  isRanged,
  type Character,
  type Core,
  type Cultivation,
  type RollConfig,
  type Weapon,
} from "../../../api/toolkit/rules";

export const CLASS_TRAITS = {
  lightMelee: ["physique", "beastShrine"],
  heavyMelee: ["physique", "beastShrine"],
  lightRanged: ["motorics", "handEyeCoordination"],
  heavyRanged: ["physique", "handEyeCoordination"],
} as const satisfies Record<string, [Core, Cultivation]>;
export type WeaponClass = keyof typeof CLASS_TRAITS;

/** The classes that a weapon can be used in, its usual one first. Heavy is whatever takes two hands. */
export function listWeaponClasses(weapon: Weapon | null): WeaponClass[] {
  const weight = weapon && weapon.system.hands > 1 ? "heavy" : "light";
  if (!weapon || !isRanged(weapon)) return [`${weight}Melee`];
  const both = [`${weight}Melee`, `${weight}Ranged`] as const;
  return canShoot(weapon) ? both.toReversed() : [...both];
}

/** The class's own Cultivation and the martial arts that stand in for it, the strongest first. */
export function listFittingCultivations(character: Character, weaponClass: WeaponClass): string[] {
  const [, usual] = CLASS_TRAITS[weaponClass];
  const arts = character.sects.filter(({ system }) => system.standsInFor === usual).map(({ id }) => id);
  return [usual, ...arts].sort((a, b) => getRating(character, b) - getRating(character, a));
}

/** An `art` that does not fit the class gives way to the strongest that does. */
export function buildViolenceRollConfig(
  character: Character,
  weapon: string | null,
  weaponClass: WeaponClass,
  art?: string,
): RollConfig {
  const arts = listFittingCultivations(character, weaponClass);
  const cultivation = arts.find((each) => each === art) ?? arts[0] ?? null;
  return { core: CLASS_TRAITS[weaponClass][0], cultivation, weapon, extra: [] };
}
