import { describe, expect, it } from "vitest";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { buildRepeatStart } from "../../../../src/rules/exchange/again";
import { listExchangeChain } from "../../../../src/rules/exchange/interruptions";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { isExchangeOver } from "../../../../src/rules/exchange/state";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { sceneOf, tokenAt } from "../space/maps";
import { Fight, apart, cut, fight, goon, hero, sides, sword } from "./fight";

const [a, b, c, d, e] = ["a", "b", "c", "d", "e"].map((name) => hero(name, {}, sword()));
const none = { by: "none" } as const;
const joins = (actor: string) => ({ type: "join", entrant: { actor, side: 1 } }) as const;

describe("Morale", () => {
  const shaken = (values = {}) =>
    fight([
      [a, 4, 6],
      [hero("b", values), 1],
    ])
      .rank({ 0: [cut(1, "torso")] })
      .rank({ 0: [cut(1, "head")] });
  const outcome = (game: Fight) => [
    game.sheet("b").system.morale.value,
    game.sheet("b").system.conditions.givenUp,
    isExchangeOver(game.state),
  ];

  it("costs 1 Morale, against the Wounds now carried", () => {
    expect(shaken().wanted).toMatchObject([
      { kind: "morale", demand: 2, choice: { core: "spirit", cultivation: "adamance" } },
    ]);
    expect(outcome(shaken().rolls(1, 4, 4))).toEqual([0, false, true]);
    expect(outcome(shaken().rolls(1, 6, 3))).toEqual([0, true, true]);
  });

  it("is given up by declining, or with none to spend", () => {
    expect(outcome(shaken().does({ type: "declineMorale", seat: 1 }))).toEqual([1, true, true]);
    expect(outcome(shaken({ "morale.value": 0 }))).toEqual([0, true, true]);
  });

  it("is the GM's to waive, ease or call for", () => {
    expect(outcome(shaken().does({ type: "waiveMorale", fighter: 1 }))).toEqual([1, false, true]);
    const eased = shaken().does({ type: "callMorale", fighter: 1, demand: 1 }).rolls(1, 4);
    expect(outcome(eased)).toEqual([0, false, true]);
    expect(eased.does({ type: "callMorale", fighter: 0, demand: 3 }).waiting).toEqual(["a morale"]);
  });

  it("lets anyone yield at any time, which withdraws what they declared", () => {
    const game = fight([
      [a, 4],
      [b, 4, 4],
    ])
      .selects({ 1: [cut(0, "torso")] })
      .does({ type: "yield", seat: 1 }, false);
    expect(game.sheet("b").system.conditions.givenUp).toBe(true);
    expect(game.passes().wounds("a")).toEqual({});
  });
});

