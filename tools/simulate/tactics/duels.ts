import { toCharacter, isDead } from "../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../src/rules/character/factories";
import type { Temperament } from "../../../src/rules/character/types";
import { isExchangeOver } from "../../../src/rules/exchange/state";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { ActorSnapshot } from "../../../src/engine/workflow/snapshot";
import { seeded } from "../play/chance";
import { LocalExchange } from "../play/local-exchange";

/** A duel that has run this many exchanges is undecided. */
const MAX_EXCHANGES = 20;

export interface Tally {
  won: number;
  lost: number;
  undecided: number;
  exchanges: number;
  /** What the goon declared. */
  wounds: number;
  counters: number;
  holds: number;
}

function duellist(uuid: string, values: SystemValues): ActorSnapshot {
  const pools = { "cores.physique": 3, "cultivations.beastShrine": 2, "cores.spirit": 2, "morale.value": 2 };
  return createActorSnapshot("goon", uuid, { ...pools, ...values }, [
    createItemSnapshot("weapon", "sword", { readied: true }),
  ]);
}

function duel(temperament: Temperament, seed: number, tally: Tally): void {
  const chance = seeded(seed);
  const actors = [duellist("goon", { temperament, control: "automatic" }), duellist("random", { control: "manual" })];
  const world = new MemoryWorld({ actors });
  const isBeaten = (uuid: string): boolean => {
    const character = toCharacter(world.actor(uuid));
    return !character || isDead(character) || character.system.conditions.givenUp;
  };
  for (let count = 0; count < MAX_EXCHANGES && !isBeaten("goon") && !isBeaten("random"); count++) {
    const game = new LocalExchange(world, chance.die);
    game.open({ fighters: actors.map(({ uuid }, side) => ({ actor: uuid, side })), ground: { by: "none" } });
    while (game.playAtRandom(chance));
    if (!isExchangeOver(game.state)) throw new Error(`The exchange of seed ${seed} is stuck.`);
    const declared = game.state.plays.flatMap(({ declarations }) => declarations).filter(({ by }) => by === 0);
    tally.exchanges += 1;
    tally.wounds += declared.filter(({ option }) => option?.type === "wound").length;
    tally.holds += declared.filter(({ option }) => option?.type === "control").length;
    tally.counters += declared.filter(({ counters }) => counters !== undefined).length;
  }
  if (isBeaten("goon") === isBeaten("random")) tally.undecided += 1;
  else tally[isBeaten("goon") ? "lost" : "won"] += 1;
}

/** Duels of one temperament against random legal play, with equal pools and weapons, on the seeds from 1. */
export function duels(temperament: Temperament, seeds: number): Tally {
  const tally = { won: 0, lost: 0, undecided: 0, exchanges: 0, wounds: 0, counters: 0, holds: 0 };
  for (let seed = 1; seed <= seeds; seed++) duel(temperament, seed, tally);
  return tally;
}
