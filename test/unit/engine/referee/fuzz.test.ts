import fc from "fast-check";
import { expect, test } from "vitest";
import { readCard } from "../../../../src/engine/referee/card";
import type { Game } from "../../../../tools/simulate/chaos/game";
import { Evening, loadGames } from "../../../../tools/simulate/chaos/run";
import { Bench, remark } from "./bench";
import { junk, mutated } from "./damage";

const games = [...(await loadGames())];
const SEEDS = Number(process.env.FUZZ_SEEDS ?? 4);

/** Actions in mid-play, with everything that was sent to get there. */
async function midEvening(game: Game, seed: number) {
  const evening = new Evening(game, seed);
  const { network } = evening;
  const messages: unknown[] = [];
  const { overhear } = network;
  network.overhear = (page, message, to) => (messages.push(message), overhear(page, message, to));
  await network.clock.run(4000);
  for (let waits = 0; waits < 20 && network.world.cards.size < 2; waits++) await network.clock.run(2000);
  return { evening, network, messages };
}

test.each(games)("in %s, no socket message makes a tab throw, or leaves a card damaged", async (_, game) => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { network, messages } = await midEvening(game, seed);
    const samples = fc.sample(fc.tuple(fc.oneof(junk, mutated(messages), mutated(messages)), fc.nat()), {
      seed,
      numRuns: 250,
    });
    for (const [index, [message, choice]] of samples.entries()) {
      // As a new intent to the present referee, it gets as far as the rules.
      if (message?.type === "request" && typeof message.id === "string") {
        Object.assign(message, { id: `fuzz${index}`, term: network.pages[0].tab.marks.term });
      }
      for (const { tab } of network.pages) tab.receive(message, ["gm", "player1", "nobody"][choice % 3]);
      await network.clock.run(40);
    }
    expect(network.errors, `seed ${seed}`).toEqual([]);
    for (const card of network.world.cards.values()) expect(readCard(card, network.workflows).damage).toBeUndefined();
  }
});

test("a malformed command is refused with a reason, and changes nothing", async () => {
  const bench = new Bench();
  const key = await bench.start();
  const before = bench.network.world;
  const commands = fc.sample(
    fc.oneof(
      junk,
      junk.map((command) => bench.refereeRequest(key, command)),
    ),
    { seed: 1, numRuns: 500 },
  );
  for (const [index, refereeRequest] of commands.entries()) {
    expect(await bench.inject(bench.envelope(`fuzz${index}`, refereeRequest ?? null), "player1")).toEqual([
      { refused: "malformed" },
    ]);
  }
  expect(bench.network.world).toBe(before);
});

test.each(games)("in %s, any stored card reads as an action or as damaged, and others play on", async (_, game) => {
  let damaged = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { network } = await midEvening(game, seed);
    const systems = [...network.world.cards.values()].map(({ system }) => system);
    if (systems.length === 0) continue;
    const workflows = [...network.workflows.values()];
    const bench = new Bench([...workflows, ...new Bench().network.workflows.values()]);
    for (const [index, system] of fc
      .sample(fc.oneof(junk, mutated(systems), mutated(systems)), { seed, numRuns: 100 })
      .entries()) {
      const card = { id: `fuzz${index}`, author: "gm", whisper: [], system };
      const read = readCard(card, network.workflows);
      expect(Boolean(read.run)).toBe(!read.damage);
      if (read.damage) damaged++;
      bench.network.commit({ type: "createCard", card });
      await bench.pass(200);
    }
    await bench.pass(5000);
    const [first, second] = bench.scores as number[];
    await bench.round(await bench.start());
    expect(bench.scores, `seed ${seed}`).toEqual([first + 2, second + 1]);
  }
  expect(damaged).toBeGreaterThan(25 * SEEDS);
});

test("a card says why it cannot be read, and one that a player wrote does not count", async () => {
  const bench = new Bench();
  const key = await bench.start();
  await bench.act(bench.one, key, remark());
  const [card] = bench.cards;
  const damage = (change: object) =>
    readCard({ ...card, system: { ...card.system, ...change } }, bench.network.workflows).damage;
  expect(damage({})).toBeUndefined();
  expect(damage({ format: 99 })).toBe("newer");
  expect(damage({ kind: "dance" })).toBe("unknownKind");
  expect(damage({ events: Object.fromEntries(Object.entries(card.system.events).slice(1)) })).toBe("broken");

  const forged = { ...card, id: "forged", author: "player1", system: { ...card.system, key: "forged" } };
  bench.network.commit({ type: "createCard", card: forged });
  await bench.pass();
  expect(bench.network.pages.map(({ tab }) => tab.runStore.card("forged"))).toEqual([undefined, undefined, undefined]);
});
