import { expect, it } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";

const bow = { id: "bow", uuid: "Actor.a.Item.bow", type: "weapon", name: "Bow", system: { ammo: { value: 3 } } };
const archer = { uuid: "Actor.a", type: "goon", name: "Archer", system: { morale: { value: 2 } }, items: [bow] };
const createBatch = () => new UpdateBatch(new MemoryWorld({ actors: [archer] }));

it("records a value before and after, and leaves the document alone", () => {
  const batch = createBatch();
  batch.add(bow.uuid, "system.ammo.value", -1);
  expect(batch.changes).toEqual([{ uuid: bow.uuid, path: "system.ammo.value", before: 3, after: 2 }]);
  expect(batch.actor(archer.uuid)?.items[0]?.system).toEqual({ ammo: { value: 2 } });
  expect(bow.system.ammo.value).toBe(3);
});

it("throws on a path that an actor or item does not store", () => {
  expect(() => createBatch().set(archer.uuid, "system.moral.value", 1)).toThrow("system.moral.value");
  expect(() => createBatch().add(bow.uuid, "system.ammo.left", 1)).toThrow("system.ammo.left");
});

it("skips a document that has been deleted", () => {
  const batch = createBatch();
  batch.set("Actor.gone", "system.morale.value", 1);
  expect(batch.changes).toEqual([]);
});
