import { expect, test, vi } from "vitest";
import { findRunState, listRuns } from "../../../../src/engine/workflow/runs";
import { tally } from "../../../../tools/simulate/chaos/games/tally";
import { Bench } from "./bench";

/** Two finished runs and an open one between them, on a tab that has just loaded. */
async function reloadAfterPlay(changeCards = (_cards: any[]) => {}) {
  const evolve = vi.fn(tally.evolve);
  const workflow = { ...tally, evolve };
  const bench = new Bench([workflow] as any);
  const keys = [await bench.start({ workflow }), await bench.start({ workflow }), await bench.start({ workflow })];
  await bench.round(keys[0]);
  await bench.round(keys[2]);
  const runs = keys.map((key) => bench.action(key));
  changeCards(bench.cards);
  evolve.mockClear();
  await bench.reload("two");
  return { bench, keys, runs, evolve, world: bench.two.tab.world };
}

test("a tab folds a finished card only when something reads it, and then reads it as any other tab does", async () => {
  const { keys, runs, evolve, world } = await reloadAfterPlay();
  const [first, open, last] = runs.map(({ events }) => events.length);
  expect(listRuns(world, tally.kind, "open").map(({ key }) => key)).toEqual([keys[1]]);
  expect(evolve).toHaveBeenCalledTimes(open);
  expect(listRuns(world, tally.kind, { from: keys[1] }).map(({ key }) => key)).toEqual(keys.slice(1));
  expect(evolve).toHaveBeenCalledTimes(open + last);
  expect(findRunState(world, tally.kind, keys[0])).toEqual(runs[0].state);
  expect(listRuns(world, tally.kind)).toEqual(runs.map(({ key, state }) => ({ key, state })));
  expect(evolve).toHaveBeenCalledTimes(first + open + last);
});

test("an undo reopens a card that a tab has never read", async () => {
  const { bench, keys } = await reloadAfterPlay();
  await bench.undo(keys[2], "last");
  expect(bench.two.tab.runStore.open.map(({ key }) => key)).toEqual(keys.slice(1));
  expect(bench.scores).toEqual([2, 1]);
});

test("a card that says it is finished, but is damaged, is hidden from the rules", async () => {
  const { bench, keys, world } = await reloadAfterPlay(([card]) => {
    Object.values<any>(card.system.events).at(-1).e = ["nonsense"];
  });
  expect(listRuns(world, tally.kind).map(({ key }) => key)).toEqual(keys.slice(1));
  expect(bench.two.tab.runStore.cardFor(keys[0])?.damage).toBe("broken");
});

test("a finished card is packed, and is undone and finished again by a referee who loads it so", async () => {
  const bench = new Bench();
  const key = await bench.start({ rounds: 2 });
  await bench.round(key);
  await bench.round(key);
  const { events } = bench.action(key);
  expect(Object.keys(bench.cards[0].system.events)).toHaveLength(1);
  await bench.reload("gm");
  expect(bench.action(key).events).toEqual(events);
  await bench.undo(key, "last");
  expect(bench.scores).toEqual([2, 1]);
  await bench.round(key);
  await bench.reload("gm");
  await bench.undo(key, "all");
  expect(bench.scores).toEqual([0, 0]);
});

test("a packed card is read and undone though the deletion of its entries stored an operator in their place", async () => {
  const bench = new Bench();
  const key = await bench.start({ rounds: 2 });
  const finishAndSpoil = async () => {
    const positions = Object.keys(bench.cards[0].system.events);
    await bench.round(key);
    for (const position of positions) bench.cards[0].system.events[position] = { __$OPERATOR$__: "ForcedDeletion" };
    await bench.reload("gm");
  };
  await bench.round(key);
  await finishAndSpoil();
  await bench.undo(key, "last");
  expect(bench.scores).toEqual([2, 1]);
  await finishAndSpoil();
  await bench.undo(key, "all");
  expect(bench.scores).toEqual([0, 0]);
});
