import { describe, expect, test, vi } from "vitest";
import { MAX_BURST, MAX_MESSAGE, MAX_SEALED_TEXT, MAX_UNANSWERED } from "../../../../src/engine/referee/limits";
import * as requests from "../../../../src/engine/referee/requests";
import { tally } from "../../../../tools/simulate/chaos/games/tally";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { MAX_FIGHTERS } from "../../../../src/rules/exchange/option";
import { LIMITS } from "../../../../src/rules/limits";
import { Bench, FIRST, GOON, SECOND, remark, types } from "./bench";

describe("an intent", () => {
  test("costs one write, with all that follows from it, however long the log", async () => {
    const bench = new Bench();
    const key = await bench.start();
    expect(bench.network.journal.filter(({ type }) => type === "createCard" || type === "append")).toHaveLength(1);
    expect(types(bench.action(key))).toEqual(["opened", "round"]);
    bench.network.journal.length = 0;
    for (let count = 0; count < 100; count++) expect(await bench.act(bench.one, key, remark())).toBeNull();
    const sizes = bench.network.journal.map((operation) => JSON.stringify(operation).length);
    expect(sizes).toHaveLength(100);
    expect(sizes[99] - sizes[0]).toBe("100".length - "1".length);
  });

  test("changes nothing when it is repeated, even to a new referee", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const refereeRequest = bench.refereeRequest(key, remark());
    expect(await bench.inject(bench.envelope("once", refereeRequest), "player1")).toEqual([null]);
    expect(await bench.inject(bench.envelope("once", refereeRequest), "player1")).toEqual([null]);
    await bench.reload("gm");
    expect(await bench.inject(bench.envelope("once", refereeRequest), "player1")).toEqual([null]);
    expect(types(bench.action(key))).toEqual(["opened", "round", "remark"]);
  });

  test("stays refused when a stray copy arrives after it has become legal", async () => {
    let open = false;
    const gated: typeof tally = { ...tally, decide: (_state, command) => (open ? [command] : { refused: "shut" }) };
    const bench = new Bench([gated]);
    const key = await bench.start();
    const stray = bench.envelope("stray", bench.refereeRequest(key, remark()));
    expect(await bench.inject(stray, "player1")).toEqual([{ refused: "shut" }]);
    open = true;
    expect(await bench.inject(stray, "player1")).toEqual([{ refused: "shut" }]);
    await bench.reload("gm");
    expect(await bench.inject(stray, "player1")).toEqual([]);
    expect(types(bench.action(key))).not.toContain("remark");
  });

  test("is authorised by its sender", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const ready = { type: "ready", seat: 0, hash: "abc" };
    expect(await bench.act(bench.two, key, ready)).toEqual({ refused: "notOwner" });
    expect(await bench.undo(key, "all", bench.one)).toEqual({ refused: "gmOnly" });
    const start = requests.requestStart(bench.two.tab, tally, { actors: [FIRST, SECOND], rounds: 1 });
    expect(await bench.answer(start)).toEqual({ refused: "notOwner" });
    expect(await bench.act(bench.gm, key, ready)).toBeNull();
  });

  test("is late once its phase has passed, though one of the same name has come, unless it is timeless", async () => {
    const bench = new Bench();
    const key = await bench.start({ rounds: 2 });
    const shown = bench.action(key);
    await bench.round(key);
    expect(bench.action(key).state).toMatchObject({ round: 2, phase: shown.state.phase });
    const { tab } = bench.one;
    expect(await bench.answer(requests.requestCommand(tab, shown, { type: "unready", seat: 0 }))).toEqual({
      refused: "late",
    });
    expect(await bench.answer(requests.requestCommand(tab, shown, remark()))).toBeNull();
    await bench.undo(key, "last");
    expect(await bench.answer(requests.requestCommand(tab, shown, remark()))).toEqual({ refused: "late" });
  });

  test("succeeds beside another made at the same moment, and a double click asks once", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const ask = (page: typeof bench.one, seat: number) =>
      requests.requestCommand(page.tab, bench.action(key), { type: "ready", seat, hash: "abc" });
    const all = Promise.all([ask(bench.one, 0), ask(bench.one, 0), ask(bench.two, 1)]);
    expect(await bench.answer(all)).toEqual([null, null, null]);
    expect(types(bench.action(key))).toEqual(["opened", "round", "ready", "ready"]);
  });

  test("is refused past the limits of size and number, and dropped past the rate", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const huge = bench.refereeRequest(key, remark("x".repeat(MAX_MESSAGE)));
    expect(await bench.inject(bench.envelope("huge", huge), "player1")).toEqual([{ refused: "tooLarge" }]);
    expect(await bench.seal(bench.one, key, 0, "x".repeat(MAX_SEALED_TEXT))).toEqual({ refused: "tooLarge" });

    for (let count = 0; count < 1000; count++) {
      bench.gm.tab.receive(bench.envelope(`flood${count}`, bench.refereeRequest(key, remark())), "player2");
    }
    await bench.pass(60_000);
    expect(types(bench.action(key)).filter((type: string) => type === "remark")).toHaveLength(MAX_BURST);

    bench.gm.close();
    await bench.pass();
    for (let count = 0; count < MAX_UNANSWERED; count++) await bench.act(bench.one, key, remark(`${count}`));
    expect(await bench.act(bench.one, key, remark())).toEqual({ refused: "tooMany" });
  });

  test("past a limit are refused before they are sent, with the limit named", async () => {
    const bench = new Bench();
    const key = await bench.start();
    const { tab } = bench.one;
    const fighters = Array.from({ length: MAX_FIGHTERS + 1 }, (_, side) => ({ actor: `Actor.${side}`, side: 0 }));
    bench.sent.length = 0;
    expect([
      await requests.requestCommand(tab, bench.action(key), remark("x".repeat(LIMITS.text + 1))),
      await requests.requestStart(tab, exchangeWorkflow, { fighters, ground: { by: "none" } }),
      await requests.requestStart(tab, tally, { actors: ["a", "b"], rounds: 1001 }),
      await requests.requestStart(tab, tally, { actors: ["a", "b"], rounds: "many" }),
    ]).toEqual([
      { refused: "pastLimit.text", data: { limit: LIMITS.text } },
      { refused: "pastLimit.list", data: { limit: MAX_FIGHTERS } },
      { refused: "pastLimit.number", data: { limit: 1000 } },
      { refused: "malformed" },
    ]);
    expect(bench.sent).toEqual([]);
    expect(await bench.act(bench.one, key, remark("x".repeat(LIMITS.text)))).toBeNull();
  });

  test("cannot be answered by a player", async () => {
    const bench = new Bench();
    const key = await bench.start();
    bench.stall("append", 5000);
    const asked = requests.requestCommand(bench.one.tab, bench.action(key), remark());
    const { id, term } = bench.sent.at(-1)!.message;
    bench.one.tab.receive({ type: "answer", id, term, rejection: { refused: "late" } }, "player2");
    expect(await bench.answer(asked, 6000)).toBeNull();
  });

  test("touches no old card", async () => {
    const calls = vi.fn();
    const spied: any = Object.fromEntries(
      Object.entries(tally).map(([name, member]) => [
        name,
        typeof member === "function" ? (...args: any[]) => (calls(), (member as any)(...args)) : member,
      ]),
    );
    const callsBeside = async (oldCards: number) => {
      const bench = new Bench([spied]);
      await bench.round(await bench.start());
      const [old] = bench.cards;
      for (let count = 0; count < oldCards; count++) {
        const card = { ...old, id: `old${count}`, system: { ...old.system, key: `old${count}` } };
        bench.network.commit({ type: "createCard", card });
      }
      const key = await bench.start();
      expect(bench.one.tab.world.actions("tally")).toHaveLength(oldCards + 2);
      calls.mockClear();
      await bench.act(bench.one, key, remark());
      return calls.mock.calls.length;
    };
    expect(await callsBeside(500)).toBe(await callsBeside(0));
  });
});

