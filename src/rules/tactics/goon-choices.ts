/** How goons fight. They read only the `ExchangeContext`, which holds no sealed selection, and they roll no dice to decide. */
import type { Temperament } from "../character/types";
import type { Rank } from "../checks/strikes";
import { previewRank, projectOption } from "../exchange/preview-rank";
import type { FighterCommand } from "../exchange/commands";
import { listFlurryMoves, listLegalOffers, type Offer } from "../exchange/moves";
import type { Option } from "../exchange/option";
import { getOpenRank, listStandingFighters, type Fighter } from "../exchange/state";
import type { ExchangeContext } from "../exchange/context";
import type { ValidOption } from "../exchange/valid-option";
import { isFoe, scoreThreat, scoreOption, type GoonContext } from "./scores";

/** The least threat that each temperament will spend a Strike to stop. */
const WARINESS: Record<Temperament, number> = { reckless: 12, careful: 1.5, grappler: 5 };

function outsetOf(
  table: ExchangeContext,
  seat: number,
): { outset: GoonContext; offers: Map<number, Offer<ValidOption>> } | null {
  const { outlooks, projections } = previewRank(table);
  const projected = projections[seat];
  if (!projected) return null;
  const offers = new Map<number, Offer<ValidOption>>();
  for (const { is, verdict, declaration } of outlooks) {
    if (is === "landed" && verdict && declaration.option)
      offers.set(declaration.index, { option: declaration.option, verdict });
  }
  const { temperament = "careful", lethal = false } = projected.me.goon ?? {};
  return { outset: { projected, temperament, lethal, expected: [...offers.values()] }, offers };
}

function best<T>(choices: readonly T[], score: (choice: T) => number): T | null {
  let top: { choice: T | null; score: number } = { choice: null, score: 0 };
  for (const choice of choices) {
    const scored = { choice, score: score(choice) };
    if (scored.score > top.score) top = scored;
  }
  return top.choice;
}

/** A goon who has given up only defends. */
function bestOffer(outset: GoonContext, strike: Rank): Offer<ValidOption> | null {
  if (outset.projected.me.system.conditions.givenUp) return null;
  return best(listLegalOffers(outset.projected, strike), (offer) => scoreOption(outset, offer));
}

/** The careful keep back a Strike for each that their foes could spend on them, up to half. */
function heldBack({ projected, temperament }: GoonContext, rank: Rank): number {
  if (temperament !== "careful" || projected.fighter.bomb) return 0;
  const fighters = listStandingFighters(projected.table.exchange);
  const foes = fighters.filter(({ seat }) => isFoe(projected, seat));
  const incoming = foes.reduce((sum, { strikes }) => sum + strikes[rank], 0) / (fighters.length - foes.length);
  return Math.min(Math.round(incoming), Math.ceil(projected.fighter.strikes[rank] / 2));
}

/** A goon's selection for the open Rank. */
export function chooseSelection(table: ExchangeContext, seat: number): Option[] {
  const rank = getOpenRank(table.exchange)?.rank;
  let outset = outsetOf(table, seat)?.outset;
  if (!rank || !outset) return [];
  const options: Option[] = [];
  const spend = outset.projected.fighter.strikes[rank] - heldBack(outset, rank);
  while (options.length < spend) {
    const offer = bestOffer(outset, rank);
    if (!offer) break;
    options.push(offer.option);
    outset = {
      ...outset,
      projected: projectOption(outset.projected, offer.option, true),
      expected: [...outset.expected, offer],
    };
  }
  return options;
}

/** The Counter that a goon would make now, if any: against the worst threat, with the cheapest Strike. */
export function chooseCounter(table: ExchangeContext, goon: Fighter): FighterCommand | null {
  const view = outsetOf(table, goon.seat);
  if (!view) return null;
  const { outset, offers } = view;
  const move = best(listFlurryMoves(table, goon).counters, ({ declaration, with: rank, generates }) => {
    const offer = offers.get(declaration.index);
    if (!offer || !isFoe(outset.projected, declaration.by)) return 0;
    // A Critical kept for its own Rank is worth more than what it would generate here.
    const price = generates && rank === "critical" ? 2 : 0;
    return scoreThreat(outset, declaration.by, offer) - WARINESS[outset.temperament] - price + (generates ? 0 : 0.1);
  });
  if (!move) return null;
  const option = move.generates && bestOffer(outset, move.generates)?.option;
  return {
    type: "counter",
    seat: goon.seat,
    index: move.declaration.index,
    with: move.with,
    ...(option && { option }),
  };
}

/** What a goon would do with a held Strike that is about to be lost. */
export function chooseCommit(table: ExchangeContext, goon: Fighter): FighterCommand | null {
  const { commit } = listFlurryMoves(table, goon);
  const outset = commit && outsetOf(table, goon.seat)?.outset;
  const option = outset && bestOffer(outset, commit)?.option;
  return option ? { type: "commit", seat: goon.seat, option } : null;
}
