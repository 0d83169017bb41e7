/** What is added to each roll. */
import { sumBy } from "es-toolkit";
import { findWornArmor, listHandsUsed, findShield } from "./arms";
import { HANDS, isSlowed, suffers, type PseudoFighter, type Skill, type PseudoWeapon } from "./fighter";
import { ARM_INJURIES, RIB_INJURIES, type PseudoSettings } from "./tables";

/** By id. Those of 0 do not apply. */
export type Modifiers = Record<string, number>;

/** Those that apply, and their sum with the face `rolled`. */
export function totalModifiers(all: Modifiers, rolled = 0): { modifiers: Modifiers; total: number } {
  const applying = Object.entries(all).filter(([, value]) => value);
  return { modifiers: Object.fromEntries(applying), total: rolled + sumBy(applying, ([, value]) => value) };
}

export function getWeaponSkill({ system }: PseudoFighter, weapon: PseudoWeapon | undefined): number {
  const skill: Skill = weapon?.system.skill ?? "unarmed";
  return system.skills[skill];
}

/** To a melee roll or a shot. What is not held in one hand or the other is used with the better. */
export function getCombatModifiers(
  fighter: PseudoFighter,
  weapon: PseudoWeapon | undefined,
  settings: PseudoSettings,
): Modifiers {
  const { injuries, opening } = fighter.system;
  const injured = HANDS.filter((hand) => suffers(fighter, ARM_INJURIES, hand));
  const used = weapon ? listHandsUsed(weapon) : [];
  const hindered = used.length > 0 ? used.some((hand) => injured.includes(hand)) : injured.length === HANDS.length;
  return {
    skill: getWeaponSkill(fighter, weapon) * settings.perSkillStep,
    opening,
    damagedWeapon: weapon?.system.damage ? -1 : 0,
    injuredArm: hindered ? -2 : 0,
    injuredLeg: isSlowed(fighter) ? -2 : 0,
    lasting: sumBy(injuries, ({ modifier }) => modifier),
  };
}

/** The longer weapon has the advantage, and in a grapple the shorter. */
export function getReachBonus(
  own: PseudoWeapon | undefined,
  other: PseudoWeapon | undefined,
  grappling: boolean,
  settings: PseudoSettings,
): number {
  const lead = ((own?.system.reach ?? 0) - (other?.system.reach ?? 0)) * (grappling ? -1 : 1);
  if (lead <= 0) return 0;
  return lead >= settings.reachLead ? settings.longReach : settings.reach;
}

/** To the roll of someone who has gone Down. */
export function getDeathModifiers({ system }: PseudoFighter, settings: PseudoSettings): Modifiers {
  return { injuries: system.injuries.length * settings.perInjury };
}

/** To an injury check, where higher is worse. Damaged armour is one class weaker. */
export function getInjuryModifiers(fighter: PseudoFighter, settings: PseudoSettings): Modifiers {
  const { armorClass = 0, damage = 0 } = findWornArmor(fighter)?.system ?? {};
  return {
    ...getDeathModifiers(fighter, settings),
    armor: Math.min(0, damage - armorClass) * settings.perArmorClass,
    shield: findShield(fighter) ? -2 : 0,
    crackedRibs: suffers(fighter, RIB_INJURIES) ? 2 : 0,
  };
}
