import fc from "fast-check";
import { expect, test } from "vitest";
import { readCard } from "../../src/referee/core/card";
import { isRecord } from "../../src/rules/procedure/paths";
import { game } from "../../tools/chaos/games/exchange";
import { Evening } from "../../tools/chaos/run";
import { Bench, remark } from "./bench";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.integer({ min: -2, max: 30 }),
  fc.constantFrom(undefined, "void", "__proto__", "constructor", "0_1", 1e308, 0.5, [[]], { type: "landed" }),
);

function pathsIn(value: unknown): string[][] {
  if (!isRecord(value)) return [[]];
  return [[], ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner).map((path) => [key, ...path]))];
}

/** One of the samples with one value, at any depth, replaced or removed. */
function mutated(samples: unknown[]) {
  return fc.tuple(fc.constantFrom(...samples), fc.nat(), junk).map(([sample, choice, value]) => {
    const copy: any = structuredClone({ sample });
    const paths = pathsIn(sample);
    const path = ["sample", ...paths[choice % paths.length]];
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)!] = value;
    return JSON.parse(JSON.stringify(copy)).sample;
  });
}

/** Exchanges in mid-play, with everything that was sent to get there. */
async function midEvening(seed: number) {
  const evening = new Evening(game, seed);
  const { network } = evening;
  const messages: unknown[] = [];
  const { overhear } = network;
  network.overhear = (page, message, to) => (messages.push(message), overhear(page, message, to));
  await network.clock.run(8000);
  return { evening, network, messages };
}

test("no socket message makes a tab throw, or leaves a card damaged", async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { network, messages } = await midEvening(seed);
    const samples = fc.sample(fc.tuple(fc.oneof(junk, mutated(messages), mutated(messages)), fc.nat()), {
      seed,
      numRuns: 250,
    });
    for (const [index, [message, choice]] of samples.entries()) {
      if (message?.type === "intent" && typeof message.id === "string") message.id = `fuzz${index}`;
      for (const { tab } of network.pages) tab.receive(message, ["gm", "player1", "nobody"][choice % 3]);
      await network.clock.run(40);
    }
    expect(network.errors, `seed ${seed}`).toEqual([]);
    for (const card of network.world.cards.values()) expect(readCard(card, network.procedures).damage).toBeUndefined();
  }
});

test("a malformed command is refused with a reason, and changes nothing", async () => {
  const bench = new Bench();
  const key = await bench.start();
  const before = bench.network.world;
  const commands = fc.sample(
    fc.oneof(
      junk,
      junk.map((intent) => bench.command(key, intent)),
    ),
    { seed: 1, numRuns: 500 },
  );
  for (const [index, command] of commands.entries()) {
    expect(await bench.inject(bench.envelope(`fuzz${index}`, command ?? null), "player1")).toEqual([
      { refused: "malformed" },
    ]);
  }
  expect(bench.network.world).toBe(before);
});

test("any stored card reads as an action or as damaged, and the other cards play on", async () => {
  let damaged = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const { network } = await midEvening(seed);
    const systems = [...network.world.cards.values()].map(({ system }) => system);
    const procedures = [...network.procedures.values()];
    const bench = new Bench([...procedures, ...new Bench().network.procedures.values()]);
    for (const [index, system] of fc
      .sample(fc.oneof(junk, mutated(systems), mutated(systems)), { seed, numRuns: 100 })
      .entries()) {
      const card = { id: `fuzz${index}`, author: "gm", whisper: [], system };
      const read = readCard(card, network.procedures);
      expect(Boolean(read.action)).toBe(!read.damage);
      if (read.damage) damaged++;
      bench.network.commit({ type: "createCard", card });
      await bench.pass(200);
    }
    await bench.round(await bench.start());
    expect(bench.scores, `seed ${seed}`).toEqual([2, 1]);
  }
  expect(damaged).toBeGreaterThan(600);
});

test("a card says why it cannot be read, and one that a player wrote does not count", async () => {
  const bench = new Bench();
  const key = await bench.start();
  await bench.act(bench.one, key, remark());
  const [card] = bench.cards;
  const damage = (change: object) =>
    readCard({ ...card, system: { ...card.system, ...change } }, bench.network.procedures).damage;
  expect(damage({})).toBeUndefined();
  expect(damage({ format: 99 })).toBe("newer");
  expect(damage({ kind: "dance" })).toBe("unknownKind");
  expect(damage({ events: Object.fromEntries(Object.entries(card.system.events).slice(1)) })).toBe("broken");

  const forged = { ...card, id: "forged", author: "player1", system: { ...card.system, key: "forged" } };
  bench.network.commit({ type: "createCard", card: forged });
  await bench.pass();
  expect(bench.network.pages.map(({ tab }) => tab.ledger.card("forged"))).toEqual([undefined, undefined, undefined]);
});
