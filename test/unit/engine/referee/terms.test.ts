import { expect, test } from "vitest";
import { PING_WAIT, WRITE_WAIT } from "../../../../src/engine/referee/limits";
import * as requests from "../../../../src/engine/referee/requests";
import type { Page } from "../../../../tools/simulate/chaos/page";
import { Bench, remark, types } from "./bench";

const nameOf = (page: Page) => `${page.user} ${page.network.pages.indexOf(page)}`;
const referees = (bench: Bench) => bench.network.pages.filter(({ tab }) => tab.election.referee()).map(nameOf);

test("of two tabs and an assistant, one referees, and an idle table sends nothing", async () => {
  const bench = new Bench();
  bench.network.open("gm");
  bench.network.open("assistant");
  await bench.round(await bench.start());
  expect(bench.scores).toEqual([2, 1]);
  expect(referees(bench)).toEqual([expect.stringMatching(/^gm/)]);
  await bench.pass(10_000);
  bench.sent.length = 0;
  await bench.pass(600_000);
  expect(bench.sent).toEqual([]);
});

test("a tab that stands by takes over when it hears an intent", async () => {
  const bench = new Bench();
  const key = await bench.start();
  const spare = bench.network.open("gm");
  await bench.pass(5000);
  bench.gm.close();
  expect(
    await bench.answer(requests.requestCommand(bench.one.tab, bench.action(key), remark()), PING_WAIT + 500),
  ).toBeNull();
  expect(referees(bench)).toEqual([nameOf(spare)]);
});

test("a tab that stands by takes over when work is owed, though nobody asks", async () => {
  const bench = new Bench();
  bench.network.revealPause = 8000;
  const key = await bench.start();
  bench.network.open("gm");
  await bench.round(key);
  await bench.pass(4000);
  bench.gm.close();
  await bench.pass(15_000);
  expect(bench.scores).toEqual([2, 1]);
});

test("an assistant referees only while the GM is away", async () => {
  const bench = new Bench();
  const assistant = bench.network.open("assistant");
  await bench.pass();
  bench.gm.close();
  await bench.start();
  expect(referees(bench)).toEqual([nameOf(assistant)]);
  const gm = bench.network.open("gm");
  await bench.pass(3000);
  expect(referees(bench)).toEqual([nameOf(gm)]);
});

test("with no GM an intent waits, and goes through when one returns", async () => {
  const bench = new Bench();
  const key = await bench.start();
  bench.gm.close();
  await bench.pass();
  expect(bench.one.tab.presence).toBe("noGM");
  const asked = requests.requestCommand(bench.one.tab, bench.action(key), remark());
  expect(await bench.answer(asked, 60_000)).toBe("pending");
  await bench.reload("gm");
  expect(await bench.answer(asked, 0)).toBeNull();
  expect(bench.one.tab.presence).toBe("present");
});

test("a tab that lost its connection asks nothing and referees nothing", async () => {
  const bench = new Bench();
  const key = await bench.start();
  bench.gm.tab.disconnected();
  expect(bench.gm.tab.presence).toBe("stale");
  expect(await bench.act(bench.gm, key, remark())).toEqual({ refused: "stale" });
  expect(await bench.answer(requests.requestCommand(bench.one.tab, bench.action(key), remark()), 30_000)).toBe(
    "pending",
  );
  expect(referees(bench)).toEqual([]);
});

test("a write that never returns ends the term, and the same tab goes on under a new one", async () => {
  const bench = new Bench();
  const key = await bench.start();
  const { term } = bench.gm.tab.marks;
  bench.stall("append", 60_000);
  expect(
    await bench.answer(requests.requestCommand(bench.one.tab, bench.action(key), remark()), WRITE_WAIT + 3000),
  ).toBeNull();
  expect(bench.gm.tab.marks.term).toBeGreaterThan(term);
  await bench.pass(60_000);
  expect(Object.keys(bench.cards[0].system.events)).toHaveLength(3);
  expect(types(bench.action(key))).toEqual(["opened", "round", "remark"]);
});

test("a claim that arrives late does not lower the term", async () => {
  const bench = new Bench();
  await bench.start();
  bench.stall("mark", 30_000);
  for (let count = 0; count < 3; count++) await bench.reload("gm");
  const { term } = bench.gm.tab.marks;
  await bench.pass(30_000);
  expect(bench.network.open("player1").tab.marks.term).toBe(term);
  expect(referees(bench)).toEqual([nameOf(bench.gm)]);
});
