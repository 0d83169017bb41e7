import { toCharacter, type Character } from "../character/character";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { getPath, sameValue } from "../../engine/workflow/paths";

const OWN_PATHS = ["system.improvised", "system.conditions.knockedDown"];
const WEAPON_PATHS = ["system.readied", "system.lost", "system.hand", "system.ammo.value", "system.ammo.reserve"];

/** Drafts what a fighter has done to themselves and their weapons: wherever `after` differs from their sheet. */
export function landSelf(batch: UpdateBatch, after: Character): void {
  const before = toCharacter(batch.world.actor(after.uuid));
  const copy = (from: { uuid: string }, live: unknown, paths: readonly string[]): void => {
    for (const path of paths) {
      const value = getPath(from, path);
      if (!sameValue(value, getPath(live, path))) batch.set(from.uuid, path, value);
    }
  };
  copy(after, before, OWN_PATHS);
  for (const weapon of after.weapons)
    copy(
      weapon,
      before?.weapons.find(({ id }) => id === weapon.id),
      WEAPON_PATHS,
    );
}
