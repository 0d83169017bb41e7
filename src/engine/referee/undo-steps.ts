/** An undo that spans several cards. Its remaining steps are in the log, so any referee can finish it. */
import { isSameStored } from "../workflow/item-changes";
import type { GameSnapshot } from "../workflow/snapshot";
import type { Lease } from "./leadership/lease";
import type { WorkflowRun } from "./run";
import { buildUndoEntry } from "./undo";

/** Whether nothing has been written over this run's consequences. */
function isOnTop({ consequences }: WorkflowRun, world: GameSnapshot): boolean {
  const latest = new Map(consequences.map((change) => [`${change.uuid} ${change.path}`, change]));
  return [...latest.values()].every(({ uuid, path, after }) => isSameStored(path, world.stored(uuid, path), after));
}

/** Runs land in another order than they began in, so the next to undo is the latest of those on top. */
function chooseNextRun({ services: { runStore, world } }: Lease, keys: readonly string[]): WorkflowRun | undefined {
  const standing = keys.flatMap((key) => runStore.getRun(key) ?? []).filter((run) => !run.voided && !run.landing);
  return standing.findLast((run) => isOnTop(run, world)) ?? standing.at(-1);
}

/** Writes one entry: on the card of a run to undo, or on `run`'s own, which then lists the steps that are left. */
export function continueUndo(lease: Lease, run: WorkflowRun): Promise<void> {
  for (const [index, step] of run.undoSteps.entries()) {
    if (typeof step === "number") {
      return lease.append(run, { ...buildUndoEntry(lease, run, step), undoSteps: run.undoSteps.slice(index + 1) });
    }
    const other = chooseNextRun(lease, step);
    if (other) return lease.append(other, buildUndoEntry(lease, other, "void"));
  }
  return lease.append(run, { undoSteps: [], events: run.voided ? [] : lease.addFollowingEvents(run, []) });
}
