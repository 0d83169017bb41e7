/**
 * The stored `system` data of the main game's actors and items. To add a field, add one line to its shape here: the
 * type, the blank value and the data model all follow from it.
 */
import { FORMAT } from "../../engine/format";
import { MAX_PARTS, MAX_PART_PENALTY, MAX_PART_WEIGHT, HUMANOID_PARTS, ROLES } from "../body/parts";
import { ARMOR_SLOTS, PLAN_IDS } from "../body/plans";
import { HEALTH_LEVELS, MAX_HEALTH_LEVELS, SEVERITIES } from "../body/track";
import { RANKS } from "../strikes/strikes";
import { LIMITS } from "../limits";
import * as shape from "../shapes";
import { ART_LIMITS, MAX_SIDHI, artShape, flameShape, markShape } from "./art-shape";
import { coinsShape, goodsShape, growthShape } from "./campaign-shape";
import { CORES, CULTIVATIONS, MARTIAL_CULTIVATIONS, MAX_CORE, MAX_CULTIVATION } from "./traits";

export { FORMAT };
export const formatShape = shape.integer(FORMAT, 0, 9999);

export const MAX_COUNT = 9999;
export const MAX_UNSTABLE = 3;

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

function metres(initial = 0): shape.Shape<number> {
  return shape.number(initial, { min: 0, max: LIMITS.metres });
}

const conditionsShape = shape.object({
  ...shape.objectOf(SWITCHES, shape.boolean()).fields,
  /** The fighter has shaken off the Stunning of a full Head, until its next Wound. */
  headCleared: shape.boolean(),
  /** Dice lost to unstable terrain. */
  unstable: shape.integer(0, 0, MAX_UNSTABLE),
  /** What this fighter must fight up. */
  height: shape.choice(HEIGHTS, "level"),
  cover: shape.choice(COVERS, "none"),
  /** The Parts that light or heavy cover hides. */
  covered: shape.array(shape.text("torso"), MAX_PARTS),
  /** The world time, in seconds, at which an untended Cleaved Limb kills. */
  bleedsOutAt: shape.nullable(shape.number(0, {})),
});
export type Conditions = shape.Infer<typeof conditionsShape>;

const holdShape = shape.object({
  /** The holder's actor uuid. */
  by: shape.text(),
  part: shape.text("torso"),
  pinned: shape.boolean(),
});
/** Stored on the fighter who is held. */
export type Hold = shape.Infer<typeof holdShape>;

export const advantageShape = shape.object({
  label: shape.text(),
  dice: shape.integer(1, -LIMITS.dice, LIMITS.dice),
});
/** Something won in the fiction, which the next roll offers as dice. */
export type Advantage = shape.Infer<typeof advantageShape>;

export const improvisedShape = shape.object({
  name: shape.text(),
  severity: shape.choice(SEVERITIES, "dire"),
  reach: metres(1),
});
export type Improvised = shape.Infer<typeof improvisedShape>;

const partShape = shape.object({
  wounds: shape.array(shape.choice(SEVERITIES, "flesh"), MAX_HEALTH_LEVELS),
  /** Lets the Part's Mortal Wounds heal. */
  treated: shape.boolean(),
});

export const planPartShape = shape.object({
  id: shape.text(),
  role: shape.choice(ROLES, "core"),
  levels: shape.integer(HEALTH_LEVELS, 1, MAX_HEALTH_LEVELS),
  strike: shape.choice(RANKS, "minor"),
  penalty: shape.integer(1, 0, MAX_PART_PENALTY),
  weight: shape.integer(1, 1, MAX_PART_WEIGHT),
  vital: shape.boolean(),
});

