import { expect, it } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { sceneOf, tokenAt } from "../space/maps";
import { Fight, cut, hero, sides, sword } from "./fight";

/** `a` holds a Major against `b`, in a row of tokens at these columns. */
function duel(columns: Record<string, number>) {
  const actors = Object.keys(columns).map((name) => hero(name, {}, sword()));
  const tokens = Object.entries(columns).map(([name, column]) => tokenAt("square", name, column));
  const game = new Fight(new MemoryWorld({ actors, scenes: [sceneOf(tokens)] }));
  const fighters = sides("a", "b").map((each) => ({ ...each, token: `Token.${each.actor}` }));
  game.open({ fighters, ground: { by: "tokens", drifts: [] } });
  return game.rolls(0, 5).rolls(1, 1);
}

it("a reach of 1 m wounds a neighbour, and does not cross an empty square", () => {
  const wounds = (b: number) =>
    duel({ a: 0, b })
      .rank({ 0: [cut(1, "torso")] })
      .wounds("b");
  expect([Object.keys(wounds(1)), wounds(2)]).toEqual([["torso"], {}]);
});

it("a Knockback that a bystander stops records how far it went", () => {
  const game = duel({ a: 0, b: 1, c: 3 }).rank({ 0: [{ type: "knockback", target: 1, metres: 2 }] });
  expect(game.world.token("Token.b")?.position.x).toBe(200);
  expect(game.state.plays.at(-1)?.outcome?.results).toEqual([{ is: "landed", metres: 1 }]);
});
