import * as v from "valibot";
import type { Change } from "../../rules/procedure/draft";
import type { AnyProcedure } from "../../rules/procedure/procedure";
import { positionName, type Entry, type Link, type Position } from "./log";

export type StateOf<P extends AnyProcedure> = P["initial"];
export type EventOf<P extends AnyProcedure> = Parameters<P["evolve"]>[1];
export type StartOf<P extends AnyProcedure> = Parameters<P["open"]>[0];
export type IntentOf<P extends AnyProcedure> = Parameters<P["decide"]>[1];

/** A change, and how many events came before the landing that made it; -1 for a change that an undo made. */
export interface Consequence extends Change {
  at: number;
}

/** A change that was not written, because the value was no longer `before`. It waits for the GM. */
export interface Conflict extends Consequence {
  id: string;
}

export interface Plan {
  position: Position;
  changes: readonly Change[];
  at: number;
  /** Whether it follows an undo to a checkpoint. */
  rewinds: boolean;
}

/** One card's action, as its log now reads. It never changes: each new entry gives a new object. */
export interface Action<P extends AnyProcedure = AnyProcedure> {
  readonly key: string;
  readonly messageId: string;
  readonly procedure: P;
  readonly state: StateOf<P>;
  /** The events that count: not those that were undone. */
  readonly events: readonly EventOf<P>[];
  /** The users who may see a private action; empty for a public one. */
  readonly whisper: readonly string[];
  /** Wholly undone. `state` and `events` stay as they were, and it takes no more intents. */
  readonly voided: boolean;
  /** Consequences that are recorded and still being written. */
  readonly landing: Plan | null;
  /** What has been written and not undone, oldest first. */
  readonly consequences: readonly Consequence[];
  readonly conflicts: readonly Conflict[];
  /** For each landing that stands, how many events came before it. */
  readonly landings: readonly number[];
  /** Where in the log the present phase opened. */
  readonly phase: string;
  /** The number of undos. */
  readonly epoch: number;
  readonly head: Position;
  /** The intents and roll cards that the log has taken, undone or not, with the term of each. The start is first. */
  readonly taken: ReadonlyMap<string, number>;
}

type Folding = { -readonly [Key in keyof Action]: Action[Key] } & { events: unknown[]; taken: Map<string, number> };

/** Whether the referee may still have something to do for it, unasked. */
export function isOpen(action: Action): boolean {
  return action.landing !== null || !(action.voided || action.procedure.isOver(action.state));
}

export function blankAction(procedure: AnyProcedure, key: string, messageId: string): Action {
  return {
    key,
    messageId,
    procedure,
    state: procedure.initial,
    events: [],
    whisper: [],
    voided: false,
    landing: null,
    consequences: [],
    conflicts: [],
    landings: [],
    phase: "",
    epoch: 0,
    head: { seq: -1, term: 0 },
    taken: new Map(),
  };
}

export function stateAfter(procedure: AnyProcedure, events: readonly unknown[]): unknown {
  return events.reduce((state, event) => procedure.evolve(state, event), procedure.initial);
}

/** Throws if an entry makes no sense. */
export function fold(before: Action, links: readonly Link[]): Action {
  const action: Folding = { ...before, events: [...before.events], taken: new Map(before.taken) };
  for (const { position, entry } of links) {
    action.head = position;
    if (position.seq === 0) action.phase = positionName(position);
    if (entry.id) action.taken.set(entry.id, position.term);
    if (entry.landed) endPlan(action, entry.landed);
    if (entry.undo !== undefined) rewind(action, entry.undo, entry.conflicts ?? []);
    if (entry.changes) beginPlan(action, entry, entry.changes);
    if (entry.resolves) action.conflicts = action.conflicts.filter(({ id }) => id !== entry.resolves);
    for (const event of entry.events ?? []) record(action, event);
  }
  return action;
}

function record(action: Folding, stored: unknown): void {
  const { procedure } = action;
  const event = v.parse(procedure.schemas.event, stored);
  const phase = action.events.length > 0 ? procedure.phase(action.state) : null;
  action.state = procedure.evolve(action.state, event);
  action.events.push(event);
  if (procedure.phase(action.state) !== phase) action.phase = positionName(action.head);
}

function beginPlan(action: Folding, { undo, resolves }: Entry, changes: Change[]): void {
  let at = -1;
  if (resolves) at = action.conflicts.find(({ id }) => id === resolves)?.at ?? -1;
  else if (undo === undefined) action.landings = [...action.landings, (at = action.events.length)];
  if (changes.length > 0) action.landing = { position: action.head, changes, at, rewinds: typeof undo === "number" };
}

function endPlan(action: Folding, unwritten: number[]): void {
  if (!action.landing) throw new Error("The log ends a plan that it never began.");
  const { changes, at } = action.landing;
  const all = changes.map((change) => ({ ...change, at }));
  if (at >= 0) action.consequences = [...action.consequences, ...all.filter((_, index) => !unwritten.includes(index))];
  addConflicts(
    action,
    all.filter((_, index) => unwritten.includes(index)),
  );
  action.landing = null;
}

function addConflicts(action: Folding, changes: Consequence[]): void {
  const named = changes.map((change, index) => ({ ...change, id: `${positionName(action.head)}_${index}` }));
  action.conflicts = [...action.conflicts, ...named];
}

function rewind(action: Folding, to: number | "void", conflicts: Change[]): void {
  const kept = to === "void" ? 0 : to;
  if (to === "void") action.voided = true;
  else {
    action.events = action.events.slice(0, kept);
    action.state = stateAfter(action.procedure, action.events);
  }
  action.landings = action.landings.filter((at) => at < kept);
  action.consequences = action.consequences.filter(({ at }) => at < kept);
  action.conflicts = action.conflicts.filter(({ at }) => at < kept);
  addConflicts(
    action,
    conflicts.map((change) => ({ ...change, at: -1 })),
  );
  action.epoch += 1;
  action.phase = positionName(action.head);
}
