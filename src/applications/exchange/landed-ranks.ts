/** The Ranks that have landed. This reads only the events, so an old card stays the same when the sheets change. */
import { uniq } from "es-toolkit";
import { t } from "../../foundry/text";
import type { FighterWoundResult } from "../../rules/exchange/events";
import { getOptionTarget } from "../../rules/exchange/option";
import { getRuledOption, type Declaration, type Exchange, type RankState } from "../../rules/exchange/state";
import type { Rank } from "../../rules/strikes/strikes";
import { describeWound, describeWoundResult, type DealtWound } from "../chat/wound-text";
import { prepareWoundsContext, type WoundsView } from "../chat/wounds";
import { formatMetres, type FighterIdentities } from "./labels";
import { prepareLineView, type LineView } from "./line-view";
import { createOptionLine, threadDeclarations } from "./lines";
import { describeRechosen } from "./notices";
import type { ArtLineView } from "../reactions/account";
import { listExchangeArtLines } from "./arts";

/** The context of `{{> ktb-rank}}`. */
export interface RankView {
  rank: Rank;
  title: string;
  lines: LineView[];
  /** Who was Disabled, Cleaved or killed. */
  results: string[];
  notes: string[];
  arts: ArtLineView[];
}

export function describeWoundResults(identities: FighterIdentities, results: readonly FighterWoundResult[]): string[] {
  return results.flatMap(({ seat, collision, ...result }) => {
    const { name } = identities(seat);
    const sentences = describeWoundResult(name, result);
    if (!collision) return sentences;
    const wound = describeWound({ ...collision, part: collision.part ?? "torso" });
    return [t("KTB.exchange.collision", { name, metres: formatMetres(collision.metres), wound }), ...sentences];
  });
}

/** A Counter that buys no Option has no line of its own: it is named on the line of what it stops. */
function prepareLandedLine(identities: FighterIdentities, rankState: RankState, declaration: Declaration): LineView {
  const counter = rankState.declarations[declaration.counteredBy ?? -1];
  const line = createOptionLine(identities, declaration, rankState.outcome?.results[declaration.index]);
  if (counter && !counter.option) line.counteredByName = identities(counter.by).name;
  return prepareLineView(line);
}

/** Leaves out the Ranks in which nothing happened. */
export function listLandedRanks(identities: FighterIdentities, exchange: Exchange): RankView[] {
  return exchange.plays.flatMap((rankState) => {
    const { rank, outcome } = rankState;
    if (!outcome) return [];
    const lines = threadDeclarations(rankState)
      .filter(({ struckOut, option }) => option && !struckOut)
      .map((declaration) => prepareLandedLine(identities, rankState, declaration));
    const notes = describeRechosen(identities, rankState);
    if (lines.length === 0 && notes.length === 0) return [];
    const title = t("KTB.exchange.rankTitle", { rank: t(`KTB.rank.${rank}`) });
    const arts = listExchangeArtLines(exchange, identities, outcome.arts);
    return { rank, title, lines, arts, results: describeWoundResults(identities, outcome.tolls), notes };
  });
}

/** The Options that landed and did something other than Wound or move, such as a disarm. Repeats are listed once. */
export function listOtherEffects(identities: FighterIdentities, { plays }: Exchange): string[] {
  const summaries = plays.flatMap(({ declarations, outcome }) =>
    declarations.flatMap((declaration) => {
      const { by, spent, index } = declaration;
      const option = getRuledOption(declaration);
      const result = outcome?.results[index];
      if (result?.is !== "landed" || result.severity || option?.type === "move" || option?.type === "art") return [];
      return createOptionLine(identities, { by, spent, option }, result).text;
    }),
  );
  return uniq(summaries);
}

/** The Wounds that reached one fighter in a Rank that has landed. */
export function listWoundsTaken({ declarations, outcome }: RankState, seat: number): DealtWound[] {
  const dealt = declarations.flatMap(({ option, index }) => {
    const { part, severity, soaked, turnedAside } = outcome?.results[index] ?? {};
    if (turnedAside) return [];
    return option && getOptionTarget(option) === seat && part && severity ? { part, severity, soaked } : [];
  });
  const collision = outcome?.tolls.find((result) => result.seat === seat)?.collision;
  return collision ? [...dealt, { ...collision, part: collision.part ?? "torso" }] : dealt;
}

/** What the whole exchange did to each fighter who was hit. */
export function listWoundedFighters(identities: FighterIdentities, { fighters, plays }: Exchange): WoundsView[] {
  return fighters.flatMap(({ seat }) => {
    const wounds = plays.flatMap((rankState) => listWoundsTaken(rankState, seat));
    if (wounds.length === 0) return [];
    const results = plays.flatMap(({ outcome }) => outcome?.tolls.find((result) => result.seat === seat) ?? []);
    return prepareWoundsContext(identities(seat).name, {
      wounds,
      disabled: results.flatMap(({ disabled }) => disabled ?? []),
      cleaved: results.flatMap(({ cleaved }) => cleaved ?? []),
      died: results.some(({ died }) => died),
    });
  });
}
