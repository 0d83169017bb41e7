/** The middle of the window: what is asked of the user, and what has happened so far. */
import { compact } from "es-toolkit";
import { t } from "../../foundry/text";
import { STRIKE_BY_FACE } from "../../rules/strikes/strikes";
import { preparePoolContext, type PoolView } from "../checks/pool-editor";
import { prepareComposerContext, type ComposerView } from "./composer";
import { describeGap } from "./distance";
import { prepareFlurryContext, prepareOutlookContext, type FlurryView, type OutlookView } from "./flurry";
import { prepareImproviseContext, type ImproviseView } from "./improvise";
import { prepareInterruptionContext, type InterruptionView } from "./interruption-targets";
import { listLandedRanks, type RankView } from "./landed-ranks";
import { listFates, listNotices } from "./notices";
import { prepareSelectionContext, type SelectionView } from "./selection";
import { listSuggestions, type SuggestionView } from "./suggestions";
import type { UserContext } from "./user-context";
import type { ArtsView } from "../reactions/offers";
import { describeFreeFlame, listArtQuestions, listArtsOutsideRanks } from "./arts";

/** The context of `exchange/middle.hbs`. Each block is null or empty while it is not shown. */
export interface MiddleView {
  headline: string;
  gap: string | null;
  flame: string | null;
  notices: string[];
  hint: string | undefined;
  interruption: InterruptionView | null;
  fates: string[];
  pool: PoolView | null;
  improvise: ImproviseView | null;
  selection: SelectionView | null;
  flurry: FlurryView | null;
  /** For a fighter who has no Strike of this Rank. */
  idleText: string | null;
  suggestions: SuggestionView[];
  rolls: { name: string; dice: { face: number; rank: string; label: string }[] }[];
  /** Every Rank, once they are all over. */
  ranks: RankView[];
  /** The last Rank stays in view while the next is selected. */
  lastRank: RankView | undefined;
  /** What arts have done outside the Ranks, and those that are offered there. */
  arts: ArtsView | null;
  composer: ComposerView | null;
  outlook: OutlookView | null;
}

function getHeadline({ need, me, openRank, selection, fighting }: UserContext): string {
  if (me && (need === "target" || need === "roll" || need === "morale")) {
    return t(`KTB.exchange.headline.${need}`, { name: me.name });
  }
  if (!openRank) return t(`KTB.exchange.headline.${fighting ? "gathering" : "over"}`);
  if (openRank.revealed) return t("KTB.exchange.headline.flurry");
  return t(`KTB.exchange.headline.${selection?.sealed ? "sealed" : "select"}`);
}

function getIdleText({ openRank, selection, me }: UserContext): string | null {
  if (!openRank || openRank.revealed || selection || !me || me.out) return null;
  return t("KTB.exchange.noStrike", { name: me.name, rank: t(`KTB.rank.${openRank.rank}`) });
}

/** Everyone's dice are shown until the first selections are revealed. */
function listRolls({ present, fighting, roll, exchange }: UserContext): MiddleView["rolls"] {
  if (!fighting || roll || exchange.plays[0]?.revealed) return [];
  return present.flatMap(({ name, rolled, out, unseen }) => {
    if (!rolled || out || unseen) return [];
    const dice = rolled.faces
      .toSorted((a, b) => b - a)
      .map((face) => {
        const rank = STRIKE_BY_FACE[face] ?? "miss";
        return { face, rank, label: t(`KTB.card.die.${rank}`, { face }) };
      });
    return { name, dice };
  });
}

function prepareArts(view: UserContext): ArtsView | null {
  const { exchange, identities, me, need, openRank } = view;
  if (openRank?.revealed && need !== "art") return null;
  const lines = listArtsOutsideRanks(exchange, identities);
  if (!me || need !== "art") return lines.length > 0 ? { lines, questions: [] } : null;
  return { lines, questions: listArtQuestions(view) };
}

export function prepareMiddleContext(view: UserContext): MiddleView {
  const { session, formState, openRank, near, far, need, roll, selection, nextStrike, fighting } = view;
  const ranks = listLandedRanks(view.identities, view.exchange);
  return {
    headline: getHeadline(view),
    gap: near && far ? describeGap(view, near, far) : null,
    flame: describeFreeFlame(view),
    notices: compact([session.notice, ...listNotices(view)]),
    hint: session.gm && view.askedOfGm === "rule" ? t("KTB.stunt.ask") : session.hint,
    interruption: need === "target" ? prepareInterruptionContext(view) : null,
    fates: listFates(view),
    pool: roll ? preparePoolContext(roll) : null,
    improvise: roll?.weapons ? prepareImproviseContext(formState.fields) : null,
    selection: selection && openRank ? prepareSelectionContext(selection, openRank.rank) : null,
    flurry: openRank?.revealed ? prepareFlurryContext(view, openRank) : null,
    idleText: getIdleText(view),
    suggestions: listSuggestions(view),
    rolls: listRolls(view),
    ranks: fighting ? [] : ranks,
    lastRank: openRank && !openRank.revealed ? ranks.at(-1) : undefined,
    arts: prepareArts(view),
    composer: nextStrike ? prepareComposerContext(view, nextStrike) : null,
    outlook: openRank?.revealed && !nextStrike ? prepareOutlookContext(view, openRank) : null,
  };
}
