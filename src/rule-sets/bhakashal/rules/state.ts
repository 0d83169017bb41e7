/** What the two kinds of card store. An event holds the fields of the state that it changes. */
import * as v from "valibot";
import { ParticipantSchema } from "../../../rules/targeting/actor-ref";

export const DEED = "bhakashalDeed";
export const SEGMENTS = "bhakashalSegments";

const [int, text, flag] = [v.number(), v.string(), v.boolean()];
const [ints, texts] = [v.array(int), v.array(text)];
const owed = v.array(v.object({ actor: text, points: int }));

export const MODES = ["attack", "cast", "save", "fall", "reaction"] as const;

/** One roll. Seats are places in the deed's `parties`. */
const LineSchema = v.object({
  kind: v.picklist([...MODES, "corrode"]),
  seat: int,
  /** The seat that is attacked. */
  at: int,
  label: text,
  /** The id of the weapon, or of the item that saves. */
  item: text,
  /** The weapon's use, or "stray". */
  use: text,
  modifiers: v.array(v.object({ key: text, value: int })),
  /** What a save must reach, or a casting roll not pass. */
  need: int,
  /** The size of each die: an attack's d20, and then its damage. */
  dice: ints,
  faces: ints,
  /** Added to the damage dice. */
  plus: int,
  /** HP spent on the roll, on the damage, and by the target on AC. */
  luck: v.object({ roll: int, damage: int, ac: int }),
  /** The critical effect that is picked, and those on offer. */
  effect: text,
  effects: texts,
  /** The d6 for where a stray shot hits. */
  location: int,
});
export type RollLine = v.InferOutput<typeof LineSchema>;

const VigourSchema = v.object({ hp: int, cards: int, rope: int });
export type Vigour = v.InferOutput<typeof VigourSchema>;

const HarmSchema = v.object({
  seat: int,
  what: v.picklist(["hurt", "fell", "dismounted", "bound", "tooLarge", "rope"]),
  /** Damage; for "dismounted", the d2 for the side on which they fall. */
  points: int,
  before: VigourSchema,
  after: VigourSchema,
});
export type HpLoss = v.InferOutput<typeof HarmSchema>;

const DeedSchema = v.object({
  mode: v.picklist(MODES),
  /** Whoever acts, and then their targets. After a shot's target come those in its line of fire. */
  parties: v.array(ParticipantSchema),
  title: text,
  /** The spell's effect, or "spoiled". */
  spell: text,
  tags: texts,
  /** The key of its fight, its time there, and the `start` of the plan that it carries out. */
  fight: text,
  tick: int,
  turn: v.nullable(int),
  lines: v.array(LineSchema),
  /** Rollers may spend luck, and then those whom they hit. */
  step: v.picklist(["roll", "rollers", "targets", "land", "done"]),
  asked: ints,
  /** The GM has had it finished with nobody asked. */
  hurried: flag,
  owed,
  harms: v.array(HarmSchema),
});
export type Deed = v.InferOutput<typeof DeedSchema>;
export const DeedEventSchema = v.partial(DeedSchema);

/** One fighter's action. A tick counts segments from the start of the first round. */
const PlanSchema = v.object({
  actor: text,
  round: int,
  /** The tick before the first segment of the round in which it was declared. */
  start: int,
  /** A weapon's or spell's id; blank for any other action. */
  item: text,
  target: text,
  text,
  speed: int,
  /** 0 until it is rolled. */
  face: int,
  luck: int,
  charge: v.nullable(v.object({ since: int, feet: int })),
  held: flag,
  passed: flag,
  lost: flag,
  running: flag,
  woods: flag,
  /** The tick at which they last said that they leave melee. */
  left: v.nullable(int),
});
export type DeclaredAction = v.InferOutput<typeof PlanSchema>;

const FightSchema = v.object({
  key: text,
  combat: text,
  /** For the party and then their foes: the chance in 6 of being surprised, and the d6. */
  surprise: v.array(v.object({ odds: int, face: int, surprised: flag })),
  feet: int,
  /** Round 0 is the surprise round. In segment 0 actions are declared. */
  round: int,
  segment: int,
  /** An event holds only those that change. */
  plans: v.array(PlanSchema),
  /** Where each token stood as the segment began, and which foes were within its reach. */
  spots: v.array(v.object({ actor: text, x: int, y: int, near: texts })),
  /** How many foes had fallen when the GM last ruled on morale. */
  fallen: int,
  owed,
  /** World time that has yet to pass; null once the step has landed. */
  seconds: v.nullable(int),
  over: flag,
});
export type Fight = v.InferOutput<typeof FightSchema>;
/** An undo may return to an event that is `calm`: one after which nothing is left to land. */
export const FightEventSchema = v.partial(v.object({ ...FightSchema.entries, calm: flag }));
export type FightEvent = v.InferOutput<typeof FightEventSchema>;
