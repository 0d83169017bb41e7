/** The states of the two workflows, an action and a fight, and the schemas of the parts that their events store. */
import * as v from "valibot";
import { type RunKind, ParticipantSchema } from "../../../api/toolkit/rules";
import { CRITICAL_CONDITIONS, SPELL_EFFECTS } from "./shapes";

export const ACTION: RunKind<Action> = "bhakashalDeed";
export const SEGMENTS: RunKind<Fight> = "bhakashalSegments";

export const MODES = ["attack", "cast", "save", "fall", "reaction"] as const;
/** The dice are rolled, the rollers may spend luck, those whom they hit may, and then it lands. */
export const STEPS = ["roll", "rollers", "targets", "land", "done"] as const;
export const LUCK_USES = ["roll", "damage", "ac"] as const;

export const LuckCostSchema = v.object({ actor: v.string(), points: v.number() });
export type LuckCost = v.InferOutput<typeof LuckCostSchema>;

export const ModifiersSchema = v.array(v.object({ key: v.string(), value: v.number() }));
export type Modifiers = v.InferOutput<typeof ModifiersSchema>;

/** What a critical does, as it was when the attack was made. With only a name, it is the GM's to apply. */
const CriticalSchema = v.object({
  name: v.string(),
  maximizes: v.optional(v.boolean()),
  extraDamage: v.optional(v.number()),
  dismounts: v.optional(v.boolean()),
  condition: v.optional(v.picklist(CRITICAL_CONDITIONS)),
  lasts: v.optional(v.number()),
});
export type Critical = v.InferOutput<typeof CriticalSchema>;

/** One roll. `roller` and `target` are indices into the action's participants. */
export const RollLineSchema = v.object({
  kind: v.picklist([...MODES, "corrode"]),
  roller: v.number(),
  modifiers: ModifiersSchema,
  /** The size of each die: an attack's d20, and then its damage. */
  dice: v.array(v.number()),
  /** Null until they are rolled. */
  faces: v.nullable(v.array(v.number())),
  /** HP spent on the roll, on the damage, and by the target on AC. */
  luck: v.object({ roll: v.number(), damage: v.number(), ac: v.number() }),
  /** The weapon, or the item that saves. */
  item: v.optional(v.object({ id: v.string(), name: v.string() })),
  /** What a save must reach, or a casting roll not pass. */
  need: v.optional(v.number()),
  target: v.optional(v.number()),
  /** The weapon's use, or "stray". */
  use: v.optional(v.string()),
  /** Added to the damage dice. */
  plus: v.optional(v.number()),
  /** The criticals on offer, and the name of the one that is picked or made up. */
  criticals: v.optional(v.array(CriticalSchema)),
  critical: v.optional(v.string()),
  /** The d6 for where a stray shot hits. */
  location: v.optional(v.number()),
});
export type RollLine = v.InferOutput<typeof RollLineSchema>;

export const LineOutcomeSchema = v.object({
  total: v.number(),
  /** An attack's row of the table or a reaction's, from 0; otherwise 1 for success. */
  tier: v.number(),
  damage: v.number(),
  /** A rear claw for which the front claws have no grip. */
  idle: v.boolean(),
});
export type LineOutcome = v.InferOutput<typeof LineOutcomeSchema>;

export const VitalsSchema = v.object({ hp: v.number(), cards: v.number(), rope: v.number() });
export type Vitals = v.InferOutput<typeof VitalsSchema>;

/** One thing that an action did to a participant. */
export const ResultSchema = v.object({
  participant: v.number(),
  what: v.picklist([
    "hurt",
    "fell",
    "dismounted",
    "bound",
    "tooLarge",
    "rope",
    "impaired",
    "knockedDown",
    "stunned",
    "disarmed",
  ]),
  /** Damage, to them or to their rope. */
  points: v.optional(v.number()),
  /** The d2 for the side on which a rider falls. */
  side: v.optional(v.number()),
  /** The name of a dropped weapon. */
  weapon: v.optional(v.string()),
  before: VitalsSchema,
  after: VitalsSchema,
});
export type Result = v.InferOutput<typeof ResultSchema>;

/** What is settled when an action opens. */
export const ActionSetupSchema = v.object({
  key: v.string(),
  mode: v.picklist(MODES),
  /** Whoever acts, and then their targets. After a shot's target come those in its line of fire. */
  participants: v.array(ParticipantSchema),
  tags: v.array(v.string()),
  lines: v.array(RollLineSchema),
  /** The spell's name, the kind of save, or the height of the fall. */
  subject: v.optional(v.string()),
  spell: v.optional(v.object({ effect: v.picklist(SPELL_EFFECTS), rounds: v.number(), spoiled: v.boolean() })),
  /** For each of those in the line of fire, the situation of a stray shot at them. */
  strayModifiers: v.optional(v.array(ModifiersSchema)),
  /** The key of its fight, its time there, and the `start` of the plan that it carries out, if it uses one up. */
  timing: v.optional(v.object({ fight: v.string(), tick: v.number(), turn: v.nullable(v.number()) })),
});
export type ActionSetup = v.InferOutput<typeof ActionSetupSchema>;

/** One attack, spell, save, fall or reaction. */
export interface Action extends ActionSetup {
  step: (typeof STEPS)[number];
  /** The participants whose answer the step waits for. */
  asked: number[];
  /** The GM has had it finished with nobody asked. */
  forced: boolean;
  luckOwed: LuckCost[];
  /** What each line came to when the action landed. */
  outcomes: (LineOutcome | null)[] | null;
  results: Result[];
}

/** One fighter's action in a round. A tick counts segments from the start of the first round. */
export const PlanSchema = v.object({
  actor: v.string(),
  round: v.number(),
  /** The tick before the first segment of the round in which it was declared. */
  start: v.number(),
  /** A weapon's or spell's id. Any other action has none, and may have `text`. */
  item: v.nullable(v.string()),
  text: v.string(),
  target: v.nullable(v.string()),
  speed: v.number(),
  /** The initiative die, once it is rolled, and the luck spent on it. */
  face: v.nullable(v.number()),
  luck: v.number(),
  /** Set by a change after the roll, which may not bring the action any sooner. */
  notBefore: v.nullable(v.number()),
  charge: v.nullable(v.object({ since: v.number(), feet: v.number() })),
  held: v.boolean(),
  passed: v.boolean(),
  lost: v.boolean(),
  running: v.boolean(),
  woods: v.boolean(),
  /** The tick at which they last said that they leave melee. */
  left: v.nullable(v.number()),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

/** For the party and then their foes: the chance in 6 of being surprised, and the d6 if there was any. */
export const SurpriseSchema = v.array(
  v.object({ odds: v.number(), face: v.nullable(v.number()), surprised: v.boolean() }),
);

/** Where each token stood as a segment began, and which foes were within its reach. */
export const PositionsSchema = v.array(
  v.object({ actor: v.string(), x: v.number(), y: v.number(), near: v.array(v.string()) }),
);

export interface Fight {
  key: string;
  combat: string;
  surprise: v.InferOutput<typeof SurpriseSchema>;
  /** The encounter distance. */
  feet: number;
  /** Round 0 is the surprise round. In segment 0 actions are declared. */
  round: number;
  segment: number;
  plans: Plan[];
  positions: v.InferOutput<typeof PositionsSchema>;
  /** How many foes had fallen when the GM last ruled on morale. */
  fallen: number;
  luckOwed: LuckCost[];
  /** World time that has yet to pass; null once the step has landed. */
  seconds: number | null;
  over: boolean;
}