export const actorShape = shape.object({
  format: formatShape,
  cores: shape.objectOf(CORES, shape.integer(1, 0, MAX_CORE)),
  cultivations: shape.objectOf(CULTIVATIONS, shape.integer(0, 0, MAX_CULTIVATION)),
  morale: shape.object({
    value: shape.integer(1),
    bonus: shape.integer(0, -99),
    /** The Morale that was left before a lower maximum cut it down; null when none was cut. */
    uncapped: shape.nullable(shape.number(0, { min: 0, integer: true })),
    /** How much of the Morale that Active Effects add to `value` has been spent since the last rest. */
    extraSpent: shape.integer(0),
  }),
  sidhi: shape.integer(0, 0, MAX_SIDHI),
  flame: flameShape,
  /** Marks, and the timers of conditions. */
  marks: shape.array(markShape),
  movement: shape.object({
    /** In m/s; null follows Motorics. */
    base: shape.nullable(metres()),
  }),
  plan: shape.choice(PLAN_IDS, "humanoid"),
  /** The Parts of the plan `custom`. */
  customPlan: shape.array(planPartShape, MAX_PARTS),
  /** A Part of the plan that has no entry is unhurt. An entry for a Part that the plan lacks is ignored. */
  parts: shape.record(partShape, HUMANOID_PARTS),
  /** Where changes of plan have moved the Wounds of earlier Parts, so that an undo finds them. */
  movedParts: shape.array(shape.object({ from: shape.text(), to: shape.text() })),
  /** Days of rest toward healing the next Dire and the next Mortal Wound, and the Part that each is on. */
  rested: shape.object({
    dire: shape.integer(0),
    mortal: shape.integer(0, 0, 999),
    direPart: shape.text(),
    mortalPart: shape.text(),
  }),
  conditions: conditionsShape,
  holds: shape.array(holdShape),
  advantages: shape.array(advantageShape),
  /** Whatever the fighter has snatched up to fight with. */
  improvised: shape.nullable(improvisedShape),
  purse: coinsShape,
  ...growthShape.fields,
  biography: shape.html(),
  notes: shape.html(),
});
export type ActorData = shape.Infer<typeof actorShape>;

export const TEMPERAMENTS = ["reckless", "careful", "grappler"] as const;
export const SKILLS = ["rabble", "trained", "master"] as const;
export const CONTROLS = ["manual", "suggested", "automatic"] as const;
/** At a failed Morale Check, or, for a mook, at so much hurt with no roll. */
export const GIVING_UP = ["morale", "wound", "dire", "twoDire", "disabled"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];
export type Skill = (typeof SKILLS)[number];
export type Control = (typeof CONTROLS)[number];

export const goonShape = shape.object({
  ...actorShape.fields,
  temperament: shape.choice(TEMPERAMENTS, "reckless"),
  skill: shape.choice(SKILLS, "trained"),
  control: shape.choice(CONTROLS, "suggested"),
  givesUp: shape.choice(GIVING_UP, "morale"),
  /** Fights to kill, not to subdue. */
  lethal: shape.boolean(),
  /** One line on how they fight. */
  style: shape.text(),
  /** Invented for this system, not taken from the game's text. */
  ours: shape.boolean(),
});
export type GoonData = shape.Infer<typeof goonShape>;

export const stashShape = shape.object({ format: formatShape, purse: coinsShape });

/** What every item has. */
export const itemShape = shape.object({
  format: formatShape,
  description: shape.html(),
  /** Invented for this system, not taken from the game's text. */
  ours: shape.boolean(),
});
export type ItemData = shape.Infer<typeof itemShape>;

const countShape = shape.integer(0, 0, MAX_COUNT);
/** By the Parts of the fighter who has the item. */
const spentSoakShape = shape.record(shape.integer(0), HUMANOID_PARTS);

const durabilityShape = shape.object({ value: countShape, max: countShape });
/** A `max` of 0 means that it is not tracked. Otherwise the item is Broken at a `value` of 0. */
export type Durability = shape.Infer<typeof durabilityShape>;

export const WEAPON_TAGS = ["polearm", "thrown", "smashing", "ritual"] as const;
export const BLAST_SHAPES = ["none", "circle", "cone", "line"] as const;
export type WeaponTag = (typeof WEAPON_TAGS)[number];
export type BlastShape = (typeof BLAST_SHAPES)[number];

