/** What Units, champions and Charms store. */
import { formatShape, shapes as shape } from "../../../api/toolkit/rules";

export const RULE_SET = "heavenly-weapons";
export const UNIT = "heavenlyUnit";
export const CHAMPION = "heavenlyChampion";
export const CHARM = "heavenlyCharm";

/** In the order of the sheet. */
export const RATINGS = ["magnitude", "training", "equipment", "spirit", "flexibility", "communication"] as const;
export const AVERAGES = ["dexterity", "skill", "resources", "valor", "rate"] as const;
export const COMMAND = ["wits", "war", "manipulation", "charisma"] as const;
export const TRAITS = ["strength", "dexterity", "stamina", "melee", "dodge", "essence", ...COMMAND] as const;
export const ARMS = ["speed", "accuracy", "damage", "defense", "rate", "armor"] as const;

const forceFields = {
  format: formatShape,
  /** Health levels lost. */
  damage: shape.integer(0),
  /** How many Ox-Bodies are taken as two −1 levels, and as a −1 and two −2. Each of the rest is a −0. */
  oxBody: shape.objectOf(["ones", "twos"] as const, shape.integer(0, 0, 10)),
  /** The attacks of its latest action in a battle, by their run's key, so that Rate outlasts their cards. */
  attacks: shape.array(shape.object({ actionId: shape.text(), runKey: shape.text() })),
  biography: shape.html(),
};

export const unitShape = shape.object({
  ...forceFields,
  ratings: shape.object({
    communication: shape.integer(3, 1, 20),
    ...shape.objectOf(["training", "equipment", "spirit"] as const, shape.integer(2, -5, 20)).fields,
    flexibility: shape.integer(2, 1, 10),
    magnitude: shape.integer(1, 0, 9),
  }),
  troops: shape.object({
    count: shape.integer(10, 1, 10_000),
    ...shape.objectOf(AVERAGES, shape.number(2, { min: 0, max: 10 })).fields,
  }),
  unbreakable: shape.boolean(),
  /** The Storyteller has lifted the cap on the Spirit of unbreakable troops. */
  overruled: shape.boolean(),
  /** A champion's uuid, or blank. */
  commander: shape.text(),
  /** The mortal who leads when no champion does. */
  officer: shape.objectOf(COMMAND, shape.integer(2, 0, 10)),
});
export type UnitData = shape.Infer<typeof unitShape>;
export type Ratings = UnitData["ratings"];

const declarationShape = shape.object({
  /** The action that it lasts for, as `getTurn` names it. Null outside a battle. */
  actionId: shape.nullable(shape.text()),
  charms: shape.array(
    shape.object({ id: shape.text(), name: shape.text(), combo: shape.text(), scene: shape.boolean() }),
  ),
  surcharge: shape.integer(0),
});
export type DeclaredCharms = shape.Infer<typeof declarationShape>;

export const championShape = shape.object({
  ...forceFields,
  exalted: shape.boolean(),
  traits: shape.object({
    ...shape.objectOf(TRAITS, shape.integer(2, 0, 10)).fields,
    essence: shape.integer(1, 0, 10),
  }),
  arms: shape.object({
    speed: shape.integer(5, 1, 20),
    ...shape.objectOf(["accuracy", "damage", "defense"] as const, shape.integer(0, -5, 30)).fields,
    rate: shape.integer(2, 1, 10),
    armor: shape.integer(0, 0, 30),
  }),
  oxBodies: shape.integer(0, 0, 10),
  motes: shape.objectOf(["value", "max"] as const, shape.integer(0, 0, 999)),
  /** The latest declaration, first. It is a list so that undoing an older one leaves it in place, with no conflict. */
  declarations: shape.array(declarationShape),
});
export type ChampionData = shape.Infer<typeof championShape>;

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

export const charmShape = shape.object({
  format: formatShape,
  cost: shape.integer(1),
  duration: shape.choice(DURATIONS, "instant"),
  effect: shape.choice(EFFECT_IDS, "dice"),
  amount: shape.integer(1, 1, 20),
  /** Charms that share this name are one Combo. */
  combo: shape.text(),
  description: shape.html(),
});
export type CharmData = shape.Infer<typeof charmShape>;

/**
 * The Combat stores only the hour at which its next battle begins: players cannot write one, so a run has the ticks.
 */
export const battleShape = shape.object({ format: formatShape, hour: shape.integer(6, 0, 23) });
