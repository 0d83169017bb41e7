import { range } from "es-toolkit";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { chooseCounter, chooseSelection } from "../../../src/rules/exchange/goon-choices";
import { listAwaitedFighters } from "../../../src/rules/exchange/waiting";
import { LIMITS } from "../../../src/rules/limits";
import { seeded } from "../play/chance";
import { LocalExchange } from "../play/local-exchange";
import { duellist } from "./duels";

/** The processor's milliseconds for each selection and Counter that a master weighs in brawls of six against six. */
export function timeDecisions(brawls: number): number[] {
  const actors = range(LIMITS.fighters).map((seat) => duellist(`goon${seat}`, { skill: "master", control: "manual" }));
  const times: number[] = [];
  for (const seed of range(1, brawls + 1)) {
    const chance = seeded(seed);
    const game = new LocalExchange(new MemoryWorld({ actors }), chance.die);
    game.open({ fighters: actors.map(({ uuid }, seat) => ({ actor: uuid, side: seat % 2 })), ground: { by: "none" } });
    do {
      const { table } = game;
      const [{ fighter, need } = {}] = listAwaitedFighters(table);
      if (!fighter || (need !== "select" && need !== "flurry")) continue;
      const before = process.cpuUsage();
      if (need === "select") chooseSelection(table, fighter.seat);
      else chooseCounter(table, fighter);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
    } while (game.playAtRandom(chance));
  }
  return times.sort((a, b) => a - b);
}
