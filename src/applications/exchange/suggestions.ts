/** What each suggested goon would do now. Only the GM sees it: a goon's selection is as secret as a player's. */
import { t } from "../../foundry/text";
import { chooseCommit, chooseCounter, chooseSelection } from "../../rules/exchange/goon-choices";
import { explainOptions, type Reason } from "../../rules/exchange/goon-reasons";
import type { Option } from "../../rules/exchange/option";
import { projectFighter } from "../../rules/exchange/preview-rank";
import type { AwaitedFighter } from "../../rules/exchange/waiting";
import type { ButtonView } from "../api/buttons";
import { prepareLineView, type LineView } from "./line-view";
import { createOptionLine, createPendingOptions, type OptionLine } from "./lines";
import { buildSentence, type Sentence } from "./sentence";
import type { UserContext } from "./user-context";

export interface SuggestionView {
  name: string;
  lines: LineView[];
  /** Shown when there are no lines. */
  idle: Sentence;
  /** Blank where there is no choice to explain. */
  why: string;
  chooseFor: ButtonView;
}

interface Suggestion {
  lines: OptionLine[];
  reason?: Reason | "counters" | "ripostes";
}

function suggest(view: UserContext, { fighter, need }: AwaitedFighter): Suggestion {
  const { identities, openRank } = view;
  const { seat } = fighter;
  const projected = projectFighter(view, seat);
  if (!openRank || !projected) return { lines: [] };
  const suggestOptions = (options: Option[]): Suggestion => ({
    lines: createPendingOptions(identities, projected, options, openRank.rank).lines,
    reason: explainOptions(view, fighter, options),
  });
  if (need === "select") return suggestOptions(chooseSelection(view, seat));
  if (need !== "flurry") return { lines: [] };
  const move = chooseCounter(view, fighter) ?? chooseCommit(view, fighter);
  if (move?.type === "commit") return suggestOptions([move.option]);
  if (move?.type !== "counter") return { lines: [] };
  const foe = identities(openRank.declarations[move.index]?.by ?? 0).name;
  const line = createOptionLine(identities, { by: seat, spent: move.with });
  const lines = [{ ...line, ...buildSentence("KTB.exchange.countersWhom", line.identity.name, { foe }) }];
  return { lines, reason: move.option ? "ripostes" : "counters" };
}

function prepareSuggestion(view: UserContext, awaited: AwaitedFighter): SuggestionView {
  const { seat } = awaited.fighter;
  const { name } = view.identities(seat);
  const { lines, reason } = suggest(view, awaited);
  return {
    name,
    lines: lines.map(prepareLineView),
    why: reason ? t(`KTB.goon.reason.${reason}`) : "",
    idle: buildSentence(`KTB.exchange.idle.${awaited.need}`, name),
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
