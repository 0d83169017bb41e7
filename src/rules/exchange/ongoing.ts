/** What an attack becomes when someone in it is already fighting: nobody is in two exchanges side by side. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { exchangesOf, isAbandoned, ongoingExchangeOf } from "./interruptions";
import { MAX_DEPTH, type Entrant } from "./events";
import { isPresent, type Exchange, type Fighter } from "./state";

export interface Approach {
  /** With `busy`, the attacker must finish their own exchange first. */
  how: "join" | "interrupt" | "busy";
  exchange: Exchange;
  /** Those who are not in it yet, on the sides that they would take. */
  newcomers: Entrant[];
}

function findFighter(exchange: Exchange, { actor }: Entrant): Fighter | undefined {
  return exchange.fighters.find((fighter) => fighter.actor === actor && isPresent(fighter));
}

/** A newcomer stands with an ally who is already there, or else against the one whom they fight. */
function chooseSide(exchange: Exchange, entrants: readonly Entrant[], newcomer: Entrant): number {
  const findSides = (some: readonly Entrant[]): number[] =>
    some.flatMap((each) => findFighter(exchange, each)?.side ?? []);
  const [allied] = findSides(entrants.filter(({ side }) => side === newcomer.side));
  const opposed = findSides(entrants);
  const sides = exchange.fighters.map(({ side }) => side);
  return allied ?? sides.find((side) => !opposed.includes(side)) ?? Math.max(...sides) + 1;
}

/**
 * Null when the attack starts an exchange of its own. Otherwise it joins until the first selections are revealed, and
 * is an Interruption after that. The first entrant is the attacker.
 */
export function findApproach(world: GameSnapshot, entrants: readonly Entrant[]): Approach | null {
  const [attacker, ...others] = entrants;
  if (!attacker) return null;
  const [exchange] = [...others, attacker].flatMap(({ actor }) => ongoingExchangeOf(world, actor) ?? []);
  if (!exchange) return null;
  const newcomers = entrants
    .filter((entrant) => !findFighter(exchange, entrant))
    .map((entrant) => ({ ...entrant, side: chooseSide(exchange, entrants, entrant) }));
  const early = !exchange.plays.some(({ revealed }) => revealed);
  const free = newcomers.every(({ actor }) => !ongoingExchangeOf(world, actor));
  // A Blast waits on the very exchange in which its bomber is intercepted, so that one never merges into another.
  const hasBomber = entrants.some(({ bomb }) => bomb);
  const mayJoin = newcomers.length === 0 || (early && free) || exchange.depth >= MAX_DEPTH;
  if (mayJoin && !hasBomber) return { how: "join", exchange, newcomers };
  return { how: findFighter(exchange, attacker) ? "busy" : "interrupt", exchange, newcomers };
}

/** The abandoned exchanges that any of these fighters is still in. */
export function findAbandoned(world: GameSnapshot, entrants: readonly Entrant[]): Exchange[] {
  const all = new Set(entrants.flatMap(({ actor }) => exchangesOf(world, actor)));
  return [...all].filter((exchange) => isAbandoned(exchange, world));
}
