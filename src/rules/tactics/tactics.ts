/** How goons fight. They read only the `Table`, which holds no sealed selection, and they roll no dice to decide. */
import type { Temperament } from "../character/stored";
import type { Rank } from "../checks/strikes";
import { forecast, stanceAfter } from "../exchange/forecast";
import type { SeatIntent } from "../exchange/intents";
import { flurryMoves, legalOffers, type Offer } from "../exchange/moves";
import type { Option } from "../exchange/option";
import { openPlay, standing, type Fighter } from "../exchange/state";
import type { Table } from "../exchange/table";
import type { Verdict } from "../exchange/verdict";
import { isFoe, threatOf, worthOf, type Outset } from "./worth";

/** The least threat that each temperament will spend a Strike to stop. */
const WARINESS: Record<Temperament, number> = { reckless: 12, careful: 1.5, grappler: 5 };

function outsetOf(table: Table, seat: number): { outset: Outset; offers: Map<number, Offer<Verdict>> } | null {
  const { outlooks, stances } = forecast(table);
  const stance = stances[seat];
  if (!stance) return null;
  const offers = new Map<number, Offer<Verdict>>();
  for (const { is, verdict, declaration } of outlooks) {
    if (is === "landed" && verdict && declaration.option)
      offers.set(declaration.index, { option: declaration.option, verdict });
  }
  const { temperament = "careful", lethal = false } = stance.me.goon ?? {};
  return { outset: { stance, temperament, lethal, expected: [...offers.values()] }, offers };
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
function bestOffer(outset: Outset, strike: Rank): Offer<Verdict> | null {
  if (outset.stance.me.system.conditions.givenUp) return null;
  return best(legalOffers(outset.stance, strike), (offer) => worthOf(outset, offer));
}

/** The careful keep back a Strike for each that their foes could spend on them, up to half. */
function heldBack({ stance, temperament }: Outset, rank: Rank): number {
  if (temperament !== "careful" || stance.fighter.bomb) return 0;
  const fighters = standing(stance.table.exchange);
  const foes = fighters.filter(({ seat }) => isFoe(stance, seat));
  const incoming = foes.reduce((sum, { strikes }) => sum + strikes[rank], 0) / (fighters.length - foes.length);
  return Math.min(Math.round(incoming), Math.ceil(stance.fighter.strikes[rank] / 2));
}

/** A goon's selection for the open Rank. */
export function selectFor(table: Table, seat: number): Option[] {
  const rank = openPlay(table.exchange)?.rank;
  let outset = outsetOf(table, seat)?.outset;
  if (!rank || !outset) return [];
  const options: Option[] = [];
  const spend = outset.stance.fighter.strikes[rank] - heldBack(outset, rank);
  while (options.length < spend) {
    const offer = bestOffer(outset, rank);
    if (!offer) break;
    options.push(offer.option);
    outset = {
      ...outset,
      stance: stanceAfter(outset.stance, offer.option, true),
      expected: [...outset.expected, offer],
    };
  }
  return options;
}

/** The Counter that a goon would make now, if any: against the worst threat, with the cheapest Strike. */
export function counterFor(table: Table, goon: Fighter): SeatIntent | null {
  const view = outsetOf(table, goon.seat);
  if (!view) return null;
  const { outset, offers } = view;
  const move = best(flurryMoves(table, goon).counters, ({ declaration, with: rank, generates }) => {
    const offer = offers.get(declaration.index);
    if (!offer || !isFoe(outset.stance, declaration.by)) return 0;
    // A Critical kept for its own Rank is worth more than what it would generate here.
    const price = generates && rank === "critical" ? 2 : 0;
    return threatOf(outset, declaration.by, offer) - WARINESS[outset.temperament] - price + (generates ? 0 : 0.1);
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
export function commitFor(table: Table, goon: Fighter): SeatIntent | null {
  const { commit } = flurryMoves(table, goon);
  const outset = commit && outsetOf(table, goon.seat)?.outset;
  const option = outset && bestOffer(outset, commit)?.option;
  return option ? { type: "commit", seat: goon.seat, option } : null;
}
