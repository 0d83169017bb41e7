/** What a run records of the arts that answer its moments. */
import * as v from "valibot";
import { ArtUseSchema, type ArtUse } from "../checks/art-use";
import type { RollResult } from "../checks/request";
import { ArtFactsSchema, type ArtFact } from "../effects/facts";
import { IdSchema } from "../schemas";

/** An art at one of these fires as soon as it is chosen. Any other lands with the blow or the Rank that it answers. */
const IMMEDIATE_TRIGGERS = ["beforeRoll", "afterRoll", "shotAt", "exchangeEnd"];

export const ReactionEventSchema = v.variant("type", [
  /** An attack is the "exchange" that its arts' uses and marks count in. */
  v.strictObject({ type: v.literal("artsOpened"), key: IdSchema }),
  /** `threatens` lists the actors who may now answer a Wound of that art. */
  v.strictObject({ type: v.literal("artChosen"), use: ArtUseSchema, threatens: v.optional(v.array(IdSchema)) }),
  v.strictObject({ type: v.literal("artsDeclined"), moments: v.array(v.string()) }),
  /** The arts that were due have fired. */
  v.strictObject({ type: v.literal("artsFired"), facts: ArtFactsSchema }),
  /** What arts did in a landing of the action's own. */
  v.strictObject({ type: v.literal("artsLanded"), facts: ArtFactsSchema }),
  /** The action has ended, but an art answers that or a mark ends with it. */
  v.strictObject({ type: v.literal("artsClosing") }),
  v.strictObject({ type: v.literal("artsClosed"), facts: ArtFactsSchema }),
]);
export type ReactionEvent = v.InferOutput<typeof ReactionEventSchema>;

export const ReactionCommandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("useArt"), actor: IdSchema, art: IdSchema, moment: v.string() }),
  /** Lets one moment pass, or all that are open to this actor. */
  v.strictObject({ type: v.literal("declineArts"), actor: IdSchema, moment: v.optional(v.string()) }),
]);
export type ReactionCommand = v.InferOutput<typeof ReactionCommandSchema>;

export interface Reactions {
  /** The key of an attack in which someone has an art. */
  key?: string;
  chosen: readonly ArtUse[];
  /** Those that are to fire at once. */
  due: readonly ArtUse[];
  /** The ids of the moments that were let pass. */
  declined: readonly string[];
  facts: readonly ArtFact[];
  end: "none" | "closing" | "closed";
}

export const NO_REACTIONS: Reactions = { chosen: [], due: [], declined: [], facts: [], end: "none" };

export function isImmediate({ situation }: ArtUse): boolean {
  return IMMEDIATE_TRIGGERS.includes(situation.trigger);
}

export function areReactionsOver({ due, end }: Reactions): boolean {
  return due.length === 0 && end !== "closing";
}

export function evolveReactions(arts: Reactions, event: ReactionEvent): Reactions {
  switch (event.type) {
    case "artsOpened":
      return { ...arts, key: event.key };
    case "artChosen": {
      const { use } = event;
      return { ...arts, chosen: [...arts.chosen, use], due: isImmediate(use) ? [...arts.due, use] : arts.due };
    }
    case "artsDeclined":
      return { ...arts, declined: [...arts.declined, ...event.moments] };
    case "artsFired":
      return { ...arts, due: [], facts: [...arts.facts, ...event.facts] };
    case "artsLanded":
      return { ...arts, facts: [...arts.facts, ...event.facts] };
    case "artsClosing":
      return { ...arts, end: "closing" };
    case "artsClosed":
      return { ...arts, end: "closed", facts: [...arts.facts, ...event.facts] };
  }
}

/** The arts used with the Check that an event records, if it records one: as `rolled`, or in a Morale `result`. */
export function listRollArtUses(event: object): ArtUse[] {
  const { rolled, result } = event as { rolled?: RollResult | null; result?: { rolled?: RollResult } };
  return (rolled ?? result?.rolled)?.arts ?? [];
}
