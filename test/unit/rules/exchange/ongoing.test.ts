import { describe, expect, it } from "vitest";
import { findAbandoned, findApproach } from "../../../../src/rules/exchange/ongoing";
import { wasAbsorbed } from "../../../../src/rules/exchange/interruptions";
import { Fight, fight, hero, punch, sides, sword } from "./fight";

const DAY = 86_400;
const ground = { by: "none" } as const;
const duel = () =>
  fight(
    [
      [hero("a"), 4],
      [hero("b"), 4],
    ],
    {},
    [hero("c")],
  );
const next = (first: Fight) => new Fight(first.world, 4, "next");
const penalties = (game: Fight) => game.wanted.map(({ imposed }) => imposed.reduce((sum, { dice }) => sum + dice, 0));

describe("an attack on someone who is already fighting", () => {
  it("is the same exchange when two attack each other", () => {
    const first = duel();
    expect(next(first).open({ fighters: sides("b", "a"), ground })?.refused).toBe("exchange.alreadyFighting");
    expect(findApproach(first.world, sides("b", "a"))).toMatchObject({ how: "join", newcomers: [] });
  });

  it.each([[["c", "a"]], [["a", "c"]]])("brings a third in against their foe, with no penalty: %j", (pair) => {
    const game = duel().does({ type: "attack", fighters: sides(...pair) }, false);
    expect(game.state.fighters.map(({ side }) => side)).toEqual([0, 1, 1]);
    expect(penalties(game)).toEqual([0]);
    game.rolls(2, 4).rank({ 2: [punch(0, "torso")] });
    expect(Object.keys(game.wounds("a"))).toEqual(["torso"]);
  });

  it.each([[["c", "a"]], [["b", "a"]]])("still counts as fought out once that exchange has ended: %j", (pair) => {
    const game = duel();
    expect(wasAbsorbed(game.world, "xshot")).toBe(false);
    game.does({ type: "attack", fighters: sides(...pair), key: "xshot" }, false).does({ type: "end" });
    expect(wasAbsorbed(game.world, "xshot")).toBe(true);
  });

  it("interrupts the exchange of an intercepted bomber, and never runs beside it", () => {
    const first = fight(
      [
        [hero("a", {}, sword()), 4],
        [hero("b"), 4],
      ],
      {},
      [hero("c")],
    );
    const fighters = [
      { actor: "c", side: 0 },
      { actor: "a", side: 1, bomb: "sword" },
    ];
    expect(next(first).open({ fighters, ground })?.refused).toBe("exchange.alreadyFighting");
    expect(findApproach(first.world, fighters)?.how).toBe("interrupt");
    expect(next(first).open({ fighters, ground, interrupts: first.state.key })).toBeNull();
    expect(first.refuses({ type: "ready", seat: 1, hash: "x" })).toBe("interrupted");
  });

  it("is an Interruption at −1 once selections are revealed", () => {
    const first = duel().selects({ 0: [punch(1, "torso")] });
    expect(findApproach(first.world, sides("c", "a"))?.how).toBe("interrupt");
    expect(findApproach(first.world, sides("a", "c"))?.how).toBe("busy");
    expect(first.refuses({ type: "attack", fighters: sides("c", "a") })).toBe("tooLateToJoin");
    const inner = next(first);
    expect(inner.open({ fighters: sides("c", "a"), ground, interrupts: first.state.key })).toBeNull();
    expect(penalties(inner)).toEqual([0, -1]);
  });
});

describe("an abandoned exchange", () => {
  it("costs no dice thirty days later, and only then may a player end it", () => {
    const first = duel();
    expect(first.refuses({ type: "abandon", seat: 0 })).toBe("notAbandoned");
    Object.defineProperty(first.world, "time", { value: 30 * DAY });
    const later = next(first);
    expect(later.open({ fighters: sides("a", "b"), ground })).toBeNull();
    expect(penalties(later)).toEqual([0, 0]);
    expect(findAbandoned(first.world, sides("a"))).toEqual([first.state]);
    expect(first.does({ type: "abandon", seat: 0 }, false).state.phase).toBe("cancelled");
  });
});
