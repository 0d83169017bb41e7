/** Whom the table is waiting for. Whoever has nothing to decide is never asked. */
import { findHalt } from "./interruptions";
import { listFlurryMoves } from "./moves";
import { getOpenRank, findOwedMoraleCheck, listStandingFighters, type Fighter } from "./state";
import { getControlMode, isAutomatic, type ExchangeContext } from "./context";

export type Need = "target" | "roll" | "select" | "flurry" | "morale";

/** What the exchange needs from a fighter, whoever decides for them. */
export function getNeed(table: ExchangeContext, fighter: Fighter): Need | null {
  const { exchange } = table;
  const { seat } = fighter;
  if (exchange.phase === "cancelled") return null;
  if (exchange.phase === "aftermath") return findOwedMoraleCheck(exchange, seat) ? "morale" : null;
  if (fighter.out) return null;
  if (exchange.phase === "gather") return "target";
  if (!fighter.rolled) return "roll";
  const play = getOpenRank(exchange);
  if (!play) return null;
  if (!play.revealed) return fighter.strikes[play.rank] > 0 && !play.seals[seat] ? "select" : null;
  if (play.passed.includes(seat)) return null;
  const { counters, commit } = listFlurryMoves(table, fighter);
  return counters.length > 0 || commit ? "flurry" : null;
}

/** Whether a need is met with nobody asked. Only a manual fighter is ever asked to roll. */
export function isMetAutomatically(table: ExchangeContext, fighter: Fighter, need: Need): boolean {
  const mode = getControlMode(table, fighter);
  if (need === "target") return false;
  return need === "roll" ? mode !== "manual" : mode === "absent" || isAutomatic(table, fighter);
}

export interface AwaitedFighter {
  fighter: Fighter;
  need: Need;
  /** A goon whose suggestion the GM has yet to accept. */
  suggested: boolean;
}

export function listAwaitedFighters(table: ExchangeContext): AwaitedFighter[] {
  return table.exchange.fighters.flatMap((fighter) => {
    const need = getNeed(table, fighter);
    if (!need || isMetAutomatically(table, fighter, need)) return [];
    return [{ fighter, need, suggested: need !== "target" && getControlMode(table, fighter) === "suggested" }];
  });
}

/** Whether everyone has rolled and decided, and nothing holds the exchange up. */
export function isAllIn(table: ExchangeContext): boolean {
  const { exchange, world } = table;
  return (
    listStandingFighters(exchange).every(({ rolled }) => rolled) &&
    listAwaitedFighters(table).length === 0 &&
    !findHalt(exchange, world)
  );
}

/** What only the GM can give, as the type of the intent that gives it. */
export function getAwaitedGmCommand(table: ExchangeContext): "resume" | "approve" | "accept" | "decideBomb" | null {
  const { exchange, world } = table;
  const halt = findHalt(exchange, world);
  if (halt) return halt === "interrupted" ? null : "resume";
  if (getOpenRank(exchange)?.grave.length) return "approve";
  if (listAwaitedFighters(table).some(({ suggested }) => suggested)) return "accept";
  const bombStopped =
    exchange.phase === "aftermath" && exchange.fighters.some(({ bomb, bombFate }) => bomb && !bombFate);
  return bombStopped ? "decideBomb" : null;
}
