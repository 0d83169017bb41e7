import { previewRank } from "../../rules/exchange/preview-rank";
import { resolveRank } from "../../rules/exchange/land";
import type { RankState } from "../../rules/exchange/state";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { describeWoundResults } from "./account";
import { preparePendingLine, threadDeclarations } from "./lines";
import type { UserContext } from "./user-context";

/** The open Rank as it would come out if it closed now. */
export function prepareFlurryContext(view: UserContext, play: RankState): object {
  const { cast, moves, sight, world } = view;
  const { outlooks } = previewRank(view);
  const lines = threadDeclarations(play).map((declaration) => {
    const outlook = outlooks[declaration.index];
    return {
      ...preparePendingLine(cast, declaration, outlook?.verdict),
      ...outlook,
      why: outlook?.why?.refused,
      moves: moves?.counters.filter((move) => move.declaration === declaration),
    };
  });
  // A collision would tell a player where the walls are.
  const tolls = resolveRank(view, new UpdateBatch(world)).tolls.flatMap((toll) =>
    cast(toll.seat).unseen ? [] : { ...toll, collision: sight.gm ? toll.collision : undefined },
  );
  return { lines, tolls: describeWoundResults(cast, tolls) };
}
