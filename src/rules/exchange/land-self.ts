import { characterOf, type Character } from "../character/character";
import type { Draft } from "../procedure/draft";
import { getPath, sameValue } from "../procedure/paths";

const OWN_PATHS = ["system.improvised", "system.conditions.knockedDown"];
const WEAPON_PATHS = ["system.readied", "system.lost", "system.hand", "system.ammo.value", "system.ammo.reserve"];

/** Drafts what a fighter has done to themselves and their weapons: wherever `after` differs from their sheet. */
export function landSelf(draft: Draft, after: Character): void {
  const before = characterOf(draft.world.actor(after.uuid));
  const copy = (from: { uuid: string }, live: unknown, paths: readonly string[]): void => {
    for (const path of paths) {
      const value = getPath(from, path);
      if (!sameValue(value, getPath(live, path))) draft.set(from.uuid, path, value);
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
