import type { GenericSchema } from "valibot";
import type { Change, UpdateBatch } from "./update-batch";
import type { Retention } from "./retention";
import type { GameSnapshot } from "./snapshot";

/** Why something is not allowed. The message is the string `KTB.rejection.<refused>`, filled in with `data`. */
export interface Rejection {
  refused: string;
  /** A list is joined in its reader's language. */
  data?: Record<string, string | number | string[]>;
}

export function reject(refused: string, data?: Rejection["data"]): Rejection {
  return data ? { refused, data } : { refused };
}

export function isRejection(value: unknown): value is Rejection {
  return typeof value === "object" && value !== null && "refused" in value;
}

export type Decision<Event> = Event[] | Rejection;

/** Rolls one die for the referee. */
export type Die = (faces: number) => number;

export interface WorkflowContext {
  world: GameSnapshot;
  die: Die;
}

export interface SenderContext extends WorkflowContext {
  /** Whether a GM sent the command. */
  gm: boolean;
  /** The run's own key, by which other runs know it. */
  key: string;
}

/** Who may send a command. A GM always may. With `owners`, a user must own every one of those actors. */
export type Authority = "gm" | "anyone" | { owner: string } | { owners: string[] };

/** A roll that a run waits for, to be made on the client of whoever owns `actor`. */
export interface RollRequest {
  /** Never asked twice in one run, unless an undo comes between. */
  id: string;
  actor: string;
}

/** A chat card that answers a request. Its author owns the actor; nothing else about it has been checked. */
export interface RollCard {
  /** Every die rolled, in order, dropped ones too. */
  faces: number[];
  /** What the roller says that they rolled for. */
  claim: unknown;
}

/** A sealed choice whose text is now called for. */
export interface Seal {
  seat: number;
  actor: string;
  hash: string;
}

/** A run to start, or commands for one that is under way. `id` tells a start from the others of its batch. */
export type BatchOrder =
  { kind: string; id: string; start: unknown; private: boolean } | { key: string; commands: unknown[] };

/** A step of an undo that spans cards: how many of the run's own events stay, or the keys of other runs to undo. */
export type UndoStep = number | string[];

/**
 * The rules of one kind of action (an exchange, a shot, a fall), as the referee runs them. Every function is pure.
 * Events are JSON with no dots in their keys. They record outcomes, so that `evolve` needs neither rules nor world.
 */
export interface Workflow<
  State,
  Event,
  Start,
  Command,
  Request extends RollRequest = RollRequest,
> extends Retention<State> {
  readonly kind: string;
  readonly schemas: { start: GenericSchema<Start>; command: GenericSchema<Command>; event: GenericSchema<Event> };
  /** The state before the first event. */
  readonly initial: State;
  /** The reducer: a run's state is its events, replayed through this. */
  evolve(state: State, event: Event): State;

  /** `open` validates a start and `decide` a command. Each returns the events to record, or a rejection. */
  mayOpen(start: Start): Authority;
  open(start: Start, context: SenderContext): Decision<Event>;
  mayAct(state: State, command: Command): Authority;
  decide(state: State, command: Command, context: SenderContext): Decision<Event>;
  /** What an accepted command sets off on other cards. The referee does it all before it takes another command. */
  orders?(state: State, command: Command, world: GameSnapshot): BatchOrder[];
  /** What an accepted command takes back, in order. Nothing else lands or is decided until all of it is undone. */
  undoSteps?(run: { state: State; events: readonly unknown[] }, command: Command, world: GameSnapshot): UndoStep[];
  /** What follows with nobody asked. Called until it returns nothing, after every event and change to the world. */
  advance(state: State, context: WorkflowContext): Event[];

  /** Names the phase. A command made in an earlier one is rejected as late, unless it is timeless. */
  phase(state: State): string;
  timeless?(command: Command): boolean;
  /** Over, with nothing left to land or ask. The card may still take commands and be undone. */
  isOver(state: State): boolean;
  /** Everyone involved. A private card is whispered to their owners and the GMs. */
  actors(state: State): string[];

  rolls?: {
    wanted(state: State, world: GameSnapshot): Request[];
    accept(state: State, request: Request, card: RollCard, context: WorkflowContext): Decision<Event>;
  };

  /** Commit and reveal, for choices that are made in secret and shown together. */
  seals?: {
    /** Empty until every hash is in. */
    due(state: State, world: GameSnapshot): Seal[];
    /** Gets the text of every due seal, by seat, each matching its hash and otherwise unchecked. */
    reveal(state: State, texts: ReadonlyMap<number, string>, context: WorkflowContext): Event[];
  };

  /** Whether consequences are due, and whether the players should first have a moment to see what was declared. */
  landing(state: State, world: GameSnapshot): "now" | "afterPause" | null;
  /**
   * Puts the consequences in the batch, worked out from the live documents. Its events say what happened, and end this
   * `landing`.
   */
  land(state: State, batch: UpdateBatch, context: WorkflowContext): Event[];

  /** Why these changes of the run cannot be taken back now, as when what was handed over has been handed on. */
  validateUndo?(made: readonly Change[], world: GameSnapshot, state: State): Rejection | null;

  /** The keys of the other runs that the GM's undo of this one takes with it. */
  undoneWith?(state: State, world: GameSnapshot): string[];

  /** Without this, an undo reverses every consequence and leaves the card void. */
  rewind?: {
    /** An undo returns to just after one of these: the last that a landing follows, or the very first. */
    isCheckpoint(event: Event): boolean;
    /** What to record on arriving there, so that the run does not simply replay itself. */
    arrive(state: State, world: GameSnapshot): Event[];
  };
}

/** For a workflow that takes no commands, and in which nothing follows unasked. */
export const NO_COMMANDS = {
  mayAct: (): Authority => "gm",
  decide: (): Rejection => reject("late"),
  advance: (): never[] => [],
};

export type AnyWorkflow = Workflow<unknown, unknown, unknown, unknown>;
