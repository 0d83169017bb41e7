/** Whom the table is waiting for. Whoever has nothing to decide is never asked. */
import { haltOf } from "./chain";
import { flurryMoves } from "./moves";
import { openPlay, owedMorale, standing, type Fighter } from "./state";
import { modeOf, playsItself, type Table } from "./table";

export type Need = "target" | "roll" | "select" | "flurry" | "morale";

/** What the exchange needs from a fighter, whoever decides for them. */
export function needOf(table: Table, fighter: Fighter): Need | null {
  const { exchange } = table;
  const { seat } = fighter;
  if (exchange.phase === "cancelled") return null;
  if (exchange.phase === "aftermath") return owedMorale(exchange, seat) ? "morale" : null;
  if (fighter.out) return null;
  if (exchange.phase === "gather") return "target";
  if (!fighter.rolled) return "roll";
  const play = openPlay(exchange);
  if (!play) return null;
  if (!play.revealed) return fighter.strikes[play.rank] > 0 && !play.seals[seat] ? "select" : null;
  if (play.passed.includes(seat)) return null;
  const { counters, commit } = flurryMoves(table, fighter);
  return counters.length > 0 || commit ? "flurry" : null;
}

/** Whether a need is met with nobody asked. Only a manual fighter is ever asked to roll. */
export function meetsAlone(table: Table, fighter: Fighter, need: Need): boolean {
  const mode = modeOf(table, fighter);
  if (need === "target") return false;
  return need === "roll" ? mode !== "manual" : mode === "absent" || playsItself(table, fighter);
}

export interface Awaited {
  fighter: Fighter;
  need: Need;
  /** A goon whose suggestion the GM has yet to accept. */
  suggested: boolean;
}

export function awaited(table: Table): Awaited[] {
  return table.exchange.fighters.flatMap((fighter) => {
    const need = needOf(table, fighter);
    if (!need || meetsAlone(table, fighter, need)) return [];
    return [{ fighter, need, suggested: need !== "target" && modeOf(table, fighter) === "suggested" }];
  });
}

/** Whether everyone has rolled and decided, and nothing holds the exchange up. */
export function isAllIn(table: Table): boolean {
  const { exchange, world } = table;
  return standing(exchange).every(({ rolled }) => rolled) && awaited(table).length === 0 && !haltOf(exchange, world);
}

/** What only the GM can give, as the type of the intent that gives it. */
export function awaitedOfGm(table: Table): "resume" | "approve" | "accept" | "decideBomb" | null {
  const { exchange, world } = table;
  const halt = haltOf(exchange, world);
  if (halt) return halt === "interrupted" ? null : "resume";
  if (openPlay(exchange)?.grave.length) return "approve";
  if (awaited(table).some(({ suggested }) => suggested)) return "accept";
  const bombStopped =
    exchange.phase === "aftermath" && exchange.fighters.some(({ bomb, bombFate }) => bomb && !bombFate);
  return bombStopped ? "decideBomb" : null;
}
