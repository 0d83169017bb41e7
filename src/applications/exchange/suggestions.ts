/** What each suggested goon would do now. Only the GM sees it: a goon's selection is as secret as a player's. */
import { t } from "../../foundry/text";
import { chooseCommit, chooseCounter, chooseSelection } from "../../rules/exchange/goon-choices";
import type { Option } from "../../rules/exchange/option";
import { projectFighter } from "../../rules/exchange/preview-rank";
import type { AwaitedFighter } from "../../rules/exchange/waiting";
import type { ButtonView } from "../api/buttons";
import { prepareLineView, type LineView } from "./line-view";
import { createOptionLine, createPendingOptions, type OptionLine } from "./lines";
import type { UserContext } from "./user-context";

export interface SuggestionView {
  name: string;
  lines: LineView[];
  /** Follows the name when there are no lines. */
  idleText: string;
  chooseFor: ButtonView;
}

function listSuggestedLines(view: UserContext, { fighter, need }: AwaitedFighter): OptionLine[] {
  const { identities, openRank } = view;
  const { seat } = fighter;
  const projected = projectFighter(view, seat);
  if (!openRank || !projected) return [];
  const listLines = (options: Option[]): OptionLine[] =>
    createPendingOptions(identities, projected, options, openRank.rank).lines;
  if (need === "select") return listLines(chooseSelection(view, seat));
  if (need !== "flurry") return [];
  const move = chooseCounter(view, fighter) ?? chooseCommit(view, fighter);
  if (move?.type === "commit") return listLines([move.option]);
  if (move?.type !== "counter") return [];
  const { name } = identities(openRank.declarations[move.index]?.by ?? 0);
  const line = createOptionLine(identities, { by: seat, spent: move.with });
  return [{ ...line, text: t("KTB.exchange.countersWhom", { name }) }];
}

function prepareSuggestion(view: UserContext, awaited: AwaitedFighter): SuggestionView {
  const { seat } = awaited.fighter;
  const { name } = view.identities(seat);
  return {
    name,
    lines: listSuggestedLines(view, awaited).map(prepareLineView),
    idleText: t(`KTB.exchange.idle.${awaited.need}`),
    chooseFor: {
      label: t("KTB.exchange.chooseFor", { name }),
      action: "chooseFor",
      data: { seat },
      cssClass: "ktb-quiet",
      icon: "edit",
      iconOnly: true,
    },
  };
}

export function listSuggestions(view: UserContext): SuggestionView[] {
  if (!view.session.gm || view.halt) return [];
  return view.asked
    .filter(({ suggested, fighter }) => suggested && fighter.seat !== view.me?.seat)
    .map((awaited) => prepareSuggestion(view, awaited));
}
