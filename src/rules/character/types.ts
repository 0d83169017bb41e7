/** The `system` data of the main game's actors and items, as stored. The data models declare exactly these fields. */
import type { Arm, Part } from "../body/parts";
import type { Severity } from "../body/track";
import type { Rank } from "../checks/strikes";
import type { Core, Cultivation, MARTIAL_CULTIVATIONS } from "./traits";

/** The version of everything that the system stores. */
export const FORMAT = 1;

export const HEIGHTS = ["level", "steps", "spiral", "steep", "unclimbable", "ladder"] as const;
export const COVERS = ["none", "light", "heavy", "full"] as const;
export type Height = (typeof HEIGHTS)[number];
export type Cover = (typeof COVERS)[number];

/** The conditions that are simply on or off. `stunned` and `dead` add to what follows from the Wounds. */
export const SWITCHES = [
  "bleeding",
  "stunned",
  "knockedDown",
  "impaired",
  "mired",
  "offBalance",
  "braced",
  "givenUp",
  "dead",
] as const;
export type Switch = (typeof SWITCHES)[number];

export interface Conditions extends Record<Switch, boolean> {
  /** The fighter has shaken off the Stunning of a full Head, until its next Wound. */
  headCleared: boolean;
  /** Dice lost to unstable terrain, 0 to 3. */
  unstable: number;
  /** What this fighter must fight up. */
  height: Height;
  cover: Cover;
  /** The Parts that light or heavy cover hides. */
  covered: Part[];
  /** The world time, in seconds, at which an untended Cleaved Limb kills. */
  bleedsOutAt: number | null;
}

/** Stored on the fighter who is held. */
export interface Hold {
  /** The holder's actor uuid. */
  by: string;
  part: Part;
  pinned: boolean;
}

/** Something won in the fiction, which the next roll offers as dice. */
export interface Advantage {
  label: string;
  dice: number;
}

export interface Improvised {
  name: string;
  severity: Severity;
  reach: number;
}

export interface ActorData {
  format: number;
  cores: Record<Core, number>;
  cultivations: Record<Cultivation, number>;
  /** `uncapped` is the Morale that was left before a lower maximum cut it down; null when none was cut. */
  morale: { value: number; bonus: number; uncapped: number | null };
  /** In m/s; null follows Motorics. */
  movement: { base: number | null };
  /** `treated` lets the Part's Mortal Wounds heal. */
  parts: Record<Part, { wounds: Severity[]; treated: boolean }>;
  /** Days of rest that have gone toward healing the next Dire and the next Mortal Wound, and the Part that each is on. */
  rested: { dire: number; mortal: number; direPart: string; mortalPart: string };
  conditions: Conditions;
  holds: Hold[];
  advantages: Advantage[];
  /** Whatever the fighter has snatched up to fight with. */
  improvised: Improvised | null;
  biography: string;
  notes: string;
}

export const TEMPERAMENTS = ["reckless", "careful", "grappler"] as const;
export const CONTROLS = ["manual", "suggested", "automatic"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];
export type Control = (typeof CONTROLS)[number];

export interface GoonData extends ActorData {
  temperament: Temperament;
  control: Control;
  /** Fights to kill, not to subdue. */
  lethal: boolean;
  /** One line on how they fight. */
  style: string;
  /** Invented for this system, not taken from the game's text. */
  ours: boolean;
}

export interface ItemData {
  format: number;
  description: string;
  /** Invented for this system, not taken from the game's text. */
  ours: boolean;
}

/** A `max` of 0 means that it is not tracked. At 0 of more, the thing is broken. */
export interface Durability {
  value: number;
  max: number;
}

export const WEAPON_TAGS = ["polearm", "thrown", "smashing", "ritual"] as const;
export const BLAST_SHAPES = ["none", "circle", "cone", "line"] as const;
export type WeaponTag = (typeof WEAPON_TAGS)[number];
export type BlastShape = (typeof BLAST_SHAPES)[number];

export interface WeaponData extends ItemData {
  core: Core;
  cultivation: Cultivation;
  severity: Severity;
  /** What a weapon that shoots deals when swung instead. */
  clubSeverity: Severity;
  /** All distances are metres. */
  reach: number;
  hands: number;
  /** An `optimal` of 0 is a melee weapon. With a range and no `thrown` tag, it shoots. */
  range: { optimal: number; max: number };
  /** Rounds loaded, of `max`; a `max` of 0 needs none. Reloading draws on `reserve`, which null leaves uncounted. */
  ammo: { value: number; max: number; reserve: number | null };
  /** 0 unless automatic. */
  burst: number;
  /** `radius` is the whole extent, and `fringe` the width of its outer band. Wounds are at the weapon's severity. */
  blast: { shape: BlastShape; radius: number; fringe: number; core: Core; cultivation: Cultivation; demand: number };
  tags: WeaponTag[];
  durability: Durability;
  readied: boolean;
  /** The arm that wields it; a two-handed weapon needs both. */
  hand: Arm;
  /** Dropped, thrown or knocked away, until it is picked up. */
  lost: boolean;
}

export interface ArmorData extends ItemData {
  worn: boolean;
  soak: Record<Part, number>;
  /** Soak used up, until repaired. */
  spent: Record<Part, number>;
}

/** A Sect's Cultivation. */
export interface SectData extends ItemData {
  rating: number;
  standsInFor: (typeof MARTIAL_CULTIVATIONS)[number];
}

export interface GearData extends ItemData {
  quantity: number;
  durability: Durability;
  smashing: boolean;
}

/** Each kind of Technick effect, with the fields that it reads. */
export const TECHNICK_EFFECTS = {
  /** Adds `amount` Strikes of `rank`. */
  extraStrike: ["check", "rank", "amount"],
  /** Raises up to `amount` Strikes of `rank` by one step. */
  upgradeStrike: ["check", "rank", "amount"],
  /** Offers another Core or Cultivation for the Check. */
  core: ["check", "core"],
  cultivation: ["check", "cultivation"],
  /** Wounds are at least this severe. */
  severity: ["wielding", "severity"],
  /** Adds `amount` metres of reach. */
  reach: ["wielding", "amount"],
  /** `amount` points on `part`, or on every Part. */
  soak: ["part", "amount"],
  /** May turn a shot at this fighter into an exchange. */
  meetShot: [],
} as const;
export type TechnickEffectType = keyof typeof TECHNICK_EFFECTS;

export const TECHNICK_CHECKS = ["melee", "shoot", "dodge"] as const;
export const WIELDINGS = ["emptyHand", "weapon"] as const;
export type Wielding = (typeof WIELDINGS)[number];

export interface TechnickEffect {
  type: TechnickEffectType;
  check: (typeof TECHNICK_CHECKS)[number];
  rank: Rank;
  amount: number;
  core: Core;
  cultivation: Cultivation;
  wielding: Wielding;
  severity: Severity;
  part: Part | "all";
}

export interface TechnickData extends ItemData {
  active: boolean;
  effects: TechnickEffect[];
  /** Soak used up, until repaired. */
  spent: Record<Part, number>;
}
