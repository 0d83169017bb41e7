import * as v from "valibot";
import type { WoundedEvent } from "../morale/state";
import { FiniteSchema, IdSchema, LabelSchema, TextSchema, arraySchema } from "../schemas";

export const MAX_FACTS = 1000;

/** One thing that an art did, as a card records it. Its words are `KTB.art.fact.<key>`. */
export const ArtFactSchema = v.strictObject({
  /** The art's uuid and name, and its user's uuid. */
  art: v.string(),
  name: LabelSchema,
  by: IdSchema,
  /** To whom it happened. */
  actor: IdSchema,
  key: LabelSchema,
  data: v.optional(v.record(v.string(), v.union([TextSchema, FiniteSchema]))),
});
export type ArtFact = v.InferOutput<typeof ArtFactSchema>;
export const ArtFactsSchema = arraySchema(ArtFactSchema, MAX_FACTS);

export interface ArtOutcome {
  facts: ArtFact[];
  /** The Wounds among the facts once more, for the Morale Checks that they call for. */
  wounded: WoundedEvent[];
}

export function mergeOutcomes(outcomes: readonly ArtOutcome[]): ArtOutcome {
  return {
    facts: outcomes.flatMap(({ facts }) => facts).slice(0, MAX_FACTS),
    wounded: outcomes.flatMap(({ wounded }) => wounded),
  };
}