describe("the GM's hand", () => {
  const flurry = () =>
    fight(
      [
        [a, 4, 4],
        [b, 4, 6],
      ],
      {},
      [c],
    ).selects({ 0: [cut(1, "torso")] });

  it("is the GM's alone, and a seat is its owner's", () => {
    const { state } = flurry();
    expect(exchangeWorkflow.mayAct(state, { type: "remove", fighter: 0 })).toBe("gm");
    expect(exchangeWorkflow.mayAct(state, { type: "yield", seat: 1 })).toEqual({ owner: "b" });
    expect(exchangeWorkflow.mayAct(state, joins("c"))).toEqual({ owner: "c" });
  });

  it("pauses the players but not the GM, and nothing lands meanwhile", () => {
    const game = flurry().does({ type: "pause" });
    expect(game.refuses({ type: "pass", seat: 0, seen: 1 })).toBe("paused");
    expect(game.passes().wounds("b")).toEqual({});
    expect(game.does({ type: "resume" }).wounds("b")).toEqual({ torso: "D" });
  });

  it("strikes out a Counter with all that answers it, and returns their Strikes", () => {
    const game = flurry().does({ type: "counter", seat: 1, index: 0, with: "critical", option: cut(0, "torso") });
    game
      .does({ type: "adjust", fighter: 0, rank: "major", by: 1 })
      .does({ type: "counter", seat: 0, index: 1, with: "major" });
    game.does({ type: "strikeOut", index: 1 });
    expect(game.state.fighters.map(({ strikes }) => strikes)).toEqual([
      { minor: 1, major: 1, critical: 0 },
      { minor: 1, major: 0, critical: 1 },
    ]);
    expect(game.passes().results).toEqual(["landed", "struckOut", "struckOut"]);
  });

  it("holds a Rank that would Cleave a Wanderer, and lets the Wound be changed", () => {
    const maimed = { "parts.leftArm.wounds": ["mortal", "mortal", "dire"] };
    const game = fight([
      [a, 5],
      [hero("b", maimed), 1],
    ]).rank({ 0: [cut(1, "leftArm")] });
    expect([game.askedOfGm, game.wounds("b")]).toEqual(["approve", { leftArm: "MMD" }]);
    game.does({ type: "rule", index: 0, ruling: { part: "torso", severity: "flesh" } });
    expect(game.wounds("b")).toEqual({ leftArm: "MMD", torso: "F" });
  });

  it("ends a duel by removing a fighter", () => {
    expect(isExchangeOver(flurry().does({ type: "remove", fighter: 1 }).state)).toBe(true);
  });

  it("does not hold one that kills a goon", () => {
    const game = fight([
      [a, 6],
      [goon("b", { control: "manual", "parts.head.wounds": ["dire", "dire"] }), 1],
    ]);
    expect(game.rank({ 0: [cut(1, "head")] }).state.fighters[1].out).toBe("dead");
  });

  it("goes on without an absent player, who rolls, holds and passes", () => {
    const game = fight([[a, 4], [b]]).does({ type: "goOnWithout", fighter: 1 });
    expect(game.state.fighters[1].rolled?.faces).toEqual([4]);
    expect(game.selects({ 0: [cut(1, "torso")] }).wounds("b")).toEqual({ torso: "D" });
  });

  it("allows a hold with a polearm", () => {
    const game = fight([
      [hero("a", {}, sword({ tags: ["polearm"] })), 5],
      [b, 1],
    ]).does({ type: "allow", fighter: 0, on: true });
    expect(game.rank({ 0: [{ type: "control", target: 1, part: "leftArm" }] }).sheet("b").system.holds).toHaveLength(1);
  });

  it("cancels, and nothing more lands", () => {
    const game = flurry().does({ type: "cancel" });
    expect([isExchangeOver(game.state), game.wounds("b"), game.refuses({ type: "pass", seat: 0, seen: 1 })]).toEqual([
      true,
      {},
      "over",
    ]);
  });
});

describe("joining", () => {
  it("is open until the first reveal, and may open an earlier Rank", () => {
    const game = fight(
      [
        [a, 5],
        [b, 5],
      ],
      {},
      [c, d],
    )
      .does(joins("c"), false)
      .rolls(2, 4, 4);
    expect(game.play?.rank).toBe("minor");
    expect(game.selects({ 2: [cut(0, "torso")] }).refuses(joins("d"))).toBe("tooLateToJoin");
  });

  it("stops at 12 fighters, and takes nobody twice", () => {
    const crowd = Array.from({ length: 12 }, (_, i) => [hero(`f${i}`)] as [typeof a]);
    const game = fight(crowd, {}, [a]);
    expect([game.refuses(joins("a")), game.refuses(joins("f3"))]).toEqual(["full", "alreadyIn"]);
  });

  it("is for those who can reach, and hides a hidden token's name", () => {
    const tokens = [
      tokenAt("square", "a", 0),
      { ...tokenAt("square", "b", 1), hidden: true },
      tokenAt("square", "c", 5),
    ];
    const game = new Fight(new MemoryWorld({ actors: [a, b, c], scenes: [sceneOf(tokens)] }));
    const [first, second, third] = sides("a", "b", "c").map((each) => ({ ...each, token: `Token.${each.actor}` }));
    game.open({ fighters: [first, second], ground: { by: "tokens", drifts: [] } });
    expect(game.state.fighters.map(({ name }) => name)).toEqual(["a", ""]);
    expect(game.refuses({ type: "join", entrant: third })).toBe("cannotReach");
  });
});

