/** XP adds up: a Wanderer differs from how they began by just what their log says. */
import { isDeepStrictEqual as same } from "node:util";
import { sumBy } from "es-toolkit";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { toCharacter } from "../../../src/rules/character/character";
import type { CardHistory } from "./history";
import type { Network } from "./network";
import { wasSetByHand } from "./oracle-totals";

export function checkXp(network: Network, cards: readonly CardHistory[]): string[] {
  if (!cards.some(({ kind }) => kind === "growth")) return [];
  const last = new MemoryWorld(network.world.data);
  return network.initial.actors.flatMap((actor) => {
    const [was, now] = [toCharacter(actor), toCharacter(last.actor(actor.uuid))];
    if (!was || !now || wasSetByHand(network, cards, actor.uuid)) return [];
    const log = now.system.xpLog;
    const count = (kind: string): number => log.filter((entry) => entry.kind === kind).length;
    if (log.length > count("award")) network.count("Wanderers whose purchases were counted");
    // Deleting a bought art by hand leaves its purchase in the log.
    const discarded = log.filter(
      ({ kind, subject }) =>
        kind === "art" &&
        !now.technicks.some(({ id }) => id === subject) &&
        network.journal.some((each) => each.type === "deleteDocument" && each.uuid.endsWith(`.Item.${subject}`)),
    );
    const logged = {
      xp: was.system.xp + sumBy(log, ({ xp }) => xp),
      foundation: was.system.foundation - sumBy(log, ({ xp }) => Math.min(0, xp)),
      spirit: was.system.cores.spirit + count("core"),
      stillness: was.system.cultivations.stillness + count("cultivation"),
      arts: count("art") - discarded.length,
    };
    const { xp, foundation, cores, cultivations } = now.system;
    const found = {
      xp,
      foundation,
      spirit: cores.spirit,
      stillness: cultivations.stillness,
      arts: now.technicks.length,
    };
    return same(logged, found) ? [] : [`XP does not add up: ${actor.uuid} ${JSON.stringify({ logged, found })}`];
  });
}
