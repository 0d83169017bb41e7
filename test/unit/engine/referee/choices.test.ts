import { describe, expect, test } from "vitest";
import { DICE_WAIT, SLOWEST_RESEND } from "../../../../src/engine/referee/limits";
import { hashSecret } from "../../../../src/engine/referee/seal";
import { storeFormState, readStoredFormState, readSecret } from "../../../../src/engine/referee/secret-store";
import { Bench, remark } from "./bench";

describe("a roll card", () => {
  test("counts if it is the earliest acceptable one by an owner, and its author is told if not", async () => {
    const bench = new Bench();
    const key = await bench.start();
    await bench.roll(bench.two, key, 0, 6);
    await bench.roll(bench.one, key, 0, 21);
    await bench.roll(bench.one, key, 0, 17);
    await bench.roll(bench.one, key, 0, 20);
    expect(bench.action(key).state.faces).toEqual([17, null]);
    expect(bench.two.refusedRolls).toEqual([{ refused: "notOwner" }]);
    expect(bench.one.refusedRolls).toEqual([{ refused: "badRoll" }, { refused: "rollUnwanted" }]);
  });

  test("made with no GM is taken later, and not again after an undo", async () => {
    const bench = new Bench();
    const key = await bench.start();
    bench.gm.close();
    await bench.roll(bench.one, key, 0, 3);
    await bench.roll(bench.one, key, 0, 6);
    await bench.reload("gm");
    expect(bench.action(key).state.faces).toEqual([3, null]);
    await bench.undo(key, "all");
    expect(bench.action(key).state.faces).toEqual([null, null]);
    await bench.roll(bench.one, key, 0, 5);
    expect(bench.action(key).state.faces).toEqual([5, null]);
  });

  test("whose 3D dice never stop delays its landing five seconds at most, and nothing else", async () => {
    const bench = new Bench();
    bench.gm.host.diceShown = () => new Promise(() => {});
    const key = await bench.start();
    await bench.round(key);
    expect(await bench.act(bench.one, key, remark())).toBeNull();
    expect(bench.scores).toEqual([0, 0]);
    await bench.pass(DICE_WAIT - 3000);
    expect(bench.scores).toEqual([2, 1]);
  });
});

describe("a sealed choice", () => {
  async function sealedByOne() {
    const bench = new Bench();
    const key = await bench.start();
    await bench.roll(bench.one, key, 0, 1);
    await bench.roll(bench.two, key, 1, 2);
    await bench.seal(bench.one, key, 0, "7.25");
    return { bench, key };
  }

  test("leaves the device only when all are in, goes to the GM alone, and is published with the rest", async () => {
    const { bench, key } = await sealedByOne();
    await bench.pass(30_000);
    expect(JSON.stringify([bench.sent.map(({ message }) => message), bench.network.journal])).not.toContain("7.25");
    await bench.seal(bench.two, key, 1, "3.5");
    const unsealed = bench.sent.filter(({ message }) => message.type === "unseal");
    expect(unsealed.map(({ to }) => to)).toEqual(["gm", "gm"]);
    const published = bench.network.journal.filter(
      (each) => each.type === "append" && /7\.25|3\.5/.test(JSON.stringify(each.entry)),
    );
    expect(published).toMatchObject([{ entry: { e: [{ type: "revealed", bids: [7.25, 3.5] }] } }]);
  });

  test("and a draft survive a reload, and are forgotten when the action is over", async () => {
    const { bench, key } = await sealedByOne();
    storeFormState(bench.one.host, key, "my draft", { bid: 1 });
    await bench.reload("one");
    expect(readStoredFormState(bench.one.host, key, "my draft")).toEqual({ bid: 1 });
    await bench.seal(bench.two, key, 1);
    expect(bench.scores).toEqual([2, 8.25]);
    expect([...bench.one.device, ...bench.two.device]).toEqual([]);
  });

  test("is known to be missing on another device, and no other text will do for it", async () => {
    const { bench, key } = await sealedByOne();
    const [hash] = bench.action(key).state.hashes;
    const secret = readSecret(bench.one.host, key, hash);
    expect(secret).toMatchObject({ seat: 0, text: "7.25" });
    await bench.reload("one", new Map());
    await bench.seal(bench.two, key, 1);
    expect(readSecret(bench.one.host, key, hash)).toBeNull();
    await bench.inject({ type: "unseal", ...secret, text: "99" }, "player1");
    expect(bench.action(key).state.phase).toBe("choose");

    // The second player's text goes to the new referee too.
    await bench.reload("gm");
    await bench.seal(bench.one, key, 0, "4");
    await bench.pass(SLOWEST_RESEND);
    expect(bench.scores).toEqual([2, 5]);
  });

  test("is bound to its action, phase, seat and salt", () => {
    const secret = { key: "a", phase: "b", seat: 0, salt: "c", text: "d" };
    const changes = [
      {},
      { key: "e" },
      { phase: "e" },
      { seat: 1 },
      { salt: "e" },
      { text: "e" },
      { salt: "cd", text: "" },
    ];
    expect(new Set(changes.map((change) => hashSecret({ ...secret, ...change }))).size).toBe(changes.length);
    expect(hashSecret(secret)).toBe("e1597992b8698356299cdcd40101e297");
  });

  test("stays in view for the pause, which holds up no intent", async () => {
    const { bench, key } = await sealedByOne();
    bench.network.revealPause = 4000;
    await bench.seal(bench.two, key, 1);
    expect(await bench.act(bench.one, key, remark())).toBeNull();
    await bench.pass(1900);
    expect(bench.scores).toEqual([0, 0]);
    await bench.pass(1000);
    expect(bench.scores).toEqual([2, 8.25]);
  });
});
