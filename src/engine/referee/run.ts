import * as v from "valibot";
import type { Change } from "../workflow/update-batch";
import type { AnyWorkflow, UndoStep } from "../workflow/workflow";
import { formatPosition, type LogEntry, type LinkedEntry, type LogPosition } from "./log";

export type StateOf<P extends AnyWorkflow> = P["initial"];
export type EventOf<P extends AnyWorkflow> = Parameters<P["evolve"]>[1];
export type StartOf<P extends AnyWorkflow> = Parameters<P["open"]>[0];
export type CommandOf<P extends AnyWorkflow> = Parameters<P["decide"]>[1];

/** A change, and how many events came before the landing that made it; -1 for a change that an undo made. */
export interface Consequence extends Change {
  at: number;
}

/** A change that was not written, because the value was no longer `before`. It waits for the GM. */
export interface Conflict extends Consequence {
  id: string;
}

export interface LandingPlan {
  position: LogPosition;
  changes: readonly Change[];
  at: number;
  /** Whether it follows an undo to a checkpoint. */
  rewinds: boolean;
}

/** One card's run, as its log now reads. It never changes: each new entry gives a new object. */
export interface WorkflowRun<P extends AnyWorkflow = AnyWorkflow> {
  readonly key: string;
  readonly messageId: string;
  readonly workflow: P;
  readonly state: StateOf<P>;
  /** The events that count: not those that were undone. */
  readonly events: readonly EventOf<P>[];
  /** The users who may see a private run; empty for a public one. */
  readonly whisper: readonly string[];
  /** Wholly undone. `state` and `events` stay as they were, and it takes no more requests. */
  readonly voided: boolean;
  /** Consequences that are recorded and still being written. */
  readonly landing: LandingPlan | null;
  /** What has been written and not undone, oldest first. */
  readonly consequences: readonly Consequence[];
  readonly conflicts: readonly Conflict[];
  /** For each landing that stands, how many events came before it. */
  readonly landings: readonly number[];
  /** What is left to do of an undo that spans cards. */
  readonly undoSteps: readonly UndoStep[];
  /** Where in the log the present phase opened. */
  readonly phase: string;
  /** The number of undos. */
  readonly epoch: number;
  readonly head: LogPosition;
  /** The requests and roll cards that the log has taken, undone or not, with the term of each. The start is first. */
  readonly taken: ReadonlyMap<string, number>;
}

type Folding = { -readonly [Key in keyof WorkflowRun]: WorkflowRun[Key] } & {
  events: unknown[];
  taken: Map<string, number>;
};

/** Whether the referee may still have something to do for it, unasked. */
export function isOpen(run: WorkflowRun): boolean {
  return run.landing !== null || run.undoSteps.length > 0 || !(run.voided || run.workflow.isOver(run.state));
}

export function createEmptyRun(workflow: AnyWorkflow, key: string, messageId: string): WorkflowRun {
  return {
    key,
    messageId,
    workflow,
    state: workflow.initial,
    events: [],
    whisper: [],
    voided: false,
    landing: null,
    consequences: [],
    conflicts: [],
    landings: [],
    undoSteps: [],
    phase: "",
    epoch: 0,
    head: { seq: -1, term: 0 },
    taken: new Map(),
  };
}

export function replayEvents(workflow: AnyWorkflow, events: readonly unknown[]): unknown {
  return events.reduce((state, event) => workflow.evolve(state, event), workflow.initial);
}

/** Throws if an entry makes no sense. */
export function foldEntries(before: WorkflowRun, links: readonly LinkedEntry[]): WorkflowRun {
  const run: Folding = { ...before, events: [...before.events], taken: new Map(before.taken) };
  for (const { position, entry } of links) {
    run.head = position;
    if (position.seq === 0) run.phase = formatPosition(position);
    if (entry.id) run.taken.set(entry.id, position.term);
    if (entry.landed) endPlan(run, entry.landed);
    if (entry.undo !== undefined) rewind(run, entry.undo, entry.conflicts ?? []);
    if (entry.undoSteps) setUndoSteps(run, entry.undoSteps);
    if (entry.changes) beginPlan(run, entry, entry.changes);
    if (entry.resolves) run.conflicts = run.conflicts.filter(({ id }) => id !== entry.resolves);
    for (const event of entry.events ?? []) record(run, event);
  }
  return run;
}

function record(run: Folding, stored: unknown): void {
  const { workflow } = run;
  const event = v.parse(workflow.schemas.event, stored);
  const phase = run.events.length > 0 ? workflow.phase(run.state) : null;
  run.state = workflow.evolve(run.state, event);
  run.events.push(event);
  if (workflow.phase(run.state) !== phase) run.phase = formatPosition(run.head);
}

/** Steps open a new phase, so a second request for the same undo is late. Their end changes nothing that users see. */
function setUndoSteps(run: Folding, steps: UndoStep[]): void {
  run.undoSteps = steps;
  if (steps.length > 0) run.phase = formatPosition(run.head);
}

function beginPlan(run: Folding, { undo, resolves }: LogEntry, changes: Change[]): void {
  let at = -1;
  if (resolves) at = run.conflicts.find(({ id }) => id === resolves)?.at ?? -1;
  else if (undo === undefined) run.landings = [...run.landings, (at = run.events.length)];
  if (changes.length > 0) run.landing = { position: run.head, changes, at, rewinds: typeof undo === "number" };
}

function endPlan(run: Folding, unwritten: number[]): void {
  if (!run.landing) throw new Error("The log ends a plan that it never began.");
  const { changes, at } = run.landing;
  const all = changes.map((change) => ({ ...change, at }));
  if (at >= 0) run.consequences = [...run.consequences, ...all.filter((_, index) => !unwritten.includes(index))];
  addConflicts(
    run,
    all.filter((_, index) => unwritten.includes(index)),
  );
  run.landing = null;
}

function addConflicts(run: Folding, changes: Consequence[]): void {
  const named = changes.map((change, index) => ({ ...change, id: `${formatPosition(run.head)}_${index}` }));
  run.conflicts = [...run.conflicts, ...named];
}

function rewind(run: Folding, to: number | "void", conflicts: Change[]): void {
  const kept = to === "void" ? 0 : to;
  if (to === "void") run.voided = true;
  else {
    run.events = run.events.slice(0, kept);
    run.state = replayEvents(run.workflow, run.events);
  }
  run.landings = run.landings.filter((at) => at < kept);
  run.consequences = run.consequences.filter(({ at }) => at < kept);
  run.conflicts = run.conflicts.filter(({ at }) => at < kept);
  addConflicts(
    run,
    conflicts.map((change) => ({ ...change, at: -1 })),
  );
  run.undoSteps = [];
  run.epoch += 1;
  run.phase = formatPosition(run.head);
}
