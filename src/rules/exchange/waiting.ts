/** Whom the table is waiting for. Whoever has nothing to decide is never asked. */
import { findHalt } from "./interruptions";
import { listFlurryMoves } from "./moves";
import { getOptionTarget } from "./option";
import {
  getOpenRank,
  findOwedMoraleCheck,
  listStandingFighters,
  type Declaration,
  type Exchange,
  type Fighter,
} from "./state";
import { getControlMode, isAutomatic, type ExchangeContext } from "./context";
import { listAskedArts } from "./art-moments";
import { listUnruledStunts } from "./stunts";

export type Need = "target" | "roll" | "select" | "flurry" | "morale" | "art";

/** Whether a declaration is a foe's, or is aimed at this fighter by an ally. */
function isHostile({ fighters }: Exchange, { seat, side }: Fighter, { by, option }: Declaration): boolean {
  return fighters[by]?.side !== side || (option !== undefined && getOptionTarget(option) === seat);
}

/** Whether a fighter could Counter an ally, but the Flurry is not waiting for them. */
export function mayStepIn(context: ExchangeContext, fighter: Fighter): boolean {
  const rankState = getOpenRank(context.exchange);
  if (!rankState || rankState.passed.includes(fighter.seat) || fighter.out) return false;
  return getNeed(context, fighter) === null && listFlurryMoves(context, fighter).counters.length > 0;
}

/** What the exchange needs from a fighter, whoever decides for them. */
export function getNeed(context: ExchangeContext, fighter: Fighter): Need | null {
  const { exchange } = context;
  const { seat } = fighter;
  if (exchange.phase === "cancelled") return null;
  if (exchange.arts.due.length > 0 && listAskedArts(context, fighter).some(({ moment }) => moment.waits)) return "art";
  if (exchange.phase === "aftermath") {
    if (exchange.arts.end === "closing" && listAskedArts(context, fighter).length > 0) return "art";
    return findOwedMoraleCheck(exchange, seat) ? "morale" : null;
  }
  if (fighter.out) return null;
  if (exchange.phase === "gather") return "target";
  if (!fighter.rolled) return "roll";
  const rankState = getOpenRank(exchange);
  if (!rankState) return null;
  if (!rankState.revealed) return fighter.strikes[rankState.rank] > 0 && !rankState.seals[seat] ? "select" : null;
  if (rankState.passed.includes(seat)) return null;
  const { counters, commit } = listFlurryMoves(context, fighter);
  const hasSteppedIn = rankState.steppedIn.includes(seat);
  const isAsked = counters.some(({ declaration }) => hasSteppedIn || isHostile(exchange, fighter, declaration));
  return isAsked || commit || listAskedArts(context, fighter).length > 0 ? "flurry" : null;
}

/** Whether a need is met with nobody asked. Only a manual fighter is ever asked to roll. */
export function isMetAutomatically(context: ExchangeContext, fighter: Fighter, need: Need): boolean {
  const mode = getControlMode(context, fighter);
  if (need === "target") return false;
  return need === "roll" ? mode !== "manual" : mode === "absent" || isAutomatic(context, fighter);
}

export interface AwaitedFighter {
  fighter: Fighter;
  need: Need;
  /** A goon whose suggestion the GM has yet to accept. */
  suggested: boolean;
}

export function listAwaitedFighters(context: ExchangeContext): AwaitedFighter[] {
  return context.exchange.fighters.flatMap((fighter) => {
    const need = getNeed(context, fighter);
    if (!need || isMetAutomatically(context, fighter, need)) return [];
    return [{ fighter, need, suggested: need !== "target" && getControlMode(context, fighter) === "suggested" }];
  });
}

/** Whether everyone has rolled and decided, and nothing holds the exchange up. */
export function isAllIn(context: ExchangeContext): boolean {
  const { exchange, world } = context;
  return (
    listStandingFighters(exchange).every(({ rolled }) => rolled) &&
    listAwaitedFighters(context).length === 0 &&
    listUnruledStunts(context).length === 0 &&
    !findHalt(exchange, world)
  );
}

/** What only the GM can give, as the type of the command that gives it. */
export function getAwaitedGmCommand(
  context: ExchangeContext,
): "resume" | "approve" | "rule" | "accept" | "decideBomb" | null {
  const { exchange, world } = context;
  const halt = findHalt(exchange, world);
  if (halt) return halt === "interrupted" ? null : "resume";
  if (getOpenRank(exchange)?.grave.length) return "approve";
  if (listAwaitedFighters(context).some(({ suggested }) => suggested)) return "accept";
  if (listUnruledStunts(context).length > 0) return "rule";
  const bombStopped =
    exchange.phase === "aftermath" && exchange.fighters.some(({ bomb, bombFate }) => bomb && !bombFate);
  return bombStopped ? "decideBomb" : null;
}
