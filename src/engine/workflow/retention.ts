import type { GameSnapshot, RunSnapshot } from "./snapshot";

export interface OtherRun extends RunSnapshot {
  kind: string;
  /** Whether it started after the run that is asked about it. */
  startedLater: boolean;
}

/** How a workflow keeps finished runs through a cleared chat. Open runs, and those with a conflict, are always kept. */
export interface Retention<State> {
  /** Whether this open run still reads `other`. By default it keeps the later runs of its own kind. */
  needsRun?(state: State, other: OtherRun): boolean;
  /** Whether this finished run still matters: something is owed from it, or the rules still read it. */
  isStillNeeded?(run: RunSnapshot<State>, world: GameSnapshot): boolean;
  /** The keys of the runs that this finished one can still take back. They stay as long as its card does. */
  mayUndo?(run: { state: State; events: readonly unknown[] }, world: GameSnapshot): string[];
}
