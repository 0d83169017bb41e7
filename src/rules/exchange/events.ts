import * as v from "valibot";
import { PARTS } from "../body/parts";
import { Demand, MoraleResultSchema } from "../character/morale";
import { RolledSchema } from "../checks/request";
import { LIMITS } from "../limits";
import { Id, Label, Metres, PartSchema, RankSchema, SeveritySchema, Text, integer, listOf } from "../schemas";
import { GroundSchema } from "../space/ground";
import { MAX_SEATS, OptionSchema, Seat } from "./option";

export const MAX_DEPTH = 3;
const MAX_DECLARATIONS = MAX_SEATS * LIMITS.dice * 2;

/** A declaration's place in its Rank. */
export const Index = integer(0, MAX_DECLARATIONS);
export const BombFate = v.picklist(["thrown", "feet", "none"]);
const Flag = v.optional(v.literal(true));

export const EntrantSchema = v.strictObject({
  actor: Id,
  token: v.optional(Id),
  side: Seat,
  /** The weapon that the roll starts from: null for Empty Hand, absent for whatever is in hand. */
  weapon: v.optional(v.nullable(Id)),
  /** The bomb or ritual that this fighter is trying to finish. They cannot Counter. */
  bomb: v.optional(Id),
});
export type Entrant = v.InferOutput<typeof EntrantSchema>;

const ArrivalSchema = v.strictObject({
  ...EntrantSchema.entries,
  /** The token's name, or the actor's without one. Blank for a hidden token. */
  name: Label,
  /** Was already in an open exchange, and so rolls at a penalty. */
  engaged: Flag,
});
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

/** One rolled Strike, spent: on an Option, on a Counter, or on a Counter and the Option that it generates. */
const DeclaredSchema = v.strictObject({
  by: Seat,
  spent: RankSchema,
  counters: v.optional(Index),
  option: v.optional(OptionSchema),
  /** The rank of the generated Strike, used or lost. */
  generated: v.optional(RankSchema),
});
export type Declared = v.InferOutput<typeof DeclaredSchema>;

/** What became of a declaration's Option. */
const ResultSchema = v.strictObject({
  is: v.picklist(["landed", "countered", "failed", "struckOut", "noOption"]),
  /** Why it failed, as a refusal's id. */
  why: v.optional(Id),
  /** Where a Wound fell, and how hard. */
  part: v.optional(PartSchema),
  severity: v.optional(SeveritySchema),
  soaked: Flag,
  /** The name of the weapon or thing that the Option was about. */
  item: v.optional(Label),
  /** How far a move, Knockback or throw went, if something stopped it short. */
  metres: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
});
export type Result = v.InferOutput<typeof ResultSchema>;

const Parts = v.optional(listOf(PartSchema, PARTS.length));

/** What a Rank did to one fighter, beyond the Wounds themselves. */
const TollSchema = v.strictObject({
  seat: Seat,
  disabled: Parts,
  cleaved: Parts,
  died: Flag,
  shaken: Flag,
  /** Driven into a wall after so many metres. */
  collision: v.optional(v.strictObject({ metres: Metres, severity: SeveritySchema, soaked: Flag })),
});
export type Toll = v.InferOutput<typeof TollSchema>;

/** The GM's changes to an Option before it lands. */
export const RulingSchema = v.strictObject({
  /** Lands whatever the reach. */
  waived: v.optional(v.boolean()),
  part: v.optional(PartSchema),
  severity: v.optional(SeveritySchema),
  /** What its advantage is worth. */
  dice: v.optional(integer(-LIMITS.dice, LIMITS.dice)),
});
export type Ruling = v.InferOutput<typeof RulingSchema>;

export const Hash = v.pipe(v.string(), v.minLength(1), v.maxLength(64));

export const EventSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("opened"),
    /** World time. */
    began: v.optional(v.number()),
    key: Id,
    fighters: listOf(ArrivalSchema, LIMITS.fighters),
    ground: GroundSchema,
    how: v.optional(Text),
    why: v.optional(Text),
    parent: v.optional(v.strictObject({ key: Id, depth: integer(1, MAX_DEPTH - 1) })),
  }),
  v.strictObject({ type: v.literal("joined"), fighters: listOf(ArrivalSchema, LIMITS.fighters) }),
  v.strictObject({ type: v.literal("left"), seat: Seat, why: v.picklist(["dead", "yielded", "removed", "gone"]) }),
  /** A fighter's token or weapon was deleted. */
  v.strictObject({ type: v.literal("missing"), seat: Seat, what: v.picklist(["token", "weapon"]) }),
  v.strictObject({ type: v.literal("rolled"), seat: Seat, weapon: v.nullable(Id), rolled: RolledSchema }),

  v.strictObject({ type: v.literal("rank"), rank: RankSchema }),
  v.strictObject({ type: v.literal("ready"), seat: Seat, hash: Hash }),
  /** With a `why`, the selection was missing or illegal, and the card says so. */
  v.strictObject({ type: v.literal("unready"), seat: Seat, why: v.optional(Id) }),
  v.strictObject({ type: v.literal("revealed"), declared: listOf(DeclaredSchema, MAX_DECLARATIONS) }),
  v.strictObject({ type: v.literal("declared"), declared: DeclaredSchema }),
  v.strictObject({ type: v.literal("passed"), seat: Seat }),
  /** The Rank would kill or Cleave these Wanderers, and waits for the GM. */
  v.strictObject({ type: v.literal("grave"), seats: listOf(Seat, MAX_SEATS) }),
  v.strictObject({
    type: v.literal("landed"),
    /** One for each declaration. */
    results: listOf(ResultSchema, MAX_DECLARATIONS),
    tolls: listOf(TollSchema, MAX_SEATS),
    ground: v.optional(GroundSchema),
  }),
  /** What lands outside a Rank has landed: yields, Morale, and rolls that no Rank followed. */
  v.strictObject({ type: v.literal("settled") }),

  v.strictObject({ type: v.literal("aftermath") }),
  v.strictObject({ type: v.literal("moraleOwed"), seat: Seat, demand: Demand }),
  v.strictObject({ type: v.literal("morale"), seat: Seat, result: MoraleResultSchema }),
  v.strictObject({ type: v.literal("bomb"), seat: Seat, fate: BombFate }),

  v.strictObject({ type: v.picklist(["accepted", "approved", "cancelled"]) }),
  v.strictObject({ type: v.literal("paused"), on: v.boolean(), undone: Flag }),
  /** The GM goes on after these Interruptions. */
  v.strictObject({ type: v.literal("resumed"), keys: listOf(Id, MAX_SEATS) }),
  v.strictObject({ type: v.picklist(["absent", "allowed"]), seat: Seat, on: v.boolean() }),
  v.strictObject({ type: v.literal("adjusted"), seat: Seat, rank: RankSchema, by: v.picklist([1, -1]) }),
  v.strictObject({ type: v.literal("ruled"), index: Index, ruling: RulingSchema }),
  v.strictObject({ type: v.literal("struckOut"), indexes: listOf(Index, MAX_DECLARATIONS) }),
  v.strictObject({ type: v.literal("ground"), ground: GroundSchema }),
]);

export type ExchangeEvent = v.InferOutput<typeof EventSchema>;
export type EventOf<Type extends ExchangeEvent["type"]> = ExchangeEvent & { type: Type };