describe("Interruption", () => {
  function interrupt(outer: Fight, ...actors: string[]) {
    const inner = new Fight(outer.world);
    const rejection = inner.open({ fighters: sides(...actors), ground: none, interrupts: outer.key }, false);
    return Object.assign(inner, { rejection: rejection?.refused.replace("exchange.", "") });
  }
  const first = () =>
    fight(
      [
        [a, 4],
        [b, 4],
      ],
      {},
      [c, d, e],
    ).selects({ 0: [cut(1, "torso")] });

  it("freezes the exchange while targets are picked, and thaws it if the card goes", () => {
    const outer = first();
    const inner = interrupt(outer, "c");
    expect([inner.waiting, outer.refuses({ type: "pass", seat: 1, seen: 1 })]).toEqual([["c target"], "interrupted"]);
    outer.world.cards.delete(inner.key);
    expect(outer.passes().wounds("b")).toEqual({ torso: "D" });
  });

  it("lands the inner exchange first, and then waits for the GM", () => {
    const outer = first();
    const inner = interrupt(outer, "c").does({ type: "target", seat: 0, fighters: [{ actor: "a", side: 1 }] });
    inner
      .rolls(0, 5)
      .rolls(1, 1)
      .rank({ 0: [{ type: "disarm", target: 1, item: "sword" }] });
    expect(outer.askedOfGm).toBe("resume");
    expect(outer.does({ type: "resume" }).passes().wounds("b")).toEqual({ torso: "F" });
  });

  it("goes three deep, at a flat −1, with the third aimed only at the second", () => {
    const outer = first();
    const second = interrupt(outer, "c", "a");
    expect(interrupt(outer, "d", "a").rejection).toBe("alreadyInterrupted");
    expect(interrupt(second, "d", "b").rejection).toBe("outsideSecond");
    const third = interrupt(second, "d", "a");
    expect(third.wanted.map(({ imposed }) => imposed)).toEqual([[], [{ id: "interruption", dice: -1 }]]);
    expect(interrupt(third, "e", "a").rejection).toBe("tooDeep");
    expect(listExchangeChain(second.state, outer.world).map(({ depth }) => depth)).toEqual([1, 2, 3]);
    third
      .rolls(0, 4, 5, 5)
      .rolls(1, 1)
      .rank()
      .selects({ 0: [cut(1, "torso")] });
    third.does(joins("e"), false).rolls(2, 4, 5);
    expect(third.state.fighters[2].strikes).toEqual({ minor: 0, major: 1, critical: 0 });
    third.does({ type: "commit", seat: 2, option: cut(0, "leftLeg") }, false);
  });
});

describe("a bomber", () => {
  const bomb = createItemSnapshot("weapon", "bomb", { "blast.shape": "circle" });
  const start = {
    fighters: [
      { actor: "a", side: 0 },
      { actor: "b", side: 1, bomb: "bomb" },
    ],
  };
  const intercept = (option) =>
    fight(
      [
        [a, 5, 5],
        [hero("b", {}, bomb), 6],
      ],
      start,
    ).selects({ 0: [option] });

  it("cannot Counter, and throws if nothing stops them", () => {
    const game = intercept(cut(1, "torso"));
    expect(game.refuses({ type: "counter", seat: 1, index: 0, with: "critical" })).toBe("bomber");
    expect(game.passes().rank().state.fighters[1].bombFate).toBe("thrown");
  });

  it("who is stopped leaves the Blast to the GM", () => {
    const game = intercept({ type: "disarm", target: 1, item: "bomb" }).passes().rank();
    expect([game.askedOfGm, isExchangeOver(game.state)]).toEqual(["decideBomb", false]);
    expect(isExchangeOver(game.does({ type: "decideBomb", fighter: 1, fate: "feet" }).state)).toBe(true);
  });
});

describe("deleted documents", () => {
  it("a fighter's ends a duel, and says so", () => {
    const game = fight([
      [a, 4],
      [b, 4],
    ]);
    game.world.data.actors = [a];
    game.settle();
    expect([game.state.fighters[1].out, isExchangeOver(game.state)]).toEqual(["gone", true]);
  });

  it("a weapon's gives way to Empty Hand, and says so", () => {
    const game = fight([
      [a, 4],
      [b, 4],
    ]).selects({ 0: [cut(1, "torso")] });
    game.world.data.actors = [hero("a"), b];
    game.settle();
    expect([game.state.fighters[0].missing, game.passes().wounds("b")]).toEqual([["weapon"], { torso: "F" }]);
  });
});

describe("Again", () => {
  it("keeps the fighters, gap and weapons, less those who are out, with the starter first", () => {
    const game = fight(
      [
        [a, 1],
        [b, 1],
        [c, 4],
      ],
      apart(3),
    ).rank({ 2: [{ type: "move", toward: 1, metres: 1 }] });
    game.does({ type: "yield", seat: 0 });
    expect(buildRepeatStart(game.table, 2)).toEqual({
      fighters: [
        { actor: "c", side: 2, weapon: "sword" },
        { actor: "b", side: 1, weapon: "sword" },
      ],
      ground: { by: "table", gap: 3, pairs: { "0-1": 2 } },
    });
    expect(buildRepeatStart(game.does({ type: "yield", seat: 1 }).table)).toBeNull();
  });
});
