import type { GameSnapshot } from "../workflow/snapshot";
import type { Documents } from "./host";

/** Inherits from `documents`, whose getters must stay live. */
export function createSnapshot(documents: Documents, actions: GameSnapshot["actions"]): GameSnapshot {
  return Object.assign(Object.create(documents) as Documents, { actions });
}

/** The world in which one run has already reached a state that its card does not show yet. */
export function overrideRunState(world: GameSnapshot, kind: string, key: string, state: unknown): GameSnapshot {
  return createSnapshot(world, (asked) => {
    const views = world.actions(asked);
    if (asked !== kind) return views;
    const index = views.findIndex((view) => view.key === key);
    return index < 0 ? [...views, { key, state }] : views.with(index, { key, state });
  });
}
