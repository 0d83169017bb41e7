import type { GameSnapshot, RunScope, RunSnapshot } from "./snapshot";

declare const STATE: unique symbol;

/**
 * A workflow's `kind`, typed with the state of its runs: `const SHOT: RunKind<ShotState> = "shot"`. Rules name another
 * workflow by its kind, because importing the workflow itself would often make an import circle.
 */
export type RunKind<State> = string & { readonly [STATE]?: State };

/** The runs of one kind, oldest first, for rules that span chat cards. Undone runs are left out. */
export function listRuns<State>(
  world: GameSnapshot,
  kind: RunKind<State>,
  scope?: RunScope,
): readonly RunSnapshot<State>[] {
  return world.actions(kind, scope) as readonly RunSnapshot<State>[];
}

export function listRunStates<State>(world: GameSnapshot, kind: RunKind<State>, scope?: RunScope): State[] {
  return listRuns(world, kind, scope).map(({ state }) => state);
}

export function findRunState<State>(world: GameSnapshot, kind: RunKind<State>, key: string): State | undefined {
  return listRuns(world, kind, { key }).find((run) => run.key === key)?.state;
}
