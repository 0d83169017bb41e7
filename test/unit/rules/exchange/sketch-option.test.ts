import { describe, expect, it } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import type { Option } from "../../../../src/rules/exchange/option";
import { createProjection } from "../../../../src/rules/exchange/projected-fighter";
import { sketchOption } from "../../../../src/rules/exchange/sketch-option";
import { sceneOf, tokenAt } from "../space/maps";
import { Fight, cut, hero, sides, sword } from "./fight";

const KNOCKBACK: Option = { type: "knockback", target: 1, metres: 2 };
const WALL = [
  { x: 300, y: -500 },
  { x: 300, y: 500 },
] as const;

/** `a` holds a Major against `b`, who stands in this column. A wall runs behind column 2. */
function duel(column: number) {
  const scene = { ...sceneOf([tokenAt("square", "a", 0), tokenAt("square", "b", column)]), walls: [WALL] };
  const game = new Fight(new MemoryWorld({ actors: [hero("a", {}, sword()), hero("b")], scenes: [scene] }));
  const fighters = sides("a", "b").map((each) => ({ ...each, token: `Token.${each.actor}` }));
  game.open({ fighters, ground: { by: "tokens", drifts: [] } });
  return game.rolls(0, 5).rolls(1, 1);
}

const sketch = (game: Fight, option: Option, knowsWalls = true) =>
  sketchOption(createProjection(game.table, 0)!, option, "major", { knowsWalls })!;

describe("the sketch of an Option", () => {
  it("ends where the Knockback then leaves the token", () => {
    const game = duel(1);
    const { to } = sketch(game, KNOCKBACK);
    game.rank({ 0: [KNOCKBACK] });
    expect(game.world.token("Token.b")?.position.x).toBe(200);
    expect(to.x).toBeCloseTo(250, -1);
  });

  it("does not show a player the wall", () => {
    expect(sketch(duel(1), KNOCKBACK, false).to.x).toBeCloseTo(350);
  });

  it("shows the reach, and no move, when the target is too far", () => {
    expect(sketch(duel(1), cut(1, "torso"))).toMatchObject({ kind: "reach", radius: 150, fallsShort: false });
    expect(sketch(duel(2), KNOCKBACK)).toMatchObject({ kind: "reach", fallsShort: true });
  });
});