export const weaponShape = shape.object({
  ...itemShape.fields,
  ...goodsShape.fields,
  core: shape.choice(CORES, "physique"),
  cultivation: shape.choice(CULTIVATIONS, "beastShrine"),
  severity: shape.choice(SEVERITIES, "dire"),
  /** What a weapon that shoots deals when swung instead. */
  clubSeverity: shape.choice(SEVERITIES, "dire"),
  reach: metres(1),
  hands: shape.integer(1, 1, 2),
  /** An `optimal` of 0 is a melee weapon. With a range and no `thrown` tag, it shoots. */
  range: shape.object({ optimal: metres(), max: metres() }),
  /** Rounds loaded, of `max`; a `max` of 0 needs none. Reloading draws on `reserve`, which null leaves uncounted. */
  ammo: shape.object({ value: countShape, max: countShape, reserve: shape.nullable(countShape) }),
  /** The kind of rounds that it takes. Reloading draws on gear of this kind once the reserve is empty. */
  ammunition: shape.text(),
  /** 0 unless automatic. */
  burst: shape.integer(0, 0, LIMITS.dice),
  /** Its Wounds are at the weapon's severity. */
  blast: shape.object({
    shape: shape.choice(BLAST_SHAPES, "none"),
    /** The whole extent. */
    radius: metres(),
    /** The width of the outer band. */
    fringe: metres(),
    core: shape.choice(CORES, "wits"),
    cultivation: shape.choice(CULTIVATIONS, "thewsAndSinews"),
    demand: shape.integer(2),
  }),
  tags: shape.array(shape.choice(WEAPON_TAGS, "thrown"), WEAPON_TAGS.length),
  durability: durabilityShape,
  readied: shape.boolean(),
  /** The Part that wields it, or that a natural weapon belongs to. */
  hand: shape.text("rightArm"),
  /** The second arm on a two-handed weapon. Blank is the arm opposite `hand`. */
  offHand: shape.text(),
  /** Fangs, claws or a built-in gun: always ready while its Part works, and never dropped, thrown or taken. */
  natural: shape.boolean(),
  /** Dropped, thrown or knocked away, until it is picked up. */
  lost: shape.boolean(),
  /** Whom a lost weapon was thrown at, and lies beside: their token's uuid, or with no token their own. */
  thrownAt: shape.text(),
});
export type WeaponData = shape.Infer<typeof weaponShape>;

export const armorShape = shape.object({
  ...itemShape.fields,
  ...goodsShape.fields,
  worn: shape.boolean(true),
  soak: shape.objectOf(ARMOR_SLOTS, shape.integer(0)),
  /** Soak used up, until repaired. */
  spent: spentSoakShape,
});
export type ArmorData = shape.Infer<typeof armorShape>;

export const sectShape = shape.object({
  ...itemShape.fields,
  /** What its arts name as their `sect`. It stays the same when the name is translated. */
  key: shape.text(),
  /** The uuids of the weapons that it teaches. */
  weapons: shape.array(shape.text()),
  rating: shape.integer(1, 0, MAX_CULTIVATION),
  standsInFor: shape.choice(MARTIAL_CULTIVATIONS, "beastShrine"),
});
/** A Sect's Cultivation. */
export type SectData = shape.Infer<typeof sectShape>;

export const gearShape = shape.object({
  ...itemShape.fields,
  ...goodsShape.fields,
  quantity: shape.integer(1, 0, MAX_COUNT),
  durability: durabilityShape,
  smashing: shape.boolean(),
  /** The kind of rounds that it is, one for each of `quantity`. */
  ammunition: shape.text(),
  /** What using up one does, as the results of an art. */
  then: shape.array(shape.json(), ART_LIMITS.results),
});
export type GearData = shape.Infer<typeof gearShape>;

export const WIELDINGS = ["emptyHand", "weapon"] as const;
export type Wielding = (typeof WIELDINGS)[number];

export const technickShape = shape.object({
  ...itemShape.fields,
  ...artShape.fields,
  active: shape.boolean(true),
  /** Soak used up, until repaired. */
  spent: spentSoakShape,
});
export type TechnickData = shape.Infer<typeof technickShape>;
