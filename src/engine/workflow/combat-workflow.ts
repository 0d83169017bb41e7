import { listRunStates } from "./runs";
import type { GameSnapshot } from "./snapshot";
import type { UpdateBatch } from "./update-batch";
import { reject, type RollRequest, type Workflow, type WorkflowContext } from "./workflow";

/** The start and the state of a combat workflow both hold the uuid of the Combat that it times. */
export interface TimesCombat {
  combat: string;
}

/** `Landed` is wider than `Event` only where a wrapper, such as `addMoraleChecks`, stores the other events. */
export type CombatWorkflow<State, Event, Start, Command, Request extends RollRequest, Landed = Event> = Omit<
  Workflow<State, Event, Start, Command, Request>,
  "land"
> & { land(state: State, batch: UpdateBatch, context: WorkflowContext): Landed[] };

/** What `combatWorkflow` needs besides the rules of the fight itself. */
export interface CombatWorkflowConfig<
  State,
  Event,
  Start,
  Command,
  Request extends RollRequest,
  Landed = Event,
> extends Omit<CombatWorkflow<State, Event, Start, Command, Request, Landed>, "mayOpen" | "actors"> {
  /** Rejection ids: the Combat is gone or is not of the subtype `kind`, and it has a fight under way already. */
  rejections: { noCombat: string; underWay: string };
  /** Whether the fight has ended, though its last consequences may have yet to land. */
  hasEnded(state: State): boolean;
  /** The event that ends the fight when nobody asked: its Combat was deleted, or has gone on to another fight. */
  endEvent: Event;
  /** How many rounds the landing that is due completes. Foundry's round moves on by as many, which times effects. */
  countRoundsPassed(state: State): number;
  /** Nobody by default, since the Combat lists who takes part. */
  actors?(state: State): string[];
}

/**
 * A workflow that times a Combat whose subtype is the workflow's `kind`. Only a GM starts it, a Combat has one at a
 * time, it ends when its Combat is deleted, and it keeps Foundry's round in step. `open` is called only for a Combat
 * that is free. `advance` is still called after the end, for what the fight leaves owed.
 */
export function combatWorkflow<
  State extends TimesCombat,
  Event,
  Start extends TimesCombat,
  Command,
  Request extends RollRequest = RollRequest,
  Landed = Event,
>(
  config: CombatWorkflowConfig<State, Event, Start, Command, Request, Landed>,
): CombatWorkflow<State, Event, Start, Command, Request, Landed> {
  const { kind, rejections, endEvent, rewind } = config;

  function countFightsUnderWay(world: GameSnapshot, combat: string): number {
    const fights = listRunStates<State>(world, kind);
    return fights.filter((fight) => fight.combat === combat && !config.hasEnded(fight)).length;
  }

  return {
    actors: () => [],
    // A fight reads, and can undo, the shots and blows that were made during it.
    needsRun: (_state, other) => other.startedLater,
    ...config,
    mayOpen: () => "gm",

    open(start, context) {
      if (context.world.document(start.combat)?.type !== kind) return reject(rejections.noCombat);
      if (countFightsUnderWay(context.world, start.combat) > 0) return reject(rejections.underWay);
      return config.open(start, context);
    },

    advance(state, context) {
      const hasLostCombat = !config.hasEnded(state) && !context.world.document(state.combat);
      return hasLostCombat ? [endEvent] : config.advance(state, context);
    },

    land(state, batch, context) {
      const events = config.land(state, batch, context);
      const rounds = config.countRoundsPassed(state);
      if (rounds > 0 && batch.world.document(state.combat)) batch.add(state.combat, "round", rounds);
      return events;
    },

    rewind: rewind && {
      isCheckpoint: (event) => rewind.isCheckpoint(event),
      arrive(state, world) {
        // The count includes the fight that the undo has brought back.
        const isReplaced = !config.hasEnded(state) && countFightsUnderWay(world, state.combat) > 1;
        return isReplaced ? [endEvent] : rewind.arrive(state, world);
      },
    },
  };
}
