import type { World } from "../../rules/procedure/world";
import type { Documents } from "./host";

/** Inherits from `documents`, whose getters must stay live. */
export function worldOf(documents: Documents, actions: World["actions"]): World {
  return Object.assign(Object.create(documents) as Documents, { actions });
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
