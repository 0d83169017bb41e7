import { previewRank, type OptionPreview } from "../../rules/exchange/preview-rank";
import { resolveRank } from "../../rules/exchange/land";
import type { CounterMove } from "../../rules/exchange/moves";
import type { Declaration, RankState } from "../../rules/exchange/state";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { describeWoundResults } from "./account";
import { preparePendingLine, threadDeclarations, type OptionLine } from "./lines";
import type { UserContext } from "./user-context";

export interface FlurryLine extends OptionLine {
  declaration: Declaration;
  verdict?: OptionPreview["verdict"];
  /** The Counters that the user's fighter could make against it. */
  moves: CounterMove[] | undefined;
}

export interface FlurryView {
  lines: FlurryLine[];
  /** Who would be Disabled, Cleaved or killed, in sentences. */
  tolls: string[];
}

/** The open Rank as it would come out if it closed now. */
export function prepareFlurryContext(view: UserContext, play: RankState): FlurryView {
  const { identities, moves, session, world } = view;
  const { previews } = previewRank(view);
  const lines = threadDeclarations(play).map((declaration) => {
    const preview = previews[declaration.index];
    return {
      ...preparePendingLine(identities, declaration, preview?.verdict),
      ...preview,
      declaration,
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
