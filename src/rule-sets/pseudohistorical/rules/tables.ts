/** The rule set's numbers and tables. */
import type { GameSnapshot } from "../../../api/toolkit/rules";

export const RULE_SET = "pseudohistorical";

/** The defaults of the world settings. */
export const NUMBERS = {
  /** The widest gap between two melee rolls that Downs nobody, and the narrowest that leaves the winner unhurt. */
  evenGap: 4,
  routGap: 7,
  /** What a d20 must reach. */
  hit: 16,
  down: 10,
  dead: 10,
  save: 10,
  perInjury: 2,
  perArmorClass: 2,
  perSkillStep: 1,
  /** For the longer reach, and for a lead of `reachLead` or more. */
  reach: 1,
  longReach: 2,
  reachLead: 3,
};
export type PseudoSettings = typeof NUMBERS;

export function getPseudoSettings({ rules }: GameSnapshot): PseudoSettings {
  return { ...NUMBERS, ...rules.numbers?.[RULE_SET] };
}

/** By d12. A Flesh Wound is no Injury of its own, but a roll on the Go Down table. */
export const INJURY_TABLE = [
  "battered",
  "battered",
  "concussed",
  "damagedWeapon",
  "damagedArmor",
  "injuredArm",
  "injuredLeg",
  "crackedRibs",
  "bleedingOut",
  "scar",
  "fleshWound",
  "fleshWound",
] as const;

export const GO_DOWN_TABLE = [
  "lostFingers",
  "maimedArm",
  "maimedLeg",
  "heavyBleeding",
  "brokenArm",
  "brokenLeg",
  "destroyedArm",
  "destroyedLeg",
  "brokenRibs",
  "lostEye",
  "crackedSkull",
  "greatScar",
] as const;

export const INJURIES = [
  "battered",
  "concussed",
  "injuredArm",
  "injuredLeg",
  "crackedRibs",
  "bleedingOut",
  "scar",
  ...GO_DOWN_TABLE,
] as const;
export type InjuryKind = (typeof INJURIES)[number];

/** A Go Down result does at least what the milder injury to the same part does. */
export const ARM_INJURIES = ["injuredArm", "maimedArm", "brokenArm", "destroyedArm"] as const;
export const LEG_INJURIES = ["injuredLeg", "maimedLeg", "brokenLeg", "destroyedLeg"] as const;
export const RIB_INJURIES = ["crackedRibs", "brokenRibs"] as const;
export const HEAD_INJURIES = ["concussed", "crackedSkull"] as const;

/** Each needs a d6 of at least its place in this list. */
export const STUNTS = ["outmaneuver", "parry", "aim", "disarm", "opening", "mercy"] as const;
