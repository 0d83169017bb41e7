import { MAX_FACTS, type ArtFact } from "../art-facts/facts";
import type { WoundedEvent } from "../morale/state";
import type { Situation } from "./kinds";

export * from "../art-facts/facts";

export interface ArtOutcome {
  facts: ArtFact[];
  /** The Wounds among the facts once more, for the Morale Checks that they call for. */
  wounded: WoundedEvent[];
  /** Each side's situation at each Wound that was about to be dealt. */
  blows?: Situation[];
}

export function mergeOutcomes(outcomes: readonly ArtOutcome[]): ArtOutcome {
  return {
    facts: outcomes.flatMap(({ facts }) => facts).slice(0, MAX_FACTS),
    wounded: outcomes.flatMap(({ wounded }) => wounded),
  };
}
