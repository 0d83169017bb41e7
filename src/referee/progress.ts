/**
 * Tells listeners in the referee's tab what each write adds to a run. The server sends a write once, so nothing is told
 * again on a reload or a redraw. Events that change documents are held back until those changes are written.
 */
import { replayEvents, type WorkflowRun } from "../engine/referee/run";
import { getPath, isRecord } from "../engine/workflow/paths";
import { traceEvents, type RecordedEvent } from "../rules/run-events/recorded-event";
import { emit, subscribe, type Listeners } from "./emitter";
import { tab } from "./tab";

export interface Progress {
  run: WorkflowRun;
  /** Empty after an undo. */
  events: RecordedEvent[];
  hasStarted: boolean;
  /** It has just finished, or has been cancelled before it could. */
  hasEnded: boolean;
}

/** A run as it was when listeners last heard of it. */
type Told = Pick<WorkflowRun, "events" | "state" | "voided" | "epoch">;

const listeners: Listeners<Progress> = new Set();
/** By key, for the runs whose changes are being written. */
const heldBack = new Map<string, Told>();

export function onProgress(listener: (progress: Progress) => void): () => void {
  return subscribe(listeners, listener);
}

/** Resolves to whether this tab is the referee. Until an action needs one there may be none, so this has one chosen. */
export function electReferee(): Promise<boolean> {
  return tab.election.elect();
}

/** This tab may have loaded in the middle of a landing, of which nobody has then been told. */
function recallTold(run: WorkflowRun): Told {
  if (!run.landing || run.landing.at < 0) return run;
  const events = run.events.slice(0, run.landing.at);
  return { ...run, events, state: replayEvents(run.workflow, events) };
}

function describeProgress(told: Told, run: WorkflowRun): Progress {
  const { workflow } = run;
  const isEnded = ({ voided, state, events }: Told): boolean => voided || (events.length > 0 && workflow.isOver(state));
  const added = told.epoch === run.epoch ? run.events.slice(told.events.length) : [];
  return {
    run,
    events: traceEvents(workflow, told.state, added),
    hasStarted: told.events.length === 0 && added.length > 0,
    hasEnded: !isEnded(told) && isEnded(run),
  };
}

/** Calls `readCard`, which gives the run store a message that has just been written, and reports the difference. */
export function trackProgress(message: ChatMessage.Implementation, isNew: boolean, readCard: () => void): void {
  const [key, log] = ["key", "events"].map((name) => getPath(message._source.system, name));
  // A new card with a longer log is a copy of an old one.
  const isCopy = isNew && isRecord(log) && Object.keys(log).length > 1;
  if (!game.user.isGM || message.type !== "action" || typeof key !== "string" || isCopy) return readCard();
  const before = tab.runStore.getRun(key);
  readCard();
  const run = tab.runStore.getRun(key);
  if (!run || run === before || (!before && !isNew)) return;
  const empty = { events: [], state: run.workflow.initial, voided: false, epoch: 0 };
  const told = heldBack.get(key) ?? (before ? recallTold(before) : empty);
  if (run.landing) return void heldBack.set(key, told);
  heldBack.delete(key);
  if (tab.election.referee()) emit(listeners, describeProgress(told, run));
}
