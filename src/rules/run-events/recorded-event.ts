import type { AnyWorkflow } from "../../engine/workflow/workflow";

/** One event of a run, with the run's state on either side of it. */
export interface RecordedEvent<State = unknown, Event = unknown> {
  /** The workflow's kind. */
  kind: string;
  event: Event;
  before: State;
  after: State;
}

/** Folds `events` into `state`, one at a time. */
export function traceEvents(workflow: AnyWorkflow, state: unknown, events: readonly unknown[]): RecordedEvent[] {
  return events.map((event) => {
    const before = state;
    state = workflow.evolve(before, event);
    return { kind: workflow.kind, event, before, after: state };
  });
}

/** For each kind of workflow, a function that takes that workflow's own state and events. */
export type Readers<Result> = Partial<Record<string, (recorded: RecordedEvent<never, never>) => Result>>;

export function readByKind<Result>(readers: Readers<Result>, recorded: RecordedEvent): Result | undefined {
  return readers[recorded.kind]?.(recorded as RecordedEvent<never, never>);
}
