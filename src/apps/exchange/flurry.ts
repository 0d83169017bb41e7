import { forecast, type Outlook } from "../../rules/exchange/forecast";
import type { Result } from "../../rules/exchange/events";
import { resolveRank } from "../../rules/exchange/land";
import { targetOf } from "../../rules/exchange/option";
import { isLive, type Play } from "../../rules/exchange/state";
import { Draft } from "../../rules/procedure/draft";
import { tollsText } from "./account";
import { declarationLine, lineText, threaded, warningOf, type Line } from "./lines";
import type { Viewpoint } from "./viewpoint";

/** With more lines than this, Counter buttons keep their shapes and lose their words. */
const ROOMY = 6;

function resultOf({ is, why, verdict }: Outlook): Result {
  return { is, why: why?.refused, item: verdict?.item, ...verdict?.wound };
}

/** Each declaration of the open Rank as it would come out if the Rank closed now. */
export function flurryLines(view: Viewpoint, play: Play): (Line & { index: number })[] {
  const { outlooks } = forecast(view.table);
  return threaded(play).map((declaration) => {
    const outlook = outlooks[declaration.index];
    const line = declarationLine(view.cast, declaration, outlook && resultOf(outlook));
    const { by, option } = declaration;
    const tooFar =
      outlook?.is === "failed" && option && outlook.verdict && warningOf(view.cast, by, option, outlook.verdict);
    return { ...line, index: declaration.index, ...(tooFar && { warning: tooFar }) };
  });
}

export function flurryContext(view: Viewpoint, play: Play): object {
  const { table, cast, near, moves, spend, draft } = view;
  const lines = flurryLines(view, play).map((line) => {
    const declaration = play.declarations[line.index];
    const option = declaration && isLive(declaration) ? declaration.option : undefined;
    const counters = moves.counters.filter((move) => move.declaration === declaration);
    return {
      ...line,
      what: lineText(line),
      threat: !!view.me && !!option && targetOf(option) === near?.seat,
      counters: counters.map((move) => ({
        ...move,
        on: !!spend && draft.composing?.index === line.index && draft.composing.with === move.with,
      })),
    };
  });
  const { gm } = view.sight;
  // A collision would tell a player where the walls are.
  const tolls = resolveRank(table, new Draft(table.world)).tolls.flatMap((toll) =>
    cast(toll.seat).unseen ? [] : { ...toll, collision: gm ? toll.collision : undefined },
  );
  return {
    lines,
    crowded: lines.length > ROOMY,
    grave: gm && play.grave.length > 0,
    tolls: tollsText(cast, tolls),
  };
}
