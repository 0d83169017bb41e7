import { isEqual, isPlainObject } from "es-toolkit";
import { toCharacter, type Character } from "../character/character";
import type { UpdateBatch } from "../../engine/workflow/update-batch";

/** Sets each value that differs. Objects are compared field by field; arrays and nullable objects are set whole. */
function setDifferences(batch: UpdateBatch, uuid: string, path: string, before: unknown, after: unknown): void {
  if (isEqual(before, after)) return;
  if (!isPlainObject(before) || !isPlainObject(after) || path === "system.improvised") {
    batch.set(uuid, path, after);
    return;
  }
  for (const key of Object.keys(after)) setDifferences(batch, uuid, `${path}.${key}`, before[key], after[key]);
}

/**
 * Writes what a fighter has done to themselves and their things: every difference between the projected character and
 * their sheet. An Option that changes the projection therefore needs no landing code of its own.
 */
export function landSelf(batch: UpdateBatch, projected: Character): void {
  const current = toCharacter(batch.world.actor(projected.uuid));
  if (!current) return;
  setDifferences(batch, projected.uuid, "system", current.system, projected.system);
  for (const item of [...projected.weapons, ...projected.gear]) {
    const stored = [...current.weapons, ...current.gear].find(({ id }) => id === item.id);
    if (stored) setDifferences(batch, item.uuid, "system", stored.system, item.system);
  }
}