describe("a start", () => {
  test("with a key of its own happens once, and again only after its card is deleted", async () => {
    const bench = new Bench();
    expect([await bench.start({ key: "a.b c" }), await bench.start({ key: "a.b c" })]).toEqual(["a.b c", "a.b c"]);
    expect(bench.cards).toHaveLength(1);
    bench.network.commit({ type: "deleteMessages", ids: [bench.cards[0].id], byHand: true });
    await bench.start({ key: "a.b c" });
    expect(bench.cards).toHaveLength(1);
  });

  test("does not bring a deleted card back when it is repeated", async () => {
    const bench = new Bench();
    await bench.start();
    const { message } = bench.sent.findLast(({ message }) => message.type === "request")!;
    bench.network.commit({ type: "deleteMessages", ids: [bench.cards[0].id], byHand: true });
    await bench.pass();
    await bench.inject(message, "player1");
    await bench.reload("gm");
    await bench.inject(message, "player1");
    expect(bench.cards).toEqual([]);
  });

  test("does not come back with a stalled referee's card, even two referees later", async () => {
    const bench = new Bench();
    await bench.pass();
    bench.stall("createCard", 20_000);
    await bench.start();
    await bench.reload("gm");
    expect(bench.cards).toHaveLength(1);
    bench.network.commit({ type: "deleteMessages", ids: [bench.cards[0].id], byHand: true });
    await bench.reload("gm");
    await bench.pass(20_000);
    expect(bench.network.journal.filter(({ type }) => type === "createCard")).toHaveLength(2);
    expect(bench.cards).toEqual([]);
  });

  test("that is private is whispered to the GMs and the owners, and to whoever joins", async () => {
    const joining: typeof tally = {
      ...tally,
      evolve: (state, event) =>
        event.type === "remark" ? { ...state, actors: [...state.actors, SECOND] } : tally.evolve(state, event),
    };
    const bench = new Bench([joining]);
    const key = await bench.start({ actors: [FIRST, GOON], private: true });
    expect(bench.cards[0].whisper.toSorted()).toEqual(["assistant", "gm", "player1"]);
    await bench.act(bench.gm, key, remark());
    expect(bench.action(key).whisper.toSorted()).toEqual(["assistant", "gm", "player1", "player2"]);
    expect(Object.keys(bench.cards[0].system.events)).toHaveLength(2);
  });
});

