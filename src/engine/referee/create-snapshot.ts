import type { GameSnapshot, RunSnapshot } from "../workflow/snapshot";
import type { Documents } from "./host";

/** Inherits from `documents`, whose getters must stay live. */
export function createSnapshot(documents: Documents, actions: GameSnapshot["actions"]): GameSnapshot {
  return Object.assign(Object.create(documents) as Documents, { actions });
}

/** The world in which one run has already reached a state that its card does not show yet. */
export function overrideRunState(world: GameSnapshot, kind: string, key: string, state: unknown): GameSnapshot {
  const holdsRun = (views: readonly RunSnapshot[]): boolean => views.some((view) => view.key === key);
  return createSnapshot(world, (asked, scope) => {
    const inScope = world.actions(asked, scope);
    if (asked !== kind) return inScope;
    // An undo reopens a finished run, which keeps its place among the others.
    const isReopened = scope === "open" && !holdsRun(inScope) && holdsRun(world.actions(kind, { key }));
    const views = isReopened ? world.actions(kind) : inScope;
    const index = views.findIndex((view) => view.key === key);
    return index < 0 ? [...views, { key, state }] : views.with(index, { key, state });
  });
}
