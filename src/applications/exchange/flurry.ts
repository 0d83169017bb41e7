import { previewRank } from "../../rules/exchange/preview-rank";
import { resolveRank } from "../../rules/exchange/land";
import type { RankState } from "../../rules/exchange/state";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { describeWoundResults } from "./account";
import { preparePendingLine, threadDeclarations } from "./lines";
import type { UserContext } from "./user-context";

/** The open Rank as it would come out if it closed now. */
export function prepareFlurryContext(view: UserContext, play: RankState): object {
  const { identities, moves, session, world } = view;
  const { previews } = previewRank(view);
  const lines = threadDeclarations(play).map((declaration) => {
    const preview = previews[declaration.index];
    return {
      ...preparePendingLine(identities, declaration, preview?.verdict),
      ...preview,
      why: preview?.why?.refused,
      moves: moves?.counters.filter((move) => move.declaration === declaration),
    };
  });
  // A collision would tell a player where the walls are.
  const tolls = resolveRank(view, new UpdateBatch(world)).tolls.flatMap((toll) =>
    identities(toll.seat).unseen ? [] : { ...toll, collision: session.gm ? toll.collision : undefined },
  );
  return { lines, tolls: describeWoundResults(identities, tolls) };
}
