import { RANKS } from "../../rules/checks/strikes";
import { forecast, type Outlook } from "../../rules/exchange/forecast";
import type { Result } from "../../rules/exchange/events";
import { resolveRank } from "../../rules/exchange/land";
import type { CounterMove } from "../../rules/exchange/moves";
import { targetOf } from "../../rules/exchange/option";
import { isLive, type Play } from "../../rules/exchange/state";
import { Draft } from "../../rules/procedure/draft";
import { t } from "../../text";
import { tollsText } from "./account";
import { declarationLine, lineText, threaded, warningOf, type Line } from "./lines";
import type { Viewpoint } from "./viewpoint";

/** With more lines than this, Counter buttons keep their shapes and lose their words. */
const ROOMY = 6;

function resultOf({ is, why, verdict }: Outlook): Result {
  return { is, why: why?.refused, item: verdict?.item, ...verdict?.wound };
}

function counterButton({ draft, spend }: Viewpoint, line: Line, move: CounterMove): object {
  const { index } = move.declaration;
  const rank = t(`KTB.rank.${move.with}`);
  const gains = move.generates && t("KTB.exchange.generates", { rank: t(`KTB.rank.${move.generates}`) });
  return {
    index,
    rank: move.with,
    word: rank,
    generates: move.generates,
    on: !!spend && draft.composing?.index === index && draft.composing.with === move.with,
    label: t("KTB.exchange.counterLabel", { rank, what: lineText(line) }),
    tooltip: [t("KTB.exchange.counterWith", { rank }), gains].filter(Boolean).join(". "),
  };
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
  const { table, cast, near, moves } = view;
  const lines = flurryLines(view, play).map((line) => {
    const declaration = play.declarations[line.index];
    const option = declaration && isLive(declaration) ? declaration.option : undefined;
    const counters = moves.counters.filter((move) => move.declaration === declaration);
    return {
      ...line,
      arrival: `${play.rank} ${line.index}`,
      threat: !!view.me && !!option && targetOf(option) === near?.seat,
      counters: counters.map((move) => counterButton(view, line, move)),
    };
  });
  const grave = view.sight.gm && play.grave.length > 0;
  return {
    lines,
    crowded: lines.length > ROOMY,
    legend: lines.length > ROOMY && view.me && RANKS.map((rank) => ({ rank, label: t(`KTB.rank.${rank}`) })),
    grave: grave && tollsText(cast, resolveRank(table, new Draft(table.world)).tolls),
  };
}
