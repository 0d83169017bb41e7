import * as v from "valibot";
import { MAX_PARTS } from "../body/parts";
import { DemandSchema, MoraleResultSchema } from "../morale/roll";
import { RollResultSchema } from "../checks/request";
import { LIMITS } from "../limits";
import {
  IdSchema,
  LabelSchema,
  MetresSchema,
  PartSchema,
  RankSchema,
  SeveritySchema,
  TextSchema,
  integerSchema,
  arraySchema,
} from "../schemas";
import { DistanceSourceSchema } from "../space/distance-source";
import { ActorRefSchema } from "../targeting/actor-ref";
import { MAX_FIGHTERS, OptionSchema, FighterIndexSchema } from "./option";
import { ArtFactsSchema } from "../effects/facts";
import { StuntResultSchema } from "./stunt-result";

export const MAX_DEPTH = 3;
const MAX_DECLARATIONS = MAX_FIGHTERS * LIMITS.dice * 2;

/** A declaration's place in its Rank. */
export const DeclarationIndexSchema = integerSchema(0, MAX_DECLARATIONS);
export const BombFateSchema = v.picklist(["thrown", "feet", "none"]);
const Flag = v.optional(v.literal(true));

export const EntrantSchema = v.strictObject({
  ...ActorRefSchema.entries,
  side: FighterIndexSchema,
  /** The weapon that the roll starts from: null for Empty Hand, absent for whatever is in hand. */
  weapon: v.optional(v.nullable(IdSchema)),
  /** The bomb or ritual that this fighter is trying to finish. They cannot Counter. */
  bomb: v.optional(IdSchema),
});
export type Entrant = v.InferOutput<typeof EntrantSchema>;

const ArrivalSchema = v.strictObject({
  ...EntrantSchema.entries,
  /** The token's name, or the actor's without one. Blank for a hidden token. */
  name: LabelSchema,
  /** Was already in an open exchange, and so rolls at a penalty. */
  engaged: Flag,
});
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

/** One rolled Strike, spent: on an Option, on a Counter, or on a Counter and the Option that it generates. */
const DeclaredSchema = v.strictObject({
  by: FighterIndexSchema,
  spent: RankSchema,
  counters: v.optional(DeclarationIndexSchema),
  option: v.optional(OptionSchema),
  /** The rank of the generated Strike, used or lost. */
  generated: v.optional(RankSchema),
});
export type Declared = v.InferOutput<typeof DeclaredSchema>;

/** What became of a declaration's Option. */
const OptionResultSchema = v.strictObject({
  is: v.picklist(["landed", "countered", "failed", "struckOut", "noOption"]),
  /** Why it failed, as a rejection's id. */
  why: v.optional(IdSchema),
  /** Where a Wound fell, and how hard. */
  part: v.optional(PartSchema),
  severity: v.optional(SeveritySchema),
  soaked: Flag,
  /** An art stopped the Wound. */
  turnedAside: Flag,
  /** The name of the weapon or thing that the Option was about. */
  item: v.optional(LabelSchema),
  /** How far a move, Knockback or throw went, if something stopped it short. */
  metres: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
});
export type OptionResult = v.InferOutput<typeof OptionResultSchema>;

const Parts = v.optional(arraySchema(PartSchema, MAX_PARTS));

/** What a Rank did to one fighter, beyond the Wounds themselves. */
const FighterWoundResultSchema = v.strictObject({
  seat: FighterIndexSchema,
  disabled: Parts,
  cleaved: Parts,
  died: Flag,
  shaken: Flag,
  /** Driven into a wall after so many metres. */
  collision: v.optional(
    v.strictObject({
      /** Left out for the Torso. */
      part: v.optional(PartSchema),
      metres: MetresSchema,
      severity: SeveritySchema,
      soaked: Flag,
    }),
  ),
});
export type FighterWoundResult = v.InferOutput<typeof FighterWoundResultSchema>;

/** The GM's changes to an Option before it lands. */
export const RulingSchema = v.strictObject({
  /** Lands whatever the reach. */
  waived: v.optional(v.boolean()),
  part: v.optional(PartSchema),
  severity: v.optional(SeveritySchema),
  /** What a stunt does, whatever was proposed. Null is no harm. */
  result: v.optional(v.nullable(StuntResultSchema)),
  /** What its advantage is worth. */
  dice: v.optional(integerSchema(-LIMITS.dice, LIMITS.dice)),
});
export type Ruling = v.InferOutput<typeof RulingSchema>;

export const HashSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(64));

