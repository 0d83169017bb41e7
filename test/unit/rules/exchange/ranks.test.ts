import { describe, expect, it } from "vitest";
import { isExchangeOver } from "../../../../src/rules/exchange/state";
import { cut, fight, hero, punch, sword } from "./fight";

const a = hero("a", {}, sword());
const b = hero("b", {}, sword());

describe("Ranks", () => {
  it("skips a Rank in which nobody has a Strike, and asks only those who have one", () => {
    const game = fight([
      [a, 5, 1],
      [b, 6],
    ]);
    expect(game.play?.rank).toBe("major");
    expect(game.waiting).toEqual(["a select"]);
  });

  it("is over at once when nobody rolls a Strike", () => {
    expect(
      isExchangeOver(
        fight([
          [a, 1],
          [b, 3],
        ]).state,
      ),
    ).toBe(true);
  });

  it("loses the Strikes that are left when their Rank closes", () => {
    const game = fight([
      [a, 4, 4, 5],
      [b, 1],
    ]).rank({ 0: [cut(1, "torso")] });
    expect(game.state.fighters[0].strikes).toEqual({ minor: 0, major: 1, critical: 0 });
  });

  it("lets two fighters kill each other", () => {
    const dying = { "parts.head.wounds": ["dire", "dire"] };
    const game = fight([
      [hero("a", dying, sword()), 6],
      [hero("b", dying, sword()), 6],
    ]);
    game.rank({ 0: [cut(1, "head")], 1: [cut(0, "head")] }).does({ type: "approve" });
    expect(game.state.fighters.map(({ out }) => out)).toEqual(["dead", "dead"]);
    expect(game.state.morale).toEqual([]);
  });

  it("takes the Strikes of the dead, and lets nobody target them", () => {
    const dying = hero("b", { "parts.torso.wounds": ["mortal", "mortal", "dire"] });
    const game = fight([
      [a, 4, 5, 5],
      [dying, 6],
    ])
      .rank({ 0: [cut(1, "torso")] })
      .does({ type: "approve" });
    expect(game.state.fighters[1].strikes.critical).toBe(0);
    game.selects({ 0: [{ type: "other", text: "Bows" }] });
    expect(game.refuses({ type: "commit", seat: 0, option: cut(1, "torso") })).toBe("targetDead");
  });

  it("disarms the other fighter only from the next Rank", () => {
    const game = fight([
      [a, 5],
      [b, 5, 6],
    ]);
    game
      .rank({ 0: [{ type: "disarm", target: 1, item: "sword" }], 1: [cut(0, "leftArm")] })
      .rank({ 1: [cut(0, "head")] });
    expect(game.wounds("a")).toEqual({ leftArm: "D", head: "F" });
  });
});

describe("sealed selection", () => {
  it("shows nothing until the last fighter is in, and lets Ready be taken back until then", () => {
    const game = fight([
      [a, 4],
      [b, 4],
    ]);
    game.select(0, [cut(1, "torso")]);
    expect(JSON.stringify(game.events)).not.toContain("torso");
    expect(game.does({ type: "unready", seat: 0 }).waiting).toEqual(["a select", "b select"]);
  });

  it.each([
    ["an Option above its Rank", [cut(1, "head")]],
    ["more Options than Strikes", [cut(1, "torso"), cut(1, "torso")]],
    ["something that is no Option", [{ type: "win" }]],
  ])("has %s chosen again before anything is revealed", (_, options) => {
    const game = fight([
      [a, 4],
      [b, 4],
    ]).selects({ 0: options, 1: [cut(0, "torso")] });
    expect(game.waiting).toEqual(["a select"]);
    expect(game.play).toMatchObject({ declarations: [], rechosen: [{ seat: 0 }] });
    expect(game.rank().wounds("a")).toEqual({ torso: "D" });
  });
});

describe("the Flurry", () => {
  const swung = (...faces: number[]) =>
    fight([
      [a, 4, 4, 5],
      [b, ...faces],
    ]).selects({ 0: [cut(1, "torso")] });

  it.each([
    ["minor", 4, undefined],
    ["major", 5, "minor"],
    ["critical", 6, "major"],
  ])("a %s Counter to a Minor generates what it should", (rank, face, generated) => {
    const game = swung(face).does({ type: "counter", seat: 1, index: 0, with: rank });
    expect(game.play?.declarations[1].generated).toBe(generated);
    expect(game.passes().wounds("b")).toEqual({});
  });

  it("needs a Major to stop a generated Major, even in the Minor Rank", () => {
    const game = swung(6).does({ type: "counter", seat: 1, index: 0, with: "critical", option: cut(0, "leftLeg") });
    expect(game.refuses({ type: "counter", seat: 0, index: 1, with: "minor" })).toBe("needs.major");
    expect(game.does({ type: "counter", seat: 0, index: 1, with: "major" }).passes().wounds("a")).toEqual({});
  });

  it("does not let a Counter itself be Countered", () => {
    const game = swung(4).does({ type: "counter", seat: 1, index: 0, with: "minor" });
    expect(game.refuses({ type: "counter", seat: 0, index: 1, with: "major" })).toBe("noOption");
  });

  it("lets a third fighter Counter, and the loser of the race keep their Strike", () => {
    const game = fight([
      [a, 4, 4],
      [b, 4],
      [hero("c"), 4],
    ]).selects({ 0: [cut(1, "torso")] });
    game.does({ type: "counter", seat: 2, index: 0, with: "minor" });
    expect(game.refuses({ type: "counter", seat: 1, index: 0, with: "minor" })).toBe("alreadyCountered");
  });

  it("clears the passes at each declaration, and refuses a pass that had not seen it", () => {
    const game = swung(4).does({ type: "pass", seat: 1, seen: 1 });
    game.does({ type: "commit", seat: 0, option: punch(1, "torso") });
    expect(game.waiting).toEqual(["b flurry"]);
    expect(game.refuses({ type: "pass", seat: 1, seen: 1 })).toBe("unseen");
  });

  it("lets only those who have selected or Countered commit, unless the world says otherwise", () => {
    const commit = { type: "commit", seat: 1, option: cut(0, "torso") } as const;
    const game = swung(4, 4);
    expect(game.refuses(commit)).toBe("heldEverything");
    game.does({ type: "counter", seat: 1, index: 0, with: "minor" }).does(commit);
    const free = swung(4, 4);
    free.world.data.rules.freeCommit = true;
    expect(free.does(commit).passes().wounds("a")).toEqual({ torso: "D" });
  });
});

describe("rolls", () => {
  it("refuses a card with more dice than the sheet gives", () => {
    const game = fight([[a], [b]]);
    const [{ id, choice }] = game.wanted;
    expect(game.roll(id, { faces: [6, 6], claim: choice })).toEqual({
      refused: "wrongPool",
      data: { expected: 1, rolled: 2 },
    });
  });

  it("keeps the lower of two dice for a pool of 0", () => {
    const game = fight([[hero("a", { "conditions.stunned": true })], [b]]);
    const [{ id, choice }] = game.wanted;
    game.roll(id, { faces: [6, 4], claim: choice });
    expect(game.state.fighters[0].strikes).toEqual({ minor: 1, major: 0, critical: 0 });
  });

  it("imposes the least cover that the foes have", () => {
    const game = fight([
      [a],
      [hero("b", { "conditions.cover": "heavy" })],
      [hero("c", { "conditions.cover": "light" })],
    ]);
    expect(game.wanted.map(({ imposed }) => imposed)).toEqual([[{ id: "cover", dice: -2 }], [], []]);
  });
});
