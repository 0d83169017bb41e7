import { describe, expect, it } from "vitest";
import { fight, hero, punch } from "./fight";

/** Two allies with a Minor and a Major, and a foe who rolled no Strike. */
const allies = () =>
  fight(
    [
      [hero("a"), 4],
      [hero("b"), 5],
      [hero("foe"), 1],
    ],
    {
      fighters: [
        { actor: "a", side: 0 },
        { actor: "b", side: 0 },
        { actor: "foe", side: 1 },
      ],
    },
  );

describe("a Flurry", () => {
  it("lands with no Pass when only an ally could Counter", () => {
    const game = allies().selects({ 0: [punch(2, "torso")] });
    expect(game.wounds("foe")).toEqual({ torso: "F" });
    expect(game.waiting).toEqual(["b select"]);
  });

  it("asks a fighter whose ally strikes at them", () => {
    const game = allies().selects({ 0: [punch(1, "torso")] });
    expect(game.waiting).toEqual(["b flurry"]);
  });

  it("waits for an ally who steps in, and lets them stop the blow", () => {
    const game = fight(
      [
        [hero("a"), 4],
        [hero("b"), 5],
        [hero("foe"), 5],
      ],
      { fighters: allies().state.fighters.map(({ actor, side }) => ({ actor, side })) },
    ).selects({ 0: [punch(2, "torso")] });
    expect(game.waiting).toEqual(["foe flurry"]);
    expect(game.refuses({ type: "stepIn", seat: 0 })).toBe("noChange");

    game.does({ type: "stepIn", seat: 1 }, false).does({ type: "pass", seat: 2, seen: 1 });
    expect(game.waiting).toEqual(["b flurry"]);
    game.does({ type: "counter", seat: 1, index: 0, with: "major" }).passes();
    expect(game.results).toEqual(["countered", "noOption"]);
    expect(game.wounds("foe")).toEqual({});
  });
});
