import { expect, test } from "vitest";
import { findCutMetres } from "../../../../src/rules/sword/approach";
import { wanderer, worldOf } from "../morale/cast";
import { drawn } from "./fight";

test.each([
  ["with Motorics 3", {}, 3, 15],
  ["in a Cut of 5 s", {}, 5, 25],
  ["when knocked down", { "conditions.knockedDown": true }, 3, 6],
  ["when held", { holds: [{ by: "b", part: "torso", pinned: false }] }, 3, 0],
])("a fighter's metres in a Cut %s", (_, values, seconds, metres) => {
  const { world } = drawn([wanderer("a", { "cores.motorics": 3, ...values }), wanderer("b")], { seconds });
  expect(findCutMetres(world, "a")).toBe(metres);
});

test("outside a Sword there is no limit", () => {
  expect(findCutMetres(worldOf([wanderer("a")]), "a")).toBeNull();
});
