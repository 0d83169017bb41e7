import { describe, expect, test } from "vitest";
import { UNSENT_LIFETIME } from "../../../../src/engine/referee/limits";
import * as requests from "../../../../src/engine/referee/requests";
import { listNeededRolls } from "../../../../src/engine/referee/retention";
import { tally } from "../../../../tools/simulate/chaos/games/tally";
import { Bench, FIRST, SECOND } from "./bench";

const START = { actors: [FIRST, SECOND], rounds: 1 };

function clearChat(bench: Bench, page = bench.gm) {
  const ids = bench.cards.map(({ id }) => id);
  return bench.answer(requests.requestDeletion(page.tab, ids), 6000);
}

/** Plays a round up to its landing, whose first write takes four seconds. */
async function stallLanding(bench: Bench) {
  const key = await bench.start();
  bench.stall("write", 4000);
  await bench.round(key);
  return key;
}

describe("clearing the chat", () => {
  test("deletes a finished run and keeps an open one, which ends as it would have after everyone reloads", async () => {
    const bench = new Bench();
    await bench.round(await bench.start());
    const open = await bench.start();
    await clearChat(bench);
    expect(bench.cards.map(({ system }) => system.key)).toEqual([open]);
    for (const name of ["gm", "one", "two"] as const) await bench.reload(name);
    await bench.round(open);
    expect(bench.scores).toEqual([4, 2]);
  });

  test("during a landing leaves none of its changes out, though the referee then reloads", async () => {
    const bench = new Bench();
    await stallLanding(bench);
    void requests.requestDeletion(bench.gm.tab, [bench.cards[0].id]);
    await bench.reload("gm");
    await bench.pass(5000);
    expect(bench.scores).toEqual([2, 1]);
  });

  test("cannot arrive late, after the next referee has begun to undo the card", async () => {
    const bench = new Bench();
    const key = await bench.start();
    await bench.round(key);
    const run = bench.action(key);
    bench.stall("deleteMessages", 20_000);
    void requests.requestDeletion(bench.gm.tab, [run.messageId]);
    await bench.pass();
    await bench.reload("gm");
    expect(await bench.answer(requests.requestUndo(bench.gm.tab, run, "cancel"))).toEqual({ refused: "cardGone" });
    await bench.pass(20_000);
    expect([bench.scores, bench.cards, bench.gm.tab.marks.deletions]).toEqual([[2, 1], [], []]);
  });

  test("is refused to a player", async () => {
    const bench = new Bench();
    await bench.round(await bench.start());
    expect(await clearChat(bench, bench.one)).toEqual({ refused: "gmOnly" });
    expect(bench.cards).toHaveLength(1);
  });

  test("keeps a finished run for as long as its workflow says that it matters", async () => {
    let matters = true;
    const workflow = { ...tally, isStillNeeded: () => matters };
    const bench = new Bench([workflow]);
    await bench.round(await bench.start({ workflow }));
    await clearChat(bench);
    expect(bench.cards).toHaveLength(1);
    matters = false;
    await clearChat(bench);
    expect(bench.cards).toEqual([]);
  });

  test("keeps a roll made with no GM online until a referee has taken it", async () => {
    const bench = new Bench();
    const key = await bench.start();
    bench.gm.close();
    await bench.roll(bench.one, key, 0, 1);
    expect([...listNeededRolls(bench.one.tab)]).toEqual([...bench.network.world.rolls.keys()]);
    await bench.reload("gm");
    expect([...listNeededRolls(bench.one.tab)]).toEqual([]);
  });
});

test("cancelling an open run takes back its changes, and lets its card be deleted", async () => {
  const bench = new Bench();
  const key = await bench.start({ rounds: 2 });
  await bench.round(key);
  expect(bench.scores).toEqual([2, 1]);
  await bench.answer(requests.requestUndo(bench.gm.tab, bench.action(key), "cancel"));
  await clearChat(bench);
  expect([bench.scores, bench.cards]).toEqual([[0, 0], []]);
});

test("an edit that crosses the referee's write is kept, and the change waits for the GM", async () => {
  const bench = new Bench();
  const key = await stallLanding(bench);
  await bench.edit(FIRST, 40);
  await bench.pass(5000);
  expect(bench.scores).toEqual([40, 1]);
  expect(bench.action(key).conflicts).toMatchObject([{ uuid: FIRST, after: 2 }]);
  await clearChat(bench);
  expect(bench.cards).toHaveLength(1);
});

test("an edit that crosses the write of a referee who then leaves is kept by the next one", async () => {
  const bench = new Bench();
  const key = await stallLanding(bench);
  await bench.edit(FIRST, 40);
  bench.gm.close();
  await bench.pass(60_000);
  expect(bench.scores[0]).toBe(2);
  await bench.reload("gm");
  expect(bench.scores).toEqual([40, 1]);
  expect(bench.action(key).conflicts).toMatchObject([{ uuid: FIRST, after: 2 }]);
});

test("an edit made after a landing outlasts the same write arriving late from the last referee", async () => {
  const bench = new Bench();
  const key = await bench.start();
  bench.stall("write", 20_000);
  await bench.round(key);
  await bench.reload("gm");
  expect(bench.scores).toEqual([2, 1]);
  await bench.edit(FIRST, 40);
  await bench.pass(20_000);
  expect(bench.scores).toEqual([40, 1]);
  expect(bench.action(key).conflicts).toEqual([]);
});

describe("a request made with no GM online", () => {
  async function askWithNoGM() {
    const bench = new Bench();
    bench.gm.close();
    await bench.pass();
    void requests.requestStart(bench.one.tab, tally, START);
    return bench;
  }

  test("is carried out once after its player reloads, though they open two tabs", async () => {
    const bench = await askWithNoGM();
    await bench.reload("one");
    bench.network.open("player1", bench.one.device);
    await bench.reload("gm");
    await bench.reload("one");
    expect(bench.cards).toHaveLength(1);
  });

  test("is not carried out on another evening", async () => {
    const bench = await askWithNoGM();
    bench.one.close();
    await bench.pass(UNSENT_LIFETIME);
    await bench.reload("one");
    expect(bench.one.refusedRolls).toEqual([{ refused: "expired" }]);
    await bench.reload("gm");
    expect(bench.cards).toEqual([]);
  });
});

test("a start that arrives after a takeover is put to the rules again", async () => {
  const open: typeof tally.open = (start, context) =>
    context.world.actions(tally.kind).length > 0 ? { refused: "busy" } : tally.open(start, context);
  const workflow = { ...tally, open };
  const bench = new Bench([workflow]);
  await bench.pass(3000);
  bench.stall("createCard", 12_000);
  void requests.requestStart(bench.two.tab, workflow, { ...START, actors: [SECOND, FIRST] });
  await bench.pass(500);
  await bench.reload("two");
  await bench.reload("gm");
  const key = await bench.start({ workflow });
  await bench.pass(10_000);
  expect(bench.cards.map(({ system }) => system.key)).toEqual([key]);
});
