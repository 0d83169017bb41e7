import * as v from "valibot";
import { DemandSchema } from "../morale/roll";
import { LIMITS } from "../limits";
import { IdSchema, RankSchema, TextSchema, arraySchema } from "../schemas";
import { DistanceSourceSchema } from "../space/distance-source";
import { BombFateSchema, EntrantSchema, HashSchema, DeclarationIndexSchema, RulingSchema } from "./events";
import { MAX_FIGHTERS, OptionSchema, FighterIndexSchema } from "./option";
import type { ReactionCommand } from "../reactions/state";

const EntrantsSchema = v.pipe(arraySchema(EntrantSchema, MAX_FIGHTERS), v.nonEmpty());

export const ExchangeStartSchema = v.strictObject({
  /** The first is whoever starts it, and the sender must own them. An Interruption may start with them alone. */
  fighters: EntrantsSchema,
  ground: DistanceSourceSchema,
  how: v.optional(TextSchema),
  why: v.optional(TextSchema),
  /** The key of the exchange that this one interrupts. */
  interrupts: v.optional(IdSchema),
});
export type ExchangeStart = v.InferOutput<typeof ExchangeStartSchema>;

/** The text that Ready seals is this, as JSON. */
export const SelectionSchema = arraySchema(OptionSchema, LIMITS.dice * 2);

/** What whoever owns the seat's fighter may send. */
const FighterCommandSchema = v.variant("type", [
  /** An interrupter names their targets, or thinks better of it. */
  v.strictObject({ type: v.literal("target"), seat: v.literal(0), fighters: EntrantsSchema }),
  v.strictObject({ type: v.literal("withdraw"), seat: v.literal(0) }),
  v.strictObject({ type: v.literal("ready"), seat: FighterIndexSchema, hash: HashSchema }),
  /**
   * `chooseAgain` is for a seal that cannot be opened: unlike `unready` it works once all are in, and the card says so.
   */
  v.strictObject({
    type: v.picklist(["unready", "chooseAgain", "yield", "declineMorale", "return"]),
    seat: FighterIndexSchema,
  }),
  v.strictObject({ type: v.literal("commit"), seat: FighterIndexSchema, option: OptionSchema }),
  v.strictObject({
    type: v.literal("counter"),
    seat: FighterIndexSchema,
    index: DeclarationIndexSchema,
    with: RankSchema,
    /** What the generated Strike buys. Without it, that Strike is lost. */
    option: v.optional(OptionSchema),
    /** The id of an art to use with it, or null to turn them all down. Without it, they are offered afterwards. */
    art: v.optional(v.nullable(IdSchema)),
  }),
  /** Makes the Flurry wait for a fighter who could Counter only an ally. */
  v.strictObject({ type: v.literal("stepIn"), seat: FighterIndexSchema }),
  /** `seen` is the number of declarations that the sender had on screen. */
  v.strictObject({ type: v.literal("pass"), seat: FighterIndexSchema, seen: DeclarationIndexSchema }),
]);
export type FighterCommand = v.InferOutput<typeof FighterCommandSchema>;

const GmCommandSchema = v.variant("type", [
  /**
   * `accept` lets every suggested goon play out this Rank, or the Morale Checks. `approve` lands a grave Rank.
   * `resume` ends a pause or goes on after an Interruption. `end` skips to the aftermath, and `cancel` skips that too.
   */
  v.strictObject({ type: v.picklist(["accept", "approve", "pause", "resume", "end", "cancel"]) }),
  /** After `goOnWithout`, the fighter rolls, holds and passes by themselves, until their owner sends `return`. */
  v.strictObject({ type: v.picklist(["goOnWithout", "remove", "waiveMorale"]), fighter: FighterIndexSchema }),
  /** Lifts what the source says only "generally": polearms, held Torsos, bracing and cover. */
  v.strictObject({ type: v.literal("allow"), fighter: FighterIndexSchema, on: v.boolean() }),
  v.strictObject({ type: v.literal("adjust"), fighter: FighterIndexSchema, rank: RankSchema, by: v.picklist([1, -1]) }),
  v.strictObject({ type: v.literal("rule"), index: DeclarationIndexSchema, ruling: RulingSchema }),
  /** Takes back a declaration and all that answers it, and returns their Strikes. */
  v.strictObject({ type: v.literal("strikeOut"), index: DeclarationIndexSchema }),
  v.strictObject({ type: v.literal("setGround"), ground: DistanceSourceSchema }),
  /** Calls for a Morale Check once the Ranks are over, or changes the Demand of the one that is owed. */
  v.strictObject({ type: v.literal("callMorale"), fighter: FighterIndexSchema, demand: DemandSchema }),
  v.strictObject({ type: v.literal("decideBomb"), fighter: FighterIndexSchema, fate: BombFateSchema }),
]);
export type GmCommand = v.InferOutput<typeof GmCommandSchema>;

export const ExchangeCommandSchema = v.variant("type", [
  FighterCommandSchema,
  GmCommandSchema,
  v.strictObject({ type: v.literal("join"), entrant: EntrantSchema }),
  /** An attack by or on someone who is in this exchange. Its fighters are as they would be for a start. */
  v.strictObject({ type: v.literal("attack"), fighters: EntrantsSchema, key: v.optional(IdSchema) }),
  /** Calls off an exchange that the world's clock has left behind. */
  v.strictObject({ type: v.literal("abandon"), seat: FighterIndexSchema }),
]);
export type ExchangeOwnCommand = v.InferOutput<typeof ExchangeCommandSchema>;
export type ExchangeCommand = ExchangeOwnCommand | ReactionCommand;
