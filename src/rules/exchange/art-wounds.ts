import { union } from "es-toolkit";
import type { WoundedEvent } from "../morale/state";
import type { FighterWoundResult } from "./events";
import type { Exchange } from "./state";

/** Adds what the Wounds of arts did to what the Rank's own did, so that they too kill, shake and ask the GM. */
export function addArtWounds(
  { fighters }: Exchange,
  results: readonly FighterWoundResult[],
  wounded: readonly WoundedEvent[],
): FighterWoundResult[] {
  return fighters.flatMap(({ seat, actor }) => {
    const events = wounded.filter((event) => event.actor === actor);
    const result = events.reduce<FighterWoundResult>(
      (sum, { disabled, cleaved, died, shaken }) => ({
        ...sum,
        ...(disabled.length > 0 && { disabled: union(sum.disabled ?? [], disabled) }),
        ...(cleaved.length > 0 && { cleaved: union(sum.cleaved ?? [], cleaved) }),
        ...(died && { died }),
        ...(shaken && { shaken }),
      }),
      results.find((each) => each.seat === seat) ?? { seat },
    );
    return Object.keys(result).length > 1 ? result : [];
  });
}