describe("a fault in the rules", () => {
  test.each([
    ["throws", { advance: () => JSON.parse("{") }],
    ["never stops advancing", { advance: () => [remark()] }],
    [
      "gives an event that its schema refuses",
      { advance: ({ round }: any) => (round ? [] : [{ type: "round", x: 1 }]) },
    ],
  ])("that %s writes nothing, and holds up no other action", async (_name, members) => {
    const faulty = { ...tally, ...members, kind: "faulty" } as any;
    const bench = new Bench([tally, faulty]);
    const start = requests.requestStart(bench.one.tab, faulty, { actors: [FIRST, SECOND], rounds: 1 });
    expect(await bench.answer(start, 3000)).toEqual({ refused: "refereeFault" });
    expect(bench.cards).toEqual([]);
    await bench.round(await bench.start());
    expect(bench.scores).toEqual([2, 1]);
    expect(bench.network.errors).toHaveLength(1);
  });

  test("in a landing is reported once, and the GM can still undo", async () => {
    const bench = new Bench([{ ...tally, land: () => JSON.parse("{") } as any]);
    const key = await bench.start();
    await bench.round(key);
    expect(await bench.undo(key, "all")).toBeNull();
    expect(bench.action(key).state.phase).toBe("choose");
    expect(bench.network.errors).toHaveLength(1);
  });
});
