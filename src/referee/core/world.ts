import type { World } from "../../rules/procedure/world";
import type { Documents } from "./host";

export function worldOf(documents: Documents, actions: World["actions"]): World {
  return {
    actor: (uuid) => documents.actor(uuid),
    token: (uuid) => documents.token(uuid),
    scene: (uuid) => documents.scene(uuid),
    document: (uuid) => documents.document(uuid),
    stored: (uuid, path) => documents.stored(uuid, path),
    heldBy: (uuid) => documents.heldBy(uuid),
    actions,
    get time() {
      return documents.time;
    },
    get rules() {
      return documents.rules;
    },
  };
}

/** The world in which one action has already reached a state that its card does not show yet. */
export function worldWith(world: World, kind: string, key: string, state: unknown): World {
  return worldOf(world, (asked) => {
    const views = world.actions(asked);
    if (asked !== kind) return views;
    const index = views.findIndex((view) => view.key === key);
    return index < 0 ? [...views, { key, state }] : views.with(index, { key, state });
  });
}
