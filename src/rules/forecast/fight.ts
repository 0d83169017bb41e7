/** One whole fight, played by the exchange's own workflow in a world of its own, with nobody asked. */
import { sortBy } from "es-toolkit";
import { LocalRun } from "../../engine/workflow/local-run";
import { MemoryWorld } from "../../engine/workflow/memory-world";
import type { ActorSnapshot, HouseRules } from "../../engine/workflow/snapshot";
import type { Die } from "../../engine/workflow/workflow";
import { listNewlyCleaved, listNewlyDisabled } from "../body/body";
import { isLimb } from "../body/parts";
import { isDead, toCharacter, type Character } from "../character/character";
import { createGoonData } from "../character/defaults";
import type { ExchangeStart } from "../exchange/commands";
import { exchangeWorkflow } from "../exchange/workflow";
import { LIMITS } from "../limits";

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface Contender {
  actor: ActorSnapshot;
  side: Side;
}

export interface Matchup {
  contenders: readonly Contender[];
  rules: HouseRules;
  time: number;
}

/** From best to worst. A fighter meets only the worst that applies. */
export const FATES = ["standing", "givenUp", "maimed", "dead"] as const;
export type Fate = (typeof FATES)[number];

export interface FightResult {
  /** Null if both sides fell, or neither did in time. */
  winner: Side | null;
  /** Those fought side by side count as one. */
  exchanges: number;
  /** By contender. */
  fates: Fate[];
}

export const MAX_EXCHANGES = 20;

/** A Wanderer is played as a careful, trained goon who subdues. A goon keeps its own tactics. */
export function automate(actor: ActorSnapshot): ActorSnapshot {
  const system = { ...createGoonData(), temperament: "careful", ...(actor.system as object), control: "automatic" };
  return { ...actor, type: "goon", system, players: [] };
}

export function canFight(character: Character | null): boolean {
  return !!character && !isDead(character) && !character.system.conditions.givenUp;
}

type FindActor = (uuid: string) => ActorSnapshot | null;

function listStanding({ contenders }: Matchup, find: FindActor, side: Side): Contender[] {
  return contenders.filter((each) => each.side === side && canFight(toCharacter(find(each.actor.uuid))));
}

/** The larger side spreads itself over the smaller, as goons do in a Cut. Empty once a side is beaten. */
export function planExchanges(matchup: Matchup, find: FindActor): ExchangeStart[] {
  const sides = SIDES.map((side) => listStanding(matchup, find, side));
  const [fewer = [], more = []] = sortBy(sides, [({ length }): number => length]);
  return fewer.map((outnumbered, place) => {
    const melee = [outnumbered, ...more.filter((_, index) => index % fewer.length === place)].slice(0, LIMITS.fighters);
    return { fighters: melee.map(({ actor, side }) => ({ actor: actor.uuid, side })), ground: { by: "none" } };
  });
}

function findFate(before: Character | null, after: Character | null): Fate {
  if (!before || !after || isDead(after)) return "dead";
  const lostLimb = listNewlyDisabled(before, after).some((part) => isLimb(after.plan, part));
  if (lostLimb || listNewlyCleaved(before, after).length > 0) return "maimed";
  return after.system.conditions.givenUp ? "givenUp" : "standing";
}

export function readResult(matchup: Matchup, find: FindActor, exchanges: number): FightResult {
  const [winner = null, rival] = SIDES.filter((side) => listStanding(matchup, find, side).length > 0);
  return {
    winner: rival === undefined ? winner : null,
    exchanges,
    fates: matchup.contenders.map(({ actor }) => findFate(toCharacter(actor), toCharacter(find(actor.uuid)))),
  };
}

/** Of foes who are alike, a goon attacks the first. In a fixed order, that one would seem the likeliest to fall. */
export function shuffleContenders(matchup: Matchup, die: Die): Matchup {
  const left = [...matchup.contenders];
  return { ...matchup, contenders: matchup.contenders.flatMap(() => left.splice(die(left.length) - 1, 1)) };
}

/** `matchup` has automatic fighters only. */
export function playFight(matchup: Matchup, die: Die): FightResult {
  const { contenders, rules, time } = matchup;
  const world = new MemoryWorld({ actors: contenders.map(({ actor }) => actor), rules, time });
  const find: FindActor = (uuid) => world.actor(uuid);
  const shuffled = shuffleContenders(matchup, die);
  let exchanges = 0;
  for (; exchanges < MAX_EXCHANGES; exchanges++) {
    const starts = planExchanges(shuffled, find);
    if (starts.length === 0) break;
    for (const [index, start] of starts.entries()) {
      const run = new LocalRun(exchangeWorkflow, world, die, `forecast${exchanges}x${index}`);
      run.validatesEvents = false;
      run.open(start);
      // The rules search the cards at every step, and have no more use for this one.
      world.cards.clear();
    }
  }
  return readResult(matchup, find, exchanges);
}
