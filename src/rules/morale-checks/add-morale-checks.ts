import { uniq } from "es-toolkit";
import * as v from "valibot";
import { readRollCard } from "../attack/checks";
import type { CheckRequest } from "../checks/request";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { isRejection, reject, type WorkflowContext, type Workflow } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import {
  MoraleEventSchema,
  MoraleCommandSchema,
  INITIAL_MORALE_STATE,
  evolveMorale,
  type MoraleState,
  type MoraleEvent,
  type MoraleCommand,
  type WoundedEvent,
} from "../morale/state";
import {
  answerAutomaticCheck,
  createMoraleEvent,
  decideMorale,
  findMoraleDemand,
  getMoraleRequestId,
  listOwedChecks,
  listMoraleRequests,
} from "./checks";
import { hasUnlandedCheck, landMoraleChecks } from "../morale/check-list";
import { addReactions, type ReactingWorkflow, type ReactionRules, type WithArts } from "../reactions/add-reactions";
import { NO_REACTIONS, type ReactionEvent } from "../reactions/state";

/** The rules of an action that deals Wounds, short of the Morale Checks that follow. */
export interface WoundingWorkflow<State, Event, Start, Command> extends Omit<
  Workflow<State, Event, Start, Command, CheckRequest>,
  "land" | "seals" | "rewind"
> {
  /** Deals its Wounds through `dealWounds`, and returns those events among its own. */
  land(state: WithArts<State>, batch: UpdateBatch, context: WorkflowContext): (Event | WoundedEvent | ReactionEvent)[];
  /** The moments, other than its rolls, that arts may answer. */
  reactions?: ReactionRules<State, Event>;
  /** Whether only the GMs see the dice. It holds for every Check of the run, Morale Checks too. */
  isBlind?(state: State): boolean | undefined;
  /** When a shaken fighter is asked. Without this, as soon as the action is over. */
  moraleTime?(state: State, actor: string, world: GameSnapshot): "now" | "later" | "never";
}

export type WithMorale<State> = WithArts<State> & { aftermath: MoraleState };

const EVENT_TYPES: readonly unknown[] = MoraleEventSchema.options.map(({ entries }) => entries.type.literal);

function isMoraleEvent(event: { type: string }): event is MoraleEvent {
  return EVENT_TYPES.includes(event.type);
}

function isMoraleCommand(command: unknown): command is MoraleCommand {
  return v.is(MoraleCommandSchema, command);
}

/**
 * Completes an action: each fighter whom its Wounds shake then owes a Morale Check, which the GM may change or waive.
 */
export function addMoraleChecks<State extends object, Event extends { type: string }, Start, Command>(
  core: WoundingWorkflow<State, Event, Start, Command>,
): ReactingWorkflow<WithMorale<State>, Event | MoraleEvent, Start, Command | MoraleCommand, CheckRequest> {
  const listNewlyOwed = (state: WithMorale<State>, world: GameSnapshot): MoraleEvent[] =>
    state.aftermath.shaken.flatMap((actor) => {
      const time = core.moraleTime?.(state, actor, world) ?? (core.isOver(state) ? "now" : "later");
      const asked = time === "now" && !listOwedChecks(state.aftermath).some(([, check]) => check.actor === actor);
      return time === "later"
        ? []
        : [{ type: "moraleOwed", actor, demand: asked ? findMoraleDemand(world, actor) : null }];
    });

  /** An art can wound a bystander, whose owner must then see a private card to roll their Morale Check. */
  const listActors = (state: WithMorale<State>): string[] =>
    uniq([...core.actors(state), ...state.aftermath.harms.map(({ actor }) => actor)]);

  const workflow: Workflow<WithMorale<State>, Event | MoraleEvent, Start, Command | MoraleCommand, CheckRequest> = {
    ...core,
    schemas: {
      start: core.schemas.start,
      command: v.union([core.schemas.command, MoraleCommandSchema]),
      event: v.union([core.schemas.event, MoraleEventSchema]),
    },
    initial: { ...core.initial, aftermath: INITIAL_MORALE_STATE, arts: NO_REACTIONS },
    evolve: (state, event) =>
      isMoraleEvent(event)
        ? { ...state, aftermath: evolveMorale(state.aftermath, event) }
        : { ...core.evolve(state, event), aftermath: state.aftermath, arts: state.arts },

    mayAct(state, command) {
      if (!isMoraleCommand(command)) return core.mayAct(state, command);
      const owner = command.type === "giveUp" && state.aftermath.checks[command.check]?.actor;
      return owner ? { owner } : "gm";
    },
    decide(state, command, context) {
      if (!isMoraleCommand(command)) return core.decide(state, command, context);
      if (command.type === "callMorale" && !listActors(state).includes(command.actor)) return reject("malformed");
      return decideMorale(state.aftermath, command, context.world);
    },
    advance(state, context) {
      const own = core.advance(state, context);
      if (own.length > 0 || core.landing(state, context.world)) return own;
      const owed = listNewlyOwed(state, context.world);
      return owed.length > 0 ? owed : answerAutomaticCheck(state.aftermath, context);
    },

    actors: listActors,
    timeless: (command) => isMoraleCommand(command) || (core.timeless?.(command) ?? false),
    isOver: (state) =>
      core.isOver(state) && state.aftermath.shaken.length === 0 && state.aftermath.checks.every(({ landed }) => landed),

    rolls: {
      wanted(state, world) {
        const requests = [...(core.rolls?.wanted(state, world) ?? []), ...listMoraleRequests(state.aftermath, world)];
        return core.isBlind?.(state) ? requests.map((request) => ({ ...request, blind: true })) : requests;
      },
      accept(state, request, card, context) {
        const owed = listOwedChecks(state.aftermath).find(([index]) => getMoraleRequestId(index) === request.id);
        if (!owed) return core.rolls?.accept(state, request, card, context) ?? reject("late");
        const rolled = readRollCard(card, request, context.world);
        return isRejection(rolled) ? rolled : [createMoraleEvent(owed[0], rolled, owed[1].demand)];
      },
    },

    landing: (state, world) => core.landing(state, world) ?? (hasUnlandedCheck(state.aftermath.checks) ? "now" : null),
    land(state, batch, context) {
      // Any event of the arts among these is folded in by `addReactions`.
      if (core.landing(state, context.world)) return core.land(state, batch, context) as (Event | MoraleEvent)[];
      landMoraleChecks(batch, state.aftermath.checks);
      return [{ type: "moraleLanded" }];
    },
  };
  return addReactions<WithMorale<State>, Event | MoraleEvent, Start, Command | MoraleCommand, CheckRequest>(workflow, {
    ...core.reactions,
    recordArtWounds: (_state, wounded) => [...wounded],
  });
}
