import * as v from "valibot";
import { Demand } from "../character/morale";
import { LIMITS } from "../limits";
import { Id, RankSchema, Text, listOf } from "../schemas";
import { GroundSchema } from "../space/ground";
import { BombFate, EntrantSchema, Hash, Index, RulingSchema } from "./events";
import { MAX_SEATS, OptionSchema, Seat } from "./option";

const Entrants = v.pipe(listOf(EntrantSchema, MAX_SEATS), v.nonEmpty());

export const StartSchema = v.strictObject({
  /** The first is whoever starts it, and the sender must own them. An Interruption may start with them alone. */
  fighters: Entrants,
  ground: GroundSchema,
  how: v.optional(Text),
  why: v.optional(Text),
  /** The key of the exchange that this one interrupts. */
  interrupts: v.optional(Id),
});
export type ExchangeStart = v.InferOutput<typeof StartSchema>;

/** The text that Ready seals is this, as JSON. */
export const SelectionSchema = listOf(OptionSchema, LIMITS.dice * 2);

/** What whoever owns the seat's fighter may send. */
const SeatIntentSchema = v.variant("type", [
  /** An interrupter names their targets, or thinks better of it. */
  v.strictObject({ type: v.literal("target"), seat: v.literal(0), fighters: Entrants }),
  v.strictObject({ type: v.literal("withdraw"), seat: v.literal(0) }),
  v.strictObject({ type: v.literal("ready"), seat: Seat, hash: Hash }),
  /** `chooseAgain` is for a seal that cannot be opened: unlike `unready` it works once all are in, and the card says so. */
  v.strictObject({ type: v.picklist(["unready", "chooseAgain", "yield", "declineMorale", "return"]), seat: Seat }),
  v.strictObject({ type: v.literal("commit"), seat: Seat, option: OptionSchema }),
  v.strictObject({
    type: v.literal("counter"),
    seat: Seat,
    index: Index,
    with: RankSchema,
    /** What the generated Strike buys. Without it, that Strike is lost. */
    option: v.optional(OptionSchema),
  }),
  /** `seen` is the number of declarations that the sender had on screen. */
  v.strictObject({ type: v.literal("pass"), seat: Seat, seen: Index }),
]);
export type SeatIntent = v.InferOutput<typeof SeatIntentSchema>;

const GmIntentSchema = v.variant("type", [
  /**
   * `accept` lets every suggested goon play out this Rank, or the Morale Checks. `approve` lands a grave Rank.
   * `resume` ends a pause or goes on after an Interruption. `end` skips to the aftermath, and `cancel` skips that too.
   */
  v.strictObject({ type: v.picklist(["accept", "approve", "pause", "resume", "end", "cancel"]) }),
  /** After `goOnWithout`, the fighter rolls, holds and passes by themselves, until their owner sends `return`. */
  v.strictObject({ type: v.picklist(["goOnWithout", "remove", "waiveMorale"]), fighter: Seat }),
  /** Lifts what the source says only "generally": polearms, held Torsos, bracing and cover. */
  v.strictObject({ type: v.literal("allow"), fighter: Seat, on: v.boolean() }),
  v.strictObject({ type: v.literal("adjust"), fighter: Seat, rank: RankSchema, by: v.picklist([1, -1]) }),
  v.strictObject({ type: v.literal("rule"), index: Index, ruling: RulingSchema }),
  /** Takes back a declaration and all that answers it, and returns their Strikes. */
  v.strictObject({ type: v.literal("strikeOut"), index: Index }),
  v.strictObject({ type: v.literal("setGround"), ground: GroundSchema }),
  /** Calls for a Morale Check once the Ranks are over, or changes the Demand of the one that is owed. */
  v.strictObject({ type: v.literal("callMorale"), fighter: Seat, demand: Demand }),
  v.strictObject({ type: v.literal("decideBomb"), fighter: Seat, fate: BombFate }),
]);
export type GmIntent = v.InferOutput<typeof GmIntentSchema>;

export const IntentSchema = v.variant("type", [
  SeatIntentSchema,
  GmIntentSchema,
  v.strictObject({ type: v.literal("join"), entrant: EntrantSchema }),
  /** An attack by or on someone who is in this exchange. Its fighters are as they would be for a start. */
  v.strictObject({ type: v.literal("attack"), fighters: Entrants }),
  /** Calls off an exchange that the world's clock has left behind. */
  v.strictObject({ type: v.literal("abandon"), seat: Seat }),
]);
export type ExchangeIntent = v.InferOutput<typeof IntentSchema>;
