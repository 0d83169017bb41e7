import { isOpen, replayEvents, type WorkflowRun } from "./run";
import type { LogEntry } from "./log";
import type { Lease } from "./leadership/lease";
import { overrideRunState } from "./create-snapshot";

export type UndoScope = "last" | "all";
/** To cancel is to undo every landing of an open run and leave it void, even if it has a checkpoint. */
export type UndoOrCancel = UndoScope | "cancel";

/**
 * How many events an undo would keep; "void" if there is no checkpoint to return to; null if there is nothing to undo.
 */
export function findUndoPoint(run: WorkflowRun, scope: UndoOrCancel): number | "void" | null {
  if (scope === "cancel") return isOpen(run) && !run.voided ? "void" : null;
  const { workflow, events, landings } = run;
  const landing = scope === "last" ? landings.at(-1) : (landings[0] ?? events.length);
  if (run.voided || landing === undefined) return null;
  const earlier = events.slice(0, landing);
  const isCheckpoint = (event: unknown): boolean => workflow.rewind?.isCheckpoint(event) ?? false;
  const checkpoint = scope === "last" ? earlier.findLastIndex(isCheckpoint) : earlier.findIndex(isCheckpoint);
  if (checkpoint < 0) return "void";
  return checkpoint + 1 < events.length ? checkpoint + 1 : null;
}

/** The events that follow a return to a checkpoint, once the documents are as they were there. */
export function getCheckpointEvents(lease: Lease, run: Pick<WorkflowRun, "workflow" | "key" | "state">): unknown[] {
  const { workflow, key, state } = run;
  const world = overrideRunState(lease.services.world, workflow.kind, key, state);
  return lease.addFollowingEvents(run, workflow.rewind?.arrive(state, world) ?? []);
}

export function buildUndoEntry(lease: Lease, run: WorkflowRun, point: number | "void"): LogEntry {
  const kept = point === "void" ? 0 : point;
  const { changes, conflicts } = lease.services.host.reverseChanges(
    run.consequences.filter(({ at }) => at >= kept),
    lease.services.world,
  );
  if (changes.length > 0) return { undo: point, changes, conflicts };
  if (point === "void") return { undo: point, conflicts };
  const state = replayEvents(run.workflow, run.events.slice(0, point));
  return { undo: point, conflicts, events: getCheckpointEvents(lease, { ...run, state }) };
}
