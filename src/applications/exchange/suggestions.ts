import { projectFighter } from "../../rules/exchange/preview-rank";
import type { AwaitedFighter } from "../../rules/exchange/waiting";
import { chooseCommit, chooseCounter, chooseSelection } from "../../rules/exchange/goon-choices";
import { t } from "../../foundry/text";
import { preparePendingOptions } from "./lines";
import type { UserContext } from "./user-context";

function prepareSuggestedLines(view: UserContext, { fighter, need }: AwaitedFighter): object[] {
  const { identities, play } = view;
  const { seat } = fighter;
  const projected = projectFighter(view, seat);
  if (!play || !projected) return [];
  const move = need === "flurry" ? (chooseCounter(view, fighter) ?? chooseCommit(view, fighter)) : null;
  if (move?.type === "counter") {
    const deed = t("KTB.exchange.countersWhom", { name: identities(play.declarations[move.index]?.by ?? 0).name });
    return [{ spent: move.with, who: identities(seat), deed }];
  }
  const options = need === "select" ? chooseSelection(view, seat) : move?.type === "commit" ? [move.option] : [];
  return preparePendingOptions(identities, projected, options, play.rank).lines;
}

/** What each suggested goon would do now. For the GM's eyes: a selection is as secret as a player's. */
export function prepareSuggestions(view: UserContext): object[] {
  if (!view.session.gm || view.halt) return [];
  return view.asked
    .filter(({ suggested, fighter }) => suggested && fighter.seat !== view.me?.seat)
    .map((each) => {
      const { seat } = each.fighter;
      return { ...each, seat, name: view.names[seat], lines: prepareSuggestedLines(view, each) };
    });
}
