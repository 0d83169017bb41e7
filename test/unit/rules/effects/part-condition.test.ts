import { expect, test } from "vitest";
import { validateArtUse } from "../../../../src/rules/effects/offers";
import { wanderer, worldOf } from "../morale/cast";
import { art } from "./arts";

test.each([
  ["wounding", "torso", "coils", true],
  ["wounding", "torso", "hood", false],
  ["wounding", "leftLeg", "tail", true],
  ["wounded", "leftLeg", "leftHindLeg", true],
  ["wounded", "leftLeg", "tail", false],
])("a quadruped against a serpent: on %s, an art for the %s and a Wound to the %s: %s", (on, wanted, part, holds) => {
  const user = wanderer("a", { plan: "quadruped" }, [art({ on, when: { part: wanted } })]);
  const world = worldOf([user, wanderer("b", { plan: "serpent" })]);
  const situation = { trigger: on, user: { actor: "a" }, foe: { actor: "b" }, part };
  expect(validateArtUse(world, "art", situation)?.refused).toBe(holds ? undefined : "art.conditionsUnmet");
});
