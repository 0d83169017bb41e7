/** What fighters and their items store. Lengths are in feet, and times are world time in seconds. */
import { formatShape, shape } from "../../../api/toolkit/rules";

export const RULE_SET = "bhakashal";
export const FIGHTER = "bhakashalFighter";
export const WEAPON = "bhakashalWeapon";
export const SPELL = "bhakashalSpell";
export const GEAR = "bhakashalGear";
export const CRITICAL = "bhakashalCritical";

export const ARMORS = ["none", "light", "metal"] as const;
export const SAVES = ["death", "petrification", "wand", "breath", "spell"] as const;
/** In the order of a routine. A rake is a rear claw. */
export const NATURAL_USES = ["claw", "bite", "rake"] as const;
export const USES = ["melee", "missile", ...NATURAL_USES] as const;
export const METALS = ["none", "hard", "soft"] as const;
export const SPELL_EFFECTS = ["none", "corrode", "bind"] as const;
export const CARDS = ["jack", "queen", "king", "ace"] as const;
/** Each is also the id of a token status. `impaired` is blindness. */
export const CONDITIONS = ["impaired", "knockedDown", "stunned", "held", "down"] as const;
export const CRITICAL_CONDITIONS = ["none", "impaired", "knockedDown", "stunned", "disarmed"] as const;

export const MIN_HP = -999;
const signedShape = shape.integer(0, -99);
const feetShape = shape.integer(0, 0, 9999);
const anyNumberShape = shape.number(0, {});
/** A spell's measure: a fixed part, and a part for each of its caster's levels. */
const scaledShape = shape.object({ base: feetShape, perLevel: feetShape });

/** A spell or a critical's condition that lasts until the clock reaches `until`. */
const ongoingShape = shape.object({
  kind: shape.choice(["spell", "disarmed", ...CONDITIONS], "spell"),
  /** The name of the spell, or of the dropped weapon. */
  label: shape.text(),
  /** The key of the action that caused it. */
  by: shape.text(),
  /** The id of the dropped weapon. */
  item: shape.nullable(shape.text()),
  until: shape.nullable(anyNumberShape),
});

/** Something that a fighter did or suffered lately. The fight reads it here, so that it outlasts the chat log. */
const logEntryShape = shape.object({
  kind: shape.choice(["acted", "freeAttack", "hurt", "hindered"], "acted"),
  /** The keys of the action and of its fight. */
  by: shape.text(),
  fight: shape.text(),
  tick: anyNumberShape,
  /** Of `acted`: the `start` of the plan that was carried out. */
  turn: shape.nullable(anyNumberShape),
  /** Of `freeAttack`: an actor's uuid. */
  target: shape.nullable(shape.text()),
  /** Of `hurt` and `hindered`. */
  before: shape.nullable(shape.objectOf(["hp", "cards", "rope"] as const, anyNumberShape)),
});

export const fighterShape = shape.object({
  format: formatShape,
  level: shape.integer(1),
  hp: shape.object({ value: shape.integer(8, MIN_HP, 999), max: shape.integer(8, 1, 999) }),
  /** Read it through `countExhaustionCards`. */
  cards: shape.integer(0, 0, CARDS.length),
  ac: shape.integer(10, -99),
  armor: shape.choice(ARMORS, "none"),
  /** Their AC once their armour is ruined. */
  bareAc: shape.integer(10, -99),
  move: shape.integer(12),
  saves: shape.objectOf(SAVES, shape.integer(16)),
  casting: shape.integer(0, 0, 100),
  charisma: signedShape,
  /** An actor's uuid. */
  mount: shape.text(),
  mounted: shape.boolean(),
  /** How far a rider falls from their back. */
  height: shape.integer(0),
  large: shape.boolean(),
  /** The HP of the rope that binds them; 0 when they are free. */
  rope: shape.integer(0, 0, 999),
  /** The uuids of all whom that rope binds, and when its spell ends. */
  ropeBinds: shape.array(shape.text()),
  ropeUntil: shape.nullable(anyNumberShape),
  /** Those that a user or an Active Effect has switched on. The timed ones are in `ongoing`. */
  conditions: shape.objectOf(CONDITIONS, shape.boolean()),
  ongoing: shape.array(ongoingShape),
  fightLog: shape.array(logEntryShape),
  dead: shape.boolean(),
  biography: shape.html(),
});

const equipmentShape = shape.object({
  format: formatShape,
  metal: shape.choice(METALS, "hard"),
  /** Its magical plus, and 1 for each further power. */
  magic: shape.integer(0),
  ruined: shape.boolean(),
  description: shape.html(),
});

export const gearShape = shape.object({ ...equipmentShape.fields, isArmor: shape.boolean() });

export const weaponShape = shape.object({
  ...equipmentShape.fields,
  use: shape.choice(USES, "melee"),
  /** How many times it strikes in a routine. */
  count: shape.integer(1, 1, 8),
  speed: shape.integer(3),
  bonus: signedShape,
  length: shape.integer(3),
  damage: shape.object({ dice: shape.integer(1, 0, 12), faces: shape.integer(6, 2, 100), plus: signedShape }),
  range: shape.objectOf(["short", "medium", "long"] as const, feetShape),
  against: shape.objectOf(ARMORS, signedShape),
  /** The names of its criticals, between commas. */
  criticals: shape.text(),
});

export const spellShape = shape.object({
  format: formatShape,
  level: shape.integer(1),
  /** In segments. */
  time: shape.integer(1),
  /** A range of 0 is the table's to judge, a radius of 0 is no area, and 0 rounds is instantaneous. */
  reach: scaledShape,
  radius: scaledShape,
  rounds: scaledShape,
  components: shape.text(),
  effect: shape.choice(SPELL_EFFECTS, "none"),
  description: shape.html(),
});

export const criticalShape = shape.object({
  format: formatShape,
  maximizes: shape.boolean(),
  extraDamage: shape.integer(0),
  dismounts: shape.boolean(),
  condition: shape.choice(CRITICAL_CONDITIONS, "none"),
  /** How long the condition lasts, counting the present round. At 0 it lasts until someone ends it. */
  lasts: shape.integer(2),
  description: shape.html(),
});

export type Condition = (typeof CONDITIONS)[number];
export type Ongoing = shape.Infer<typeof ongoingShape>;
export type LogEntry = shape.Infer<typeof logEntryShape>;
export type FighterData = shape.Infer<typeof fighterShape>;
export type EquipmentData = shape.Infer<typeof equipmentShape>;
export type GearData = shape.Infer<typeof gearShape>;
export type WeaponData = shape.Infer<typeof weaponShape>;
export type SpellData = shape.Infer<typeof spellShape>;
export type CriticalData = shape.Infer<typeof criticalShape>;
