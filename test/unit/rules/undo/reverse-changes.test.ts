import { expect, test } from "vitest";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { CLOCK } from "../../../../src/engine/workflow/snapshot";
import { sheet, wanderer, worldOf } from "../morale/cast";

function play(world, rule) {
  const batch = new UpdateBatch(world);
  rule(batch);
  const { changes } = batch;
  world.apply(changes);
  return changes;
}

function undo(world, made) {
  const { changes, conflicts } = reverseChanges(made, world);
  world.apply(changes);
  return conflicts;
}

const holding = (system) => new MemoryWorld({ documents: [{ uuid: "it", type: "base", system }] });
const fire = (draft) => draft.add("it", "system.ammo.value", -1);
const wound = (severity) => (draft) => applyWounds(draft, "a", [{ part: "leftLeg", severity }]);

test("undoing the first of two shots leaves one round", () => {
  const world = holding({ ammo: { value: 2, max: 2, reserve: null } });
  const first = play(world, fire);
  play(world, fire);
  expect(undo(world, first)).toEqual([]);
  expect(world.stored("it", "system.ammo.value")).toBe(1);
});

test("a round that no longer fits in the weapon goes to the reserve", () => {
  const world = holding({ ammo: { value: 2, max: 2, reserve: 5 } });
  const shot = play(world, fire);
  world.write("it", "system.ammo", { value: 2, max: 2, reserve: 4 });
  undo(world, shot);
  expect(world.stored("it", "system.ammo")).toEqual({ value: 2, max: 2, reserve: 5 });
});

test("undoing a Dire Wound leaves the later Flesh Wound", () => {
  const world = worldOf([wanderer("a")]);
  const first = play(world, wound("dire"));
  play(world, wound("flesh"));
  expect(undo(world, first)).toEqual([]);
  expect(sheet(world, "a").body.leftLeg).toEqual(["flesh"]);
});

test("a limb that is no longer Cleaved no longer kills", () => {
  const world = worldOf([wanderer("a")]);
  const [first] = [1, 2, 3].map(() => play(world, wound("mortal")));
  undo(world, first);
  expect(sheet(world, "a").body.leftLeg).toEqual(["mortal", "mortal"]);
  expect(sheet(world, "a").system.conditions).toMatchObject({ bleeding: false, bleedsOutAt: null });
});

test("time that passed later stays passed", () => {
  const world = new MemoryWorld({ time: 106 });
  undo(world, [{ ...CLOCK, before: 0, after: 100 }]);
  expect(world.time).toBe(6);
});

test("an injury is taken out of the list, and a state that has changed since is a conflict", () => {
  const [battered, bleeding] = [{ kind: "battered" }, { kind: "bleedingOut" }];
  const world = holding({ injuries: [battered, bleeding], state: "dead" });
  const conflicts = undo(world, [
    { uuid: "it", path: "system.injuries", before: [], after: [battered] },
    { uuid: "it", path: "system.state", before: "up", after: "down" },
  ]);
  expect(world.stored("it", "system")).toEqual({ injuries: [bleeding], state: "dead" });
  expect(conflicts.map(({ path }) => path)).toEqual(["system.state"]);
});
