/**
 * How goons fight. They read only the `ExchangeContext`, which holds no sealed selection, and they roll no dice to
 * decide. The trained take what scores best now, rabble do so carelessly, and a master looks ahead.
 */
import { once, sumBy } from "es-toolkit";
import type { Temperament } from "../character/types";
import type { Rank } from "../strikes/strikes";
import { previewRank, projectOption } from "./preview-rank";
import type { FighterCommand } from "./commands";
import { listFlurryMoves, type CounterMove, type Offer } from "./moves";
import type { Option } from "./option";
import { getOpenRank, listStandingFighters, type Fighter } from "./state";
import type { ExchangeContext } from "./context";
import type { ValidOption } from "./valid-option";
import { isFoe, listWantedOffers, scoreThreat, type GoonContext } from "./goon-scores";
import { Master } from "./goon-master";
import { canReach, hasTargetsToShare, keepToTarget, shareTargets } from "./goon-targets";
import { createWhims } from "./goon-whims";

/** The least threat that each temperament will spend a Strike to stop. */
const WARINESS: Record<Temperament, number> = { reckless: 12, careful: 1.5, grappler: 5 };

/** How much a whim adds to the score of an Option for rabble: more than a Dire Wound is worth. */
const WILDNESS = 4;

interface GoonView {
  goonContext: GoonContext;
  /** The Options that will land, by the index of their declaration. */
  offers: Map<number, Offer<ValidOption>>;
}

function createGoonContext(context: ExchangeContext, seat: number): GoonView | null {
  const { previews, projections } = previewRank(context);
  const projected = projections[seat];
  if (!projected) return null;
  const offers = new Map<number, Offer<ValidOption>>();
  for (const { is, verdict, declaration } of previews) {
    if (is === "landed" && verdict && declaration.option)
      offers.set(declaration.index, { option: declaration.option, verdict });
  }
  const { temperament = "careful", skill = "trained", lethal = false } = projected.me.goon ?? {};
  const getWhims = once(() => createWhims(projected));
  const getWhim = (): number => getWhims()();
  return { goonContext: { projected, temperament, skill, lethal, getWhim, expected: [...offers.values()] }, offers };
}

function pickBest<T>(choices: readonly T[], score: (choice: T) => number): T | null {
  let top: { choice: T | null; score: number } = { choice: null, score: 0 };
  for (const choice of choices) {
    const scored = { choice, score: score(choice) };
    if (scored.score > top.score) top = scored;
  }
  return top.choice;
}

/** Rabble share no target, and whoever holds a foe has one already. */
function findSharedTarget({ projected, skill }: GoonContext): number | undefined {
  const { context, fighter, holds } = projected;
  if (skill === "rabble" || !hasTargetsToShare(context, fighter.side)) return undefined;
  const isHolding = holds.some((held) => held.some(({ by }) => by === fighter.actor));
  return isHolding ? undefined : shareTargets(context)[fighter.seat];
}

function pickBestOffer(goonContext: GoonContext, strike: Rank): Offer<ValidOption> | null {
  const { skill, getWhim } = goonContext;
  const wanted = listWantedOffers(goonContext, strike);
  const shared = findSharedTarget(goonContext);
  const offers = canReach(wanted, shared) ? keepToTarget(wanted, shared) : wanted;
  return pickBest(offers, ({ score }) => score + (skill === "rabble" ? WILDNESS * getWhim() : 0));
}

/** Null for a goon of any lesser skill. */
function createMaster({ goonContext, offers }: GoonView): Master | null {
  const rankState = getOpenRank(goonContext.projected.context.exchange);
  return rankState && goonContext.skill === "master" ? new Master(goonContext, rankState, offers) : null;
}

/** The careful keep back a Strike for each that their foes could spend on them, up to half. */
function countHeldBack({ projected, temperament, skill }: GoonContext, rank: Rank): number {
  if (skill !== "trained" || temperament !== "careful" || projected.fighter.bomb) return 0;
  const fighters = listStandingFighters(projected.context.exchange);
  const foes = fighters.filter(({ seat }) => isFoe(projected, seat));
  const incoming = sumBy(foes, ({ strikes }) => strikes[rank]) / (fighters.length - foes.length);
  return Math.min(Math.round(incoming), Math.ceil(projected.fighter.strikes[rank] / 2));
}

/** A goon's selection for the open Rank. */
export function chooseSelection(context: ExchangeContext, seat: number): Option[] {
  const rank = getOpenRank(context.exchange)?.rank;
  const view = rank && context.exchange.fighters[seat]?.strikes[rank] ? createGoonContext(context, seat) : null;
  if (!rank || !view) return [];
  let { goonContext } = view;
  const master = createMaster(view);
  const options: Option[] = [];
  const spend = goonContext.projected.fighter.strikes[rank] - countHeldBack(goonContext, rank);
  while (options.length < spend) {
    const offer = master ? master.chooseOffer(goonContext, { mayHold: true }) : pickBestOffer(goonContext, rank);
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

/** Against the worst threat, with the cheapest Strike. */
function pickCounter(
  { goonContext, offers }: GoonView,
  counters: readonly CounterMove[],
): { move: CounterMove; offer?: Offer<ValidOption> | null } | null {
  const move = pickBest(counters, ({ declaration, with: rank, generates }) => {
    const offer = offers.get(declaration.index);
    if (!offer) return 0;
    // A Critical kept for its own Rank is worth more than what it would generate here.
    const price = generates && rank === "critical" ? 2 : 0;
    return (
      scoreThreat(goonContext, declaration.by, offer) -
      WARINESS[goonContext.temperament] -
      price +
      (generates ? 0 : 0.1)
    );
  });
  return move && { move, offer: move.generates && pickBestOffer(goonContext, move.generates) };
}

/** The Counter that a goon would make now, if any. Rabble never make one. */
export function chooseCounter(context: ExchangeContext, goon: Fighter): FighterCommand | null {
  const { fighters } = context.exchange;
  const counters = listFlurryMoves(context, goon).counters.filter(
    ({ declaration }) => fighters[declaration.by]?.side !== goon.side,
  );
  const view = counters.length > 0 ? createGoonContext(context, goon.seat) : null;
  if (!view || view.goonContext.skill === "rabble") return null;
  const master = createMaster(view);
  const chosen = master ? master.chooseCounter(counters, view.offers) : pickCounter(view, counters);
  if (!chosen) return null;
  const { move } = chosen;
  const option = chosen.offer?.option;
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
  const view = commit && createGoonContext(context, goon.seat);
  if (!view) return null;
  const { goonContext } = view;
  const master = createMaster(view);
  const option = (master ? master.chooseOffer(goonContext, { mayHold: false }) : pickBestOffer(goonContext, commit))
    ?.option;
  return option ? { type: "commit", seat: goon.seat, option } : null;
}