export const ExchangeEventSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("opened"),
    /** World time. */
    began: v.optional(v.number()),
    key: IdSchema,
    fighters: arraySchema(ArrivalSchema, LIMITS.fighters),
    ground: DistanceSourceSchema,
    how: v.optional(TextSchema),
    why: v.optional(TextSchema),
    parent: v.optional(v.strictObject({ key: IdSchema, depth: integerSchema(1, MAX_DEPTH - 1) })),
  }),
  v.strictObject({ type: v.literal("joined"), fighters: arraySchema(ArrivalSchema, LIMITS.fighters) }),
  /** An attack that would have opened an exchange with this key is fought out in this one. */
  v.strictObject({ type: v.literal("absorbed"), key: IdSchema }),
  v.strictObject({
    type: v.literal("left"),
    seat: FighterIndexSchema,
    why: v.picklist(["dead", "yielded", "removed", "gone"]),
  }),
  /** A fighter's token or weapon was deleted. */
  v.strictObject({ type: v.literal("missing"), seat: FighterIndexSchema, what: v.picklist(["token", "weapon"]) }),
  v.strictObject({
    type: v.literal("rolled"),
    seat: FighterIndexSchema,
    weapon: v.nullable(IdSchema),
    rolled: RollResultSchema,
  }),

  v.strictObject({ type: v.literal("rank"), rank: RankSchema }),
  v.strictObject({ type: v.literal("ready"), seat: FighterIndexSchema, hash: HashSchema }),
  /** With a `why`, the selection was missing or illegal, and the card says so. */
  v.strictObject({ type: v.literal("unready"), seat: FighterIndexSchema, why: v.optional(IdSchema) }),
  v.strictObject({ type: v.literal("revealed"), declared: arraySchema(DeclaredSchema, MAX_DECLARATIONS) }),
  v.strictObject({ type: v.literal("declared"), declared: DeclaredSchema }),
  v.strictObject({ type: v.literal("steppedIn"), seat: FighterIndexSchema }),
  v.strictObject({ type: v.literal("passed"), seat: FighterIndexSchema }),
  /** The Rank would kill or Cleave these Wanderers, and waits for the GM. */
  v.strictObject({ type: v.literal("grave"), seats: arraySchema(FighterIndexSchema, MAX_FIGHTERS) }),
  v.strictObject({
    type: v.literal("landed"),
    /** One for each declaration. */
    results: arraySchema(OptionResultSchema, MAX_DECLARATIONS),
    /** The stored name for each fighter's `FighterWoundResult`. */
    tolls: arraySchema(FighterWoundResultSchema, MAX_FIGHTERS),
    ground: v.optional(DistanceSourceSchema),
    /** What arts did. */
    arts: v.optional(ArtFactsSchema),
  }),
  /** What lands outside a Rank has landed: yields, Morale, and rolls that no Rank followed. */
  v.strictObject({ type: v.literal("settled") }),

  /** An art's Wound, outside any Rank, has shaken a fighter. */
  v.strictObject({ type: v.literal("shaken"), seat: FighterIndexSchema }),
  v.strictObject({ type: v.literal("aftermath") }),
  v.strictObject({ type: v.literal("moraleOwed"), seat: FighterIndexSchema, demand: DemandSchema }),
  v.strictObject({ type: v.literal("morale"), seat: FighterIndexSchema, result: MoraleResultSchema }),
  v.strictObject({ type: v.literal("bomb"), seat: FighterIndexSchema, fate: BombFateSchema }),

  v.strictObject({ type: v.picklist(["accepted", "approved", "cancelled"]) }),
  v.strictObject({ type: v.literal("paused"), on: v.boolean(), undone: Flag }),
  /** The GM goes on after these Interruptions. */
  v.strictObject({ type: v.literal("resumed"), keys: arraySchema(IdSchema, MAX_FIGHTERS) }),
  v.strictObject({ type: v.picklist(["absent", "allowed"]), seat: FighterIndexSchema, on: v.boolean() }),
  v.strictObject({ type: v.literal("adjusted"), seat: FighterIndexSchema, rank: RankSchema, by: v.picklist([1, -1]) }),
  v.strictObject({ type: v.literal("ruled"), index: DeclarationIndexSchema, ruling: RulingSchema }),
  v.strictObject({ type: v.literal("struckOut"), indexes: arraySchema(DeclarationIndexSchema, MAX_DECLARATIONS) }),
  v.strictObject({ type: v.literal("ground"), ground: DistanceSourceSchema }),
]);

export type ExchangeEvent = v.InferOutput<typeof ExchangeEventSchema>;
export type ExchangeEventOf<Type extends ExchangeEvent["type"]> = ExchangeEvent & { type: Type };
