import { mapValues, omit } from "es-toolkit";
import * as v from "valibot";
import type { GameSnapshot } from "./snapshot";
import type { Change, UpdateBatch } from "./update-batch";
import {
  NO_COMMANDS,
  type Authority,
  type Rejection,
  type SenderContext,
  type Workflow,
  type WorkflowContext,
} from "./workflow";

interface TypedEvent {
  type: string;
}

/** A valibot object schema for one event. */
type EventSchema<Event> = v.GenericSchema<Event> & { entries: { type: { literal: string } } };

/** The first event whole, and beside it the fields of the last, which are null until the action has landed. */
export type InstantState<Begun, Landed> = { begun: Begun | null; landed: boolean } & {
  [Field in Exclude<keyof Landed, "type">]: Landed[Field] | null;
};

export interface InstantDefinition<Start, Begun, Landed, Applied> {
  kind: string;
  /** A run stores two events: `begun` says what was asked for, and `landed` what came of it. */
  schemas: { start: v.GenericSchema<Start>; begun: EventSchema<Begun>; landed: EventSchema<Landed> };
  /** Who may start it. A GM always may. */
  mayOpen(start: Start): Authority;
  validate(start: Start, context: SenderContext): Rejection | null;
  /** Records a valid start, with the names that the card will need after its actors are gone. */
  begin(start: Start, world: GameSnapshot, key: string): Begun;
  /** The uuids of everyone involved. */
  actors(begun: Begun): string[];
  /**
   * Puts the changes in the batch, and returns events that end with `landed`. Documents may have gone since `validate`.
   */
  apply(begun: Begun, batch: UpdateBatch, context: WorkflowContext): Applied[];
  validateUndo?(made: readonly Change[], world: GameSnapshot): Rejection | null;
  undoneWith?(begun: Begun, world: GameSnapshot): string[];
}

/** `Applied` is wider than `Landed` only where a wrapper, such as `addMoraleChecks`, stores the other events. */
export type InstantWorkflow<Start, Begun, Landed, Applied = Landed> = Omit<
  Workflow<InstantState<Begun, Landed>, Begun | Landed, Start, never>,
  "land" | "rolls"
> & { land(state: InstantState<Begun, Landed>, batch: UpdateBatch, context: WorkflowContext): Applied[] };

/** The workflow of an action with no rolls or choices, such as a reload: it is validated, and lands at once. */
export function instantWorkflow<Start, Begun extends TypedEvent, Landed extends TypedEvent, Applied = Landed>(
  definition: InstantDefinition<Start, Begun, Landed, Applied>,
): InstantWorkflow<Start, Begun, Landed, Applied> {
  const { kind, schemas, mayOpen, validate, begin, actors, apply, validateUndo, undoneWith } = definition;
  const noOutcome = mapValues(omit(schemas.landed.entries, ["type"]), () => null);

  return {
    kind,
    schemas: { start: schemas.start, command: v.never(), event: v.union([schemas.begun, schemas.landed]) },
    initial: { ...noOutcome, begun: null, landed: false } as InstantState<Begun, Landed>,
    evolve(state, event) {
      const { type, ...outcome } = event;
      if (type === schemas.begun.entries.type.literal) return { ...state, begun: event };
      if (!state.begun) throw new Error("The log lands a run that it never began.");
      return { ...state, ...outcome, landed: true };
    },

    mayOpen,
    open: (start, context) => validate(start, context) ?? [begin(start, context.world, context.key)],
    ...NO_COMMANDS,

    phase: () => kind,
    isOver: ({ landed }) => landed,
    actors: ({ begun }) => (begun ? actors(begun) : []),

    landing: ({ begun, landed }) => (begun && !landed ? "now" : null),
    land: ({ begun }, batch, context) => (begun ? apply(begun, batch, context) : []),
    validateUndo,
    undoneWith: undoneWith && (({ begun }, world) => (begun ? undoneWith(begun, world) : [])),
  };
}
