/** The open Rank as it would come out if it closed now, with the Counters that the user's fighter could make. */
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { joinLabel, t } from "../../foundry/text";
import type { ExchangeCommand } from "../../rules/exchange/commands";
import { resolveRank } from "../../rules/exchange/land";
import type { CounterMove } from "../../rules/exchange/moves";
import { getOptionTarget } from "../../rules/exchange/option";
import { projectFighter, type OptionPreview } from "../../rules/exchange/preview-rank";
import type { Declaration, RankState } from "../../rules/exchange/state";
import { RANKS, type Rank } from "../../rules/strikes/strikes";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { describeWoundResults } from "./landed-ranks";
import { prepareLineView, type LineView } from "./line-view";
import { createPendingLine, threadDeclarations, type OptionLine } from "./lines";
import type { UserContext } from "./user-context";
import { previewRankWithArts } from "../../rules/exchange/art-moments";
import type { ProjectedFighter } from "../../rules/exchange/projected-fighter";
import { hasArtAt } from "../../rules/reactions/offers";
import { listCounterArtButtons, prepareLineArts, type LineArtsView } from "./arts";

/** With more lines than this, Counter buttons show only their glyphs, and a legend explains them. */
const MAX_FULL_LINES = 6;

export interface FlurryLine extends OptionLine {
  declaration: Declaration;
  verdict?: OptionPreview["verdict"];
}

interface CounterButtonView extends ButtonView {
  /** It opens a Strike, so it is a toggle that waits for that Strike's Option. */
  generates: boolean;
}

interface FlurryRow {
  /** By it, a redraw leaves the rows below a new Counter as they are. */
  id: string;
  index: number;
  arrivalId: string;
  line: LineView;
  /** It is aimed at the user's fighter, and nothing has stopped it. */
  isThreat: boolean;
  counters: CounterButtonView[];
  arts: LineArtsView | null;
  /** Set by the window on a row that it already shows just so. */
  isUnchanged?: boolean;
}

/** The context of `{{> ktb-flurry}}`. */
export interface FlurryView {
  isCrowded: boolean;
  legend: { rank: Rank; label: string }[];
  rows: FlurryRow[];
}

/** Who would be Disabled, Cleaved or killed. */
export interface OutlookView {
  text: string;
  gmWarning: string | null;
}

export function listFlurryLines(view: UserContext): FlurryLine[] {
  if (!view.openRank?.revealed) return [];
  const previews = previewRankWithArts(view);
  return threadDeclarations(view.openRank).map((declaration) => {
    const { is, verdict, why, turnedAside } = previews[declaration.index] ?? {};
    const stopped = turnedAside && { ...turnedAside, turnedAside: true as const };
    return {
      ...createPendingLine(view.identities, declaration, verdict),
      ...stopped,
      declaration,
      is,
      verdict,
      why: why?.refused,
    };
  });
}

/** Where arts are offered beside it, the plain Counter turns them down. */
function prepareCounterButton(
  view: UserContext,
  seat: number,
  move: CounterMove,
  line: LineView,
  hasArts: boolean,
): CounterButtonView {
  const { index } = move.declaration;
  const rank = t(`KTB.rank.${move.with}`);
  const tooltip = t("KTB.exchange.counterWith", { rank });
  const look = {
    cssClass: `is-${move.with}`,
    ariaLabel: joinLabel(t("KTB.exchange.counterLabel", { rank }), line.text),
  };
  if (!move.generates) {
    const command: ExchangeCommand = { type: "counter", seat, index, with: move.with, ...(hasArts && { art: null }) };
    return { ...createCommandButton(rank, command, look), tooltip, generates: false };
  }
  const { composing } = view.formState;
  return {
    ...look,
    label: rank,
    action: "counter",
    data: { index, rank: move.with },
    tooltip: t("KTB.exchange.counterOpens", { rank, opened: t(`KTB.rank.${move.generates}`) }),
    pressed: view.nextStrike !== undefined && composing?.index === index && composing.with === move.with,
    generates: true,
  };
}

function prepareRow(
  view: UserContext,
  { rank }: RankState,
  flurryLine: FlurryLine,
  artUser: ProjectedFighter | null,
): FlurryRow {
  const { me, moves } = view;
  const { declaration, option, is } = flurryLine;
  const line = prepareLineView(flurryLine);
  const counters = moves?.counters.filter((move) => move.declaration === declaration) ?? [];
  const counterArts = counters.map((move) => (artUser ? listCounterArtButtons(artUser, move) : []));
  const { chosen = [], offers = [] } = prepareLineArts(view, rank, declaration.index) ?? {};
  const artButtons = [...offers, ...counterArts.flat()];
  return {
    id: `ktb-line-${encodeURIComponent(view.exchange.key)}-${rank}-${declaration.index}`,
    index: declaration.index,
    arrivalId: `${rank} ${declaration.index}`,
    line,
    isThreat: !!me && !!option && getOptionTarget(option) === me.seat && (is === "landed" || is === "failed"),
    counters: me
      ? counters.map((move, at) => prepareCounterButton(view, me.seat, move, line, !!counterArts[at]?.length))
      : [],
    arts: chosen.length + artButtons.length > 0 ? { chosen, offers: artButtons } : null,
  };
}

export function prepareFlurryContext(view: UserContext, openRank: RankState): FlurryView {
  const { me } = view;
  const artUser = me && hasArtAt(me.character, ["counter"]) ? projectFighter(view, me.seat) : null;
  const rows = listFlurryLines(view).map((line) => prepareRow(view, openRank, line, artUser));
  const isCrowded = rows.length > MAX_FULL_LINES;
  const legend = isCrowded && view.me ? RANKS.map((rank) => ({ rank, label: t(`KTB.rank.${rank}`) })) : [];
  return { isCrowded, legend, rows };
}

export function prepareOutlookContext(view: UserContext, openRank: RankState): OutlookView | null {
  const { identities, session, world } = view;
  const results = resolveRank(view, new UpdateBatch(world))
    .tolls.filter(({ seat }) => !identities(seat).unseen)
    // A collision would tell a player where the walls are.
    .map((result) => (session.gm ? result : { ...result, collision: undefined }));
  const text = describeWoundResults(identities, results).join(" ");
  if (!text) return null;
  return { text, gmWarning: session.gm && openRank.grave.length > 0 ? t("KTB.exchange.gm.grave") : null };
}
