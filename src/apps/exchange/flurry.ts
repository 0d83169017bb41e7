import { forecast } from "../../rules/exchange/forecast";
import { resolveRank } from "../../rules/exchange/land";
import type { Play } from "../../rules/exchange/state";
import { Draft } from "../../rules/procedure/draft";
import { tollsText } from "./account";
import { judgedLine, threaded } from "./lines";
import type { Viewpoint } from "./viewpoint";

/** The open Rank as it would come out if it closed now. */
export function flurryContext(view: Viewpoint, play: Play): object {
  const { cast, moves, sight, world } = view;
  const { outlooks } = forecast(view);
  const lines = threaded(play).map((declaration) => {
    const outlook = outlooks[declaration.index];
    return {
      ...judgedLine(cast, declaration, outlook?.verdict),
      ...outlook,
      why: outlook?.why?.refused,
      moves: moves?.counters.filter((move) => move.declaration === declaration),
    };
  });
  // A collision would tell a player where the walls are.
  const tolls = resolveRank(view, new Draft(world)).tolls.flatMap((toll) =>
    cast(toll.seat).unseen ? [] : { ...toll, collision: sight.gm ? toll.collision : undefined },
  );
  return { lines, tolls: tollsText(cast, tolls) };
}
