import { stanceOf } from "../../rules/exchange/forecast";
import type { Awaited } from "../../rules/exchange/waiting";
import { commitFor, counterFor, selectFor } from "../../rules/tactics/tactics";
import { t } from "../../text";
import { planOf } from "./lines";
import type { Viewpoint } from "./viewpoint";

function plannedBy(view: Viewpoint, { fighter, need }: Awaited): object[] {
  const { cast, play } = view;
  const { seat } = fighter;
  const stance = stanceOf(view, seat);
  if (!play || !stance) return [];
  const move = need === "flurry" ? (counterFor(view, fighter) ?? commitFor(view, fighter)) : null;
  if (move?.type === "counter") {
    const deed = t("KTB.exchange.countersWhom", { name: cast(play.declarations[move.index]?.by ?? 0).name });
    return [{ spent: move.with, who: cast(seat), deed }];
  }
  const options = need === "select" ? selectFor(view, seat) : move?.type === "commit" ? [move.option] : [];
  return planOf(cast, stance, options, play.rank).lines;
}

/** What each suggested goon would do now. For the GM's eyes: a selection is as secret as a player's. */
export function suggestionsOf(view: Viewpoint): object[] {
  if (!view.sight.gm || view.halt) return [];
  return view.asked
    .filter(({ suggested, fighter }) => suggested && fighter.seat !== view.me?.seat)
    .map((each) => {
      const { seat } = each.fighter;
      return { ...each, seat, name: view.names[seat], lines: plannedBy(view, each) };
    });
}
