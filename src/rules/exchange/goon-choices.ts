/**
 * How goons fight. They read only the `ExchangeContext`, which holds no sealed selection, and they roll no dice to
 * decide.
 */
import { sumBy } from "es-toolkit";
import type { Temperament } from "../character/types";
import type { Rank } from "../strikes/strikes";
import { previewRank, projectOption } from "./preview-rank";
import type { FighterCommand } from "./commands";
import { listFlurryMoves, listLegalOffers, type Offer } from "./moves";
import type { Option } from "./option";
import { getOpenRank, listStandingFighters, type Fighter } from "./state";
import type { ExchangeContext } from "./context";
import type { ValidOption } from "./valid-option";
import { isFoe, scoreThreat, scoreOption, type GoonContext } from "./goon-scores";

/** The least threat that each temperament will spend a Strike to stop. */
const WARINESS: Record<Temperament, number> = { reckless: 12, careful: 1.5, grappler: 5 };

function createGoonContext(
  context: ExchangeContext,
  seat: number,
): { goonContext: GoonContext; offers: Map<number, Offer<ValidOption>> } | null {
  const { previews, projections } = previewRank(context);
  const projected = projections[seat];
  if (!projected) return null;
  const offers = new Map<number, Offer<ValidOption>>();
  for (const { is, verdict, declaration } of previews) {
    if (is === "landed" && verdict && declaration.option)
      offers.set(declaration.index, { option: declaration.option, verdict });
  }
  const { temperament = "careful", lethal = false } = projected.me.goon ?? {};
  return { goonContext: { projected, temperament, lethal, expected: [...offers.values()] }, offers };
}

function pickBest<T>(choices: readonly T[], score: (choice: T) => number): T | null {
  let top: { choice: T | null; score: number } = { choice: null, score: 0 };
  for (const choice of choices) {
    const scored = { choice, score: score(choice) };
    if (scored.score > top.score) top = scored;
  }
  return top.choice;
}

/** A goon who has given up only defends. */
function pickBestOffer(goonContext: GoonContext, strike: Rank): Offer<ValidOption> | null {
  if (goonContext.projected.me.system.conditions.givenUp) return null;
  return pickBest(listLegalOffers(goonContext.projected, strike), (offer) => scoreOption(goonContext, offer));
}

/** The careful keep back a Strike for each that their foes could spend on them, up to half. */
function countHeldBack({ projected, temperament }: GoonContext, rank: Rank): number {
  if (temperament !== "careful" || projected.fighter.bomb) return 0;
  const fighters = listStandingFighters(projected.context.exchange);
  const foes = fighters.filter(({ seat }) => isFoe(projected, seat));
  const incoming = sumBy(foes, ({ strikes }) => strikes[rank]) / (fighters.length - foes.length);
  return Math.min(Math.round(incoming), Math.ceil(projected.fighter.strikes[rank] / 2));
}

/** A goon's selection for the open Rank. */
export function chooseSelection(context: ExchangeContext, seat: number): Option[] {
  const rank = getOpenRank(context.exchange)?.rank;
  let goonContext = createGoonContext(context, seat)?.goonContext;
  if (!rank || !goonContext) return [];
  const options: Option[] = [];
  const spend = goonContext.projected.fighter.strikes[rank] - countHeldBack(goonContext, rank);
  while (options.length < spend) {
    const offer = pickBestOffer(goonContext, rank);
    if (!offer) break;
    options.push(offer.option);
    goonContext = {
      ...goonContext,
      projected: projectOption(goonContext.projected, offer.option, true),
      expected: [...goonContext.expected, offer],
    };
  }
  return options;
}

/** The Counter that a goon would make now, if any: against the worst threat, with the cheapest Strike. */
export function chooseCounter(context: ExchangeContext, goon: Fighter): FighterCommand | null {
  const view = createGoonContext(context, goon.seat);
  if (!view) return null;
  const { goonContext, offers } = view;
  const move = pickBest(listFlurryMoves(context, goon).counters, ({ declaration, with: rank, generates }) => {
    const offer = offers.get(declaration.index);
    if (!offer || !isFoe(goonContext.projected, declaration.by)) return 0;
    // A Critical kept for its own Rank is worth more than what it would generate here.
    const price = generates && rank === "critical" ? 2 : 0;
    return (
      scoreThreat(goonContext, declaration.by, offer) -
      WARINESS[goonContext.temperament] -
      price +
      (generates ? 0 : 0.1)
    );
  });
  if (!move) return null;
  const option = move.generates && pickBestOffer(goonContext, move.generates)?.option;
  return {
    type: "counter",
    seat: goon.seat,
    index: move.declaration.index,
    with: move.with,
    ...(option && { option }),
  };
}

/** What a goon would do with a held Strike that is about to be lost. */
export function chooseCommit(context: ExchangeContext, goon: Fighter): FighterCommand | null {
  const { commit } = listFlurryMoves(context, goon);
  const goonContext = commit && createGoonContext(context, goon.seat)?.goonContext;
  const option = goonContext && pickBestOffer(goonContext, commit)?.option;
  return option ? { type: "commit", seat: goon.seat, option } : null;
}
