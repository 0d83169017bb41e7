import { reverseChanges } from "../../rules/procedure/reverse";
import { stateAfter, type Action } from "./action";
import type { Entry } from "./log";
import type { Office } from "./office";
import { worldWith } from "./world";

export type UndoScope = "last" | "all";

/** How many events an undo would keep; "void" if there is no checkpoint to return to; null if there is nothing to undo. */
export function undoPoint(action: Action, scope: UndoScope): number | "void" | null {
  const { procedure, events, landings } = action;
  const landing = scope === "last" ? landings.at(-1) : (landings[0] ?? events.length);
  if (action.voided || landing === undefined) return null;
  const earlier = events.slice(0, landing);
  const isCheckpoint = (event: unknown): boolean => procedure.rewind?.isCheckpoint(event) ?? false;
  const checkpoint = scope === "last" ? earlier.findLastIndex(isCheckpoint) : earlier.findIndex(isCheckpoint);
  if (checkpoint < 0) return "void";
  return checkpoint + 1 < events.length ? checkpoint + 1 : null;
}

/** The events that follow a return to a checkpoint, once the documents are as they were there. */
export function arrival(office: Office, action: Pick<Action, "procedure" | "key" | "state">): unknown[] {
  const { procedure, key, state } = action;
  const world = worldWith(office.desk.world, procedure.kind, key, state);
  return office.advanced(action, procedure.rewind?.arrive(state, world) ?? []);
}

export function undoEntry(office: Office, action: Action, point: number | "void"): Entry {
  const kept = point === "void" ? 0 : point;
  const { changes, conflicts } = reverseChanges(
    action.consequences.filter(({ at }) => at >= kept),
    office.desk.world,
  );
  if (changes.length > 0) return { undo: point, changes, conflicts };
  if (point === "void") return { undo: point, conflicts };
  const state = stateAfter(action.procedure, action.events.slice(0, point));
  return { undo: point, conflicts, events: arrival(office, { ...action, state }) };
}
