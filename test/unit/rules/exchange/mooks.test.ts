import { expect, test } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { Fight, cut, goon, hero, sides, sword } from "./fight";

test.each([
  ["wound", 1],
  ["dire", 2],
  ["twoDire", 3],
  ["disabled", 4],
  ["morale", undefined],
])("a goon who gives up at %s does so after %s of a Flesh and three Dire Wounds", (givesUp, expected) => {
  const wounds = [{ part: "leftLeg", severity: "flesh" }, ...Array(3).fill({ part: "torso", severity: "dire" })];
  const givesUpAfter = (count: number) => {
    const batch = new UpdateBatch(new MemoryWorld({ actors: [goon("g", { givesUp })] }));
    applyWounds(batch, "g", wounds.slice(0, count));
    return batch.get("g", "system.conditions.givenUp");
  };
  expect([1, 2, 3, 4].find(givesUpAfter)).toBe(expected);
});

test("a beaten mook loses its later Strikes, and makes no Morale Check", () => {
  const world = new MemoryWorld({
    actors: [hero("a", {}, sword()), goon("g", { givesUp: "dire", control: "manual" })],
  });
  const fight = new Fight(world);
  fight.open({ fighters: sides("a", "g"), ground: { by: "none" } });
  fight.rolls(0, 4, 4, 4).rolls(1, 6, 6);
  fight.rank({ 0: Array(3).fill(cut(1, "torso")) });
  expect(fight.wounds("g")).toEqual({ torso: "DDD" });
  expect(fight.sheet("g").system.conditions.givenUp).toBe(true);
  expect(fight.state).toMatchObject({ phase: "aftermath", morale: [], plays: [{ rank: "minor" }] });
});
