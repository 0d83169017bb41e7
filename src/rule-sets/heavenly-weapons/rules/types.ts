/** What Units, champions and Charms store. */

export const RULE_SET = "heavenly-weapons";
export const UNIT = "heavenlyUnit";
export const CHAMPION = "heavenlyChampion";
export const CHARM = "heavenlyCharm";

export const RATINGS = ["communication", "training", "equipment", "spirit", "flexibility", "magnitude"] as const;
export const AVERAGES = ["dexterity", "skill", "resources", "valor", "rate"] as const;
export const COMMAND = ["wits", "war", "manipulation", "charisma"] as const;
export const TRAITS = ["strength", "dexterity", "stamina", "melee", "dodge", "essence", ...COMMAND] as const;
export const ARMS = ["speed", "accuracy", "damage", "defense", "rate", "armor"] as const;

export type Ratings = Record<(typeof RATINGS)[number], number>;
export type CommandRatings = Record<(typeof COMMAND)[number], number>;

export interface ForceData {
  format: number;
  /** Health levels lost. */
  damage: number;
  /** How many Ox-Bodies are taken as two −1 levels, and as a −1 and two −2. Each of the rest is a −0. */
  oxBody: { ones: number; twos: number };
  biography: string;
}

export interface UnitData extends ForceData {
  ratings: Ratings;
  troops: Record<(typeof AVERAGES)[number] | "count", number>;
  unbreakable: boolean;
  /** The Storyteller has lifted the cap on the Spirit of unbreakable troops. */
  overruled: boolean;
  /** A champion's uuid, or blank. */
  commander: string;
  /** The mortal who leads when no champion does. */
  officer: CommandRatings;
}

export interface ChampionData extends ForceData {
  exalted: boolean;
  traits: Record<(typeof TRAITS)[number], number>;
  arms: Record<(typeof ARMS)[number], number>;
  oxBodies: number;
  motes: { value: number; max: number };
}

/** Each effect, and the step of an attack in which it is used. */
export const EFFECTS = {
  dice: "roll",
  successes: "press",
  double: "press",
  damage: "press",
  dv: "guard",
  poise: "guard",
  steady: "guard",
  perfect: "guard",
  soak: "guard",
} as const;
export type CharmEffect = keyof typeof EFFECTS;
export const EFFECT_IDS = Object.keys(EFFECTS) as CharmEffect[];
export const DURATIONS = ["instant", "action", "scene"] as const;

export interface CharmData {
  format: number;
  cost: number;
  duration: (typeof DURATIONS)[number];
  effect: CharmEffect;
  amount: number;
  /** Charms that share this name are one Combo. */
  combo: string;
  description: string;
}
