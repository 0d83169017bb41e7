import { toCharacter, isDead } from "../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../src/rules/character/factories";
import { isExchangeOver } from "../../../src/rules/exchange/state";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { ActorSnapshot } from "../../../src/engine/workflow/snapshot";
import { listAwaitedFighters } from "../../../src/rules/exchange/waiting";
import { seeded, type Chance } from "../play/chance";
import { LocalExchange } from "../play/local-exchange";
import { answerByScript, selectByScript, type Script } from "./scripts";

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

export function duellist(uuid: string, values: SystemValues): ActorSnapshot {
  const pools = { "cores.physique": 3, "cultivations.beastShrine": 2, "cores.spirit": 2, "morale.value": 2 };
  return createActorSnapshot("goon", uuid, { ...pools, ...values }, [
    createItemSnapshot("weapon", "sword", { readied: true }),
  ]);
}

/** Takes the opponent's next step, and says whether there was one. Rolls, and the GM's part, are played at random. */
function playStep(game: LocalExchange, opponent: Script | "random", chance: Chance): boolean {
  const { table } = game;
  const [{ fighter, need } = {}] = listAwaitedFighters(table);
  if (opponent === "random" || !fighter || (need !== "select" && need !== "flurry")) return game.playAtRandom(chance);
  const rejection =
    need === "select"
      ? game.select(fighter.seat, selectByScript(opponent, table, fighter))
      : game.act(answerByScript(opponent, table, fighter));
  if (rejection) throw new Error(`A script's move was refused: ${rejection.refused}`);
  return true;
}

function duel(goon: SystemValues, opponent: Script | "random", seed: number, tally: Tally): void {
  const chance = seeded(seed);
  const actors = [duellist("goon", { ...goon, control: "automatic" }), duellist("opponent", { control: "manual" })];
  const world = new MemoryWorld({ actors });
  const isBeaten = (uuid: string): boolean => {
    const character = toCharacter(world.actor(uuid));
    return !character || isDead(character) || character.system.conditions.givenUp;
  };
  for (let count = 0; count < MAX_EXCHANGES && !isBeaten("goon") && !isBeaten("opponent"); count++) {
    const game = new LocalExchange(world, chance.die);
    game.validatesEvents = false;
    game.open({ fighters: actors.map(({ uuid }, side) => ({ actor: uuid, side })), ground: { by: "none" } });
    while (playStep(game, opponent, chance));
    if (!isExchangeOver(game.state)) throw new Error(`The exchange of seed ${seed} is stuck.`);
    const declared = game.state.plays.flatMap(({ declarations }) => declarations).filter(({ by }) => by === 0);
    tally.exchanges += 1;
    tally.wounds += declared.filter(({ option }) => option?.type === "wound").length;
    tally.holds += declared.filter(({ option }) => option?.type === "control").length;
    tally.counters += declared.filter(({ counters }) => counters !== undefined).length;
  }
  if (isBeaten("goon") === isBeaten("opponent")) tally.undecided += 1;
  else tally[isBeaten("goon") ? "lost" : "won"] += 1;
}

/** Duels of a goon with these values against a script or random legal play, with equal pools and weapons, on the seeds from 1. */
export function duels(goon: SystemValues, opponent: Script | "random", seeds: number): Tally {
  const tally = { won: 0, lost: 0, undecided: 0, exchanges: 0, wounds: 0, counters: 0, holds: 0 };
  for (let seed = 1; seed <= seeds; seed++) duel(goon, opponent, seed, tally);
  return tally;
}
