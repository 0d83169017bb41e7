/** How exchanges bear on each other. All of it derives from the cards that exist, so deleting one strands nobody. */
import type { World } from "../procedure/world";
import { EXCHANGE, isFighting, isOver, standing, type Exchange } from "./state";

export function exchangesIn(world: World): Exchange[] {
  return world.actions(EXCHANGE).map(({ state }) => state as Exchange);
}

export function findExchange(world: World, key: string | null | undefined): Exchange | undefined {
  return key ? exchangesIn(world).find((exchange) => exchange.key === key) : undefined;
}

/** Seconds of world time. An exchange takes moments, so one that is still open after an hour has been left behind. */
const ABANDONED_AFTER = 3600;

export function isAbandoned(exchange: Exchange, world: World): boolean {
  return isFighting(exchange) && exchange.began !== null && world.time - exchange.began >= ABANDONED_AFTER;
}

/** The unfinished exchanges in which this fighter still stands, oldest first. */
export function exchangesOf(world: World, actor: string): Exchange[] {
  return exchangesIn(world).filter(
    (each) => isFighting(each) && standing(each).some((fighter) => fighter.actor === actor),
  );
}

/** The exchange that this fighter is busy with: in a chain, the innermost. */
export function ongoingExchangeOf(world: World, actor: string): Exchange | undefined {
  return exchangesOf(world, actor).findLast((each) => !isAbandoned(each, world));
}

export function isEngaged(world: World, actor: string): boolean {
  return ongoingExchangeOf(world, actor) !== undefined;
}

/** The Interruptions that hold an exchange: those still being fought, and those after which the GM has yet to go on. */
export function interruptionsOf(exchange: Exchange, world: World): Exchange[] {
  if (!isFighting(exchange)) return [];
  return exchangesIn(world).filter(
    (inner) =>
      inner.parent === exchange.key &&
      inner.phase !== "cancelled" &&
      !(isOver(inner) && exchange.resumed.includes(inner.key)),
  );
}

export type Halt = "interrupted" | "awaitingResume" | "paused";

export function haltOf(exchange: Exchange, world: World): Halt | null {
  const inner = interruptionsOf(exchange, world);
  if (inner.length > 0) return inner.every(isOver) ? "awaitingResume" : "interrupted";
  return exchange.paused ? "paused" : null;
}

/** The whole nest that an exchange is part of, outermost first. */
export function chainOf(exchange: Exchange, world: World): Exchange[] {
  const outward = (each: Exchange): Exchange[] => {
    const parent = findExchange(world, each.parent);
    return parent && parent.depth < each.depth ? [...outward(parent), parent] : [];
  };
  const inward = (each: Exchange): Exchange[] => {
    const inner = interruptionsOf(each, world).at(-1);
    return inner && inner.depth > each.depth ? [inner, ...inward(inner)] : [];
  };
  return [...outward(exchange), exchange, ...inward(exchange)];
}
