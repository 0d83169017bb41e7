/** How exchanges bear on each other. All of it derives from the cards that exist, so deleting one strands nobody. */
import { listRunStates } from "../../engine/workflow/runs";
import type { GameSnapshot, RunScope } from "../../engine/workflow/snapshot";
import { EXCHANGE, isFighting, isExchangeOver, listStandingFighters, type Exchange } from "./state";

export function listExchanges(world: GameSnapshot, scope?: RunScope): Exchange[] {
  return listRunStates(world, EXCHANGE, scope);
}

export function findExchange(world: GameSnapshot, key: string | null | undefined): Exchange | undefined {
  return key ? listExchanges(world, { key }).find((exchange) => exchange.key === key) : undefined;
}

/** Whether an attack that would open an exchange with this key has joined another one instead. */
export function wasAbsorbed(world: GameSnapshot, key: string): boolean {
  return listExchanges(world).some(({ absorbed }) => absorbed.includes(key));
}

/** Seconds of world time. An exchange takes moments, so one that is still open after an hour has been left behind. */
const ABANDONED_AFTER = 3600;

export function isAbandoned(exchange: Exchange, world: GameSnapshot): boolean {
  return isFighting(exchange) && exchange.began !== null && world.time - exchange.began >= ABANDONED_AFTER;
}

/** The unfinished exchanges in which this fighter still stands, oldest first. */
export function exchangesOf(world: GameSnapshot, actor: string): Exchange[] {
  return listExchanges(world, "open").filter(
    (each) => isFighting(each) && listStandingFighters(each).some((fighter) => fighter.actor === actor),
  );
}

/** The exchange that this fighter is busy with: in a chain, the innermost. */
export function ongoingExchangeOf(world: GameSnapshot, actor: string): Exchange | undefined {
  return exchangesOf(world, actor).findLast((each) => !isAbandoned(each, world));
}

export function isEngaged(world: GameSnapshot, actor: string): boolean {
  return ongoingExchangeOf(world, actor) !== undefined;
}

/** The Interruptions that hold an exchange: those still being fought, and those after which the GM has yet to go on. */
export function listInterruptions(exchange: Exchange, world: GameSnapshot): Exchange[] {
  if (!isFighting(exchange)) return [];
  return listExchanges(world, { from: exchange.key }).filter(
    (inner) =>
      inner.parent === exchange.key &&
      inner.phase !== "cancelled" &&
      !(isExchangeOver(inner) && exchange.resumed.includes(inner.key)),
  );
}

export type Halt = "interrupted" | "awaitingResume" | "paused";

export function findHalt(exchange: Exchange, world: GameSnapshot): Halt | null {
  const inner = listInterruptions(exchange, world);
  if (inner.length > 0) return inner.every(isExchangeOver) ? "awaitingResume" : "interrupted";
  return exchange.paused ? "paused" : null;
}

/** The whole nest that an exchange is part of, outermost first. */
export function listExchangeChain(exchange: Exchange, world: GameSnapshot): Exchange[] {
  const outward = (each: Exchange): Exchange[] => {
    const parent = findExchange(world, each.parent);
    return parent && parent.depth < each.depth ? [...outward(parent), parent] : [];
  };
  const inward = (each: Exchange): Exchange[] => {
    const inner = listInterruptions(each, world).at(-1);
    return inner && inner.depth > each.depth ? [inner, ...inward(inner)] : [];
  };
  return [...outward(exchange), exchange, ...inward(exchange)];
}
