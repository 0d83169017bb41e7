/** What is added to each roll. */
import { armorOf, handsOn, shieldOf } from "./arms";
import { HANDS, suffers, type Fighter, type Skill, type Weapon } from "./fighter";
import type { Numbers } from "./tables";

/** By id. Those of 0 do not apply. */
export type Modifiers = Record<string, number>;

/** Those that apply, and their sum with the face `rolled`. */
export function summed(all: Modifiers, rolled = 0): { modifiers: Modifiers; total: number } {
  const applying = Object.entries(all).filter(([, value]) => value);
  return { modifiers: Object.fromEntries(applying), total: applying.reduce((sum, [, value]) => sum + value, rolled) };
}

export function skillWith({ system }: Fighter, weapon: Weapon | undefined): number {
  const skill: Skill = weapon?.system.skill ?? "unarmed";
  return system.skills[skill];
}

/** To a melee roll or a shot. What is not held in one hand or the other is used with the better. */
export function combatModifiers(fighter: Fighter, weapon: Weapon | undefined, numbers: Numbers): Modifiers {
  const { injuries, opening } = fighter.system;
  const injured = HANDS.filter((hand) => suffers(fighter, "injuredArm", hand));
  const used = weapon ? handsOn(weapon) : [];
  const hindered = used.length > 0 ? used.some((hand) => injured.includes(hand)) : injured.length === HANDS.length;
  return {
    skill: skillWith(fighter, weapon) * numbers.perSkillStep,
    opening,
    damagedWeapon: weapon?.system.damage ? -1 : 0,
    injuredArm: hindered ? -2 : 0,
    injuredLeg: suffers(fighter, "injuredLeg") ? -2 : 0,
    lasting: injuries.reduce((sum, { modifier }) => sum + modifier, 0),
  };
}

/** The longer weapon has the advantage, and in a grapple the shorter. */
export function reachBonus(
  own: Weapon | undefined,
  other: Weapon | undefined,
  grappling: boolean,
  numbers: Numbers,
): number {
  const lead = ((own?.system.reach ?? 0) - (other?.system.reach ?? 0)) * (grappling ? -1 : 1);
  if (lead <= 0) return 0;
  return lead >= numbers.reachLead ? numbers.longReach : numbers.reach;
}

/** To the roll of someone who has gone Down. */
export function deathModifiers({ system }: Fighter, numbers: Numbers): Modifiers {
  return { injuries: system.injuries.length * numbers.perInjury };
}

/** To an injury check, where higher is worse. Damaged armour is one class weaker. */
export function injuryModifiers(fighter: Fighter, numbers: Numbers): Modifiers {
  const { armorClass = 0, damage = 0 } = armorOf(fighter)?.system ?? {};
  return {
    ...deathModifiers(fighter, numbers),
    armor: Math.min(0, damage - armorClass) * numbers.perArmorClass,
    shield: shieldOf(fighter) ? -2 : 0,
    crackedRibs: suffers(fighter, "crackedRibs") ? 2 : 0,
  };
}
