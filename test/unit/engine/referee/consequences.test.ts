import { describe, expect, test, vi } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { SCORE, wager } from "../../../../tools/simulate/chaos/games/tally";
import { Bench, FIRST, SECOND, remark } from "./bench";

/** The referee has recorded its plan, and its first write is delayed that long, or lost. */
async function halfLanded(delay: number | null) {
  const bench = new Bench();
  const key = await bench.start({ rounds: 2 });
  bench.stall("write", delay);
  await bench.round(key);
  expect(bench.action(key).landing).not.toBeNull();
  return { bench, key };
}

function resolve(bench: Bench, key: string, apply: boolean) {
  const action = bench.action(key);
  return bench.answer(requests.requestConflictResolution(bench.gm.tab, action, action.conflicts[0].id, apply));
}

describe("a plan", () => {
  test("is finished by the next referee", async () => {
    const { bench, key } = await halfLanded(null);
    await bench.reload("gm");
    expect(bench.scores).toEqual([2, 1]);
    expect(bench.action(key)).toMatchObject({ landing: null, conflicts: [], state: { round: 2 } });
  });

  test("is not written again over a user who has since put the value back", async () => {
    const { bench } = await halfLanded(2000);
    bench.gm.close();
    await bench.pass(2000);
    expect(bench.scores).toEqual([2, 1]);
    await bench.edit(FIRST, 0);
    await bench.reload("gm");
    expect(bench.scores).toEqual([0, 1]);
  });

  test.each([
    ["applies it anyway", true, 2, 9],
    ["leaves it", false, 9, 9],
  ])("that meets another value waits for the GM, who %s", async (_name, apply, decided, undone) => {
    const { bench, key } = await halfLanded(null);
    await bench.edit(FIRST, 9);
    await bench.reload("gm");
    expect(bench.scores).toEqual([9, 1]);
    expect(bench.action(key).conflicts).toMatchObject([{ uuid: FIRST, path: SCORE, before: 0, after: 2 }]);
    expect(await resolve(bench, key, apply)).toBeNull();
    expect([bench.scores, bench.action(key).conflicts]).toEqual([[decided, 1], []]);
    await bench.undo(key, "last");
    expect(bench.scores).toEqual([undone, 0]);
  });

  test("whose write is refused becomes a conflict, and one for a deleted document is skipped", async () => {
    const bench = new Bench();
    const key = await bench.start();
    bench.gm.host.store.write = async () => {
      bench.network.commit({ type: "deleteDocument", uuid: SECOND });
      await new Promise<void>((done) => bench.gm.after(100, done));
    };
    await bench.round(key);
    expect(bench.action(key)).toMatchObject({ landing: null, conflicts: [{ uuid: FIRST }] });
  });

  test("can be vetoed, and is announced once it is written", async () => {
    const bench = new Bench();
    const landed = vi.spyOn(bench.gm.host, "landed");
    vi.spyOn(bench.gm.host, "mayLand").mockReturnValueOnce(false);
    const key = await bench.start({ rounds: 2 });
    await bench.round(key);
    expect([bench.scores, landed.mock.calls]).toEqual([[0, 0], []]);
    await bench.round(key);
    expect(landed.mock.calls).toMatchObject([[{ key }, [{ after: 2 }, { after: 1 }], false]]);
  });
});

describe("a stalled referee's write", () => {
  test("is put right when it arrives on top of a later landing, even with no GM there", async () => {
    const { bench, key } = await halfLanded(20_000);
    await bench.reload("gm");
    await bench.round(key);
    bench.gm.close();
    await bench.pass(20_000);
    expect(bench.scores).toEqual([2, 2]);
    await bench.reload("gm");
    expect(bench.scores).toEqual([4, 2]);
    expect(Object.keys(bench.network.world.receipts.get(FIRST)!)).toHaveLength(1);
  });

  test("cannot reopen a plan whose values another action has since changed", async () => {
    const { bench, key } = await halfLanded(null);
    // The second referee's end of the plan arrives just after the third has sent a fence, which arrives last of all.
    bench.network.interfere = (_page, operation) => ("entry" in operation && operation.entry.l ? 5000 : undefined);
    await bench.reload("gm");
    bench.stall("append", 30_000);
    await bench.reload("gm");
    bench.gm.close();
    await bench.pass(5000);
    await bench.reload("gm");
    expect(bench.action(key).landing).toBeNull();
    await bench.round(await bench.start());
    await bench.pass(30_000);
    expect(bench.scores).toEqual([4, 2]);
    expect(bench.action(key)).toMatchObject({ landing: null, conflicts: [] });
  });

  test("does not wipe out the edit that it conflicted with", async () => {
    const { bench } = await halfLanded(20_000);
    await bench.edit(FIRST, 9);
    await bench.reload("gm");
    await bench.pass(20_000);
    expect(bench.scores).toEqual([9, 1]);
  });

  test.each([
    ["another document's", "system:score", SECOND, "system.score", 0],
    ["one for a path outside the system's data", "name", FIRST, "name", FIRST],
  ])("is not inferred from %s receipts", async (_name, key, uuid, _path, live) => {
    const bench = new Bench();
    await bench.start();
    const set = { [`${key}@1`]: JSON.stringify([uuid, live, ""]), [`${key}@2`]: JSON.stringify([uuid, 7, ""]) };
    bench.network.commit({ type: "write", uuid: FIRST, values: {}, receipts: { set, drop: [] } });
    await bench.pass();
    expect(bench.network.world.data).toEqual(bench.network.initial);
  });
});

describe("an undo", () => {
  test("goes back one landing at a time", async () => {
    const bench = new Bench();
    const key = await bench.start({ rounds: 2 });
    await bench.round(key);
    await bench.round(key);
    const shown = bench.action(key);
    await bench.undo(key, "last");
    expect([bench.scores, bench.action(key).state.round]).toEqual([[2, 1], 2]);
    expect(await bench.answer(requests.requestUndo(bench.gm.tab, shown, "last"))).toEqual({ refused: "late" });
    await bench.undo(key, "last");
    expect([bench.scores, bench.action(key).state.round]).toEqual([[0, 0], 1]);
    expect(await bench.undo(key, "last")).toEqual({ refused: "nothingToUndo" });
  });

  test("asks the GM about a value that something else changed between two landings", async () => {
    const bench = new Bench();
    const key = await bench.start({ rounds: 2 });
    await bench.round(key);
    await bench.edit(FIRST, 10);
    await bench.round(key);
    await bench.undo(key, "all");
    expect(bench.scores).toEqual([12, 0]);
    await resolve(bench, key, true);
    expect(bench.scores).toEqual([0, 0]);
  });

  test("leaves an action void if its rules cannot rewind", async () => {
    const bench = new Bench();
    const key = await bench.start({ workflow: wager, rounds: 2 });
    await bench.round(key);
    expect(bench.one.tab.world.actions("wager")).toHaveLength(1);
    await bench.undo(key, "last");
    expect([bench.scores, bench.action(key).voided, bench.one.tab.world.actions("wager")]).toEqual([[0, 0], true, []]);
    expect(await bench.act(bench.one, key, remark())).toEqual({ refused: "voided" });
  });

  test("between an intent and its resend does not let it happen again", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const refereeRequest = bench.refereeRequest(key, remark());
    await bench.inject(bench.envelope("once", refereeRequest), "player1");
    await bench.undo(key, "all");
    await bench.reload("gm");
    expect(await bench.inject(bench.envelope("once", refereeRequest), "player1")).toEqual([null]);
    expect(bench.action(key).events).toHaveLength(2);
  });
});
