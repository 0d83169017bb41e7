import { judgeSelection, stanceOf } from "../../rules/exchange/forecast";
import type { Fighter } from "../../rules/exchange/state";
import { awaited, type Need } from "../../rules/exchange/waiting";
import { refuse } from "../../rules/procedure/procedure";
import { commitFor, counterFor, selectFor } from "../../rules/tactics/tactics";
import { t } from "../../text";
import { plannedLine, type Line } from "./lines";
import type { Viewpoint } from "./viewpoint";

function plannedBy({ table, cast, play }: Viewpoint, goon: Fighter, need: Need): Line[] {
  const { seat } = goon;
  const stance = stanceOf(table, seat);
  if (!play || !stance) return [];
  const move = need === "flurry" ? (counterFor(table, goon) ?? commitFor(table, goon)) : null;
  if (move?.type === "counter") {
    const deed = t("KTB.exchange.countersWhom", { name: cast(play.declarations[move.index]?.by ?? 0).name });
    return [{ rank: move.with, name: cast(seat).name, deed }];
  }
  const options = need === "select" ? selectFor(table, seat) : move?.type === "commit" ? [move.option] : [];
  const { verdicts } = judgeSelection(stance, options, play.rank);
  return options.map((option, at) => plannedLine(cast, seat, play.rank, option, verdicts[at] ?? refuse("malformed")));
}

/** What each suggested goon would do now. For the GM's eyes: a selection is as secret as a player's. */
export function suggestionsContext(view: Viewpoint): object[] {
  if (!view.sight.gm || view.halt) return [];
  return awaited(view.table)
    .filter(({ suggested, fighter }) => suggested && fighter !== view.me)
    .map(({ fighter, need }) => {
      return { seat: fighter.seat, name: view.cast(fighter.seat).name, need, lines: plannedBy(view, fighter, need) };
    });
}
