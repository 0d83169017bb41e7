import { pickBy, sortBy } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import { game } from "../../../../tools/simulate/chaos/games/exchange";
import { Evening } from "../../../../tools/simulate/chaos/run";
import { applied } from "../../../../tools/simulate/chaos/server";

/** Soak that is not spent reads the same with or without an entry, and a memory world keeps no order of items. */
function essence({ actors, ...rest }: WorldData) {
  const tidy = ({ system, ...item }: any) => ({
    ...item,
    system: { ...system, spent: pickBy(system.spent ?? {}, Boolean) },
  });
  return { ...rest, actors: actors.map((actor) => ({ ...actor, items: sortBy(actor.items.map(tidy), ["id"]) })) };
}

/** Plays one random exchange to its end, then leaves the GM alone at the table. */
async function played(seed: number) {
  const evening = new Evening(game, seed);
  const { network, script } = evening;
  Object.assign(script, { starts: 1, undos: 0 });
  await network.clock.run(15_000);
  expect(await evening.windUp()).toBe(true);
  for (const page of network.pages) page.close();
  const { tab } = network.open("gm");
  await network.clock.run(3000);
  const [key] = [...network.world.cards.values()].map(({ system }) => system.key);
  const undo = async (scope: "last" | "all") => {
    const answer = requests.requestUndo(tab, tab.runStore.getRun(key)!, scope);
    await network.clock.run(10_000);
    expect(await answer).toBeNull();
    expect(tab.runStore.getRun(key)!.conflicts).toEqual([]);
  };
  return { network, action: () => tab.runStore.getRun(key), undo };
}

test("undoing a whole exchange restores every document that it touched", async () => {
  const touched = new Set<string>();
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const { network, action, undo } = await played(seed);
    fc.pre(Boolean(action()?.consequences.length));
    for (const { path } of action()!.consequences) touched.add(path.split(".").slice(0, 2).join("."));
    await undo("all");
    expect(essence(network.world.data)).toEqual(essence(network.initial));
  });
  await fc.assert(property, { numRuns: 200, seed: 1, endOnFailure: true });
  const kinds = ["parts", "holds", "morale", "conditions", "ammo", "lost", "spent"].map((name) => `system.${name}`);
  expect([...touched]).toEqual(expect.arrayContaining([...kinds, "position"]));
});

test("undoing Rank by Rank passes back through the world as each Rank found it", async () => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const { network, action, undo } = await played(seed);
    fc.pre(Boolean(action()?.consequences.length));
    const beforeLanding: WorldData[] = [];
    let data = network.initial;
    for (const operation of network.journal) {
      if (operation.type === "append" && operation.entry.c) beforeLanding.push(data);
      if (operation.type === "write") data = applied({ ...network.world, data }, operation)!.data;
    }
    while (action()!.landings.length > 0) {
      const landings = action()!.landings.length;
      await undo("last");
      expect(action()!.landings.length).toBeLessThan(landings);
      expect(essence(network.world.data)).toEqual(essence(beforeLanding[action()!.landings.length]));
    }
  });
  await fc.assert(property, { numRuns: 80, seed: 2, endOnFailure: true });
});
