import * as v from "valibot";
import { readRollCard } from "../attack/checks";
import { landMorale } from "../character/morale";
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
} from "./state";
import {
  answerAutomaticCheck,
  createMoraleEvent,
  decideMorale,
  findMoraleDemand,
  getMoraleRequestId,
  listOwedChecks,
  listMoraleRequests,
} from "./checks";

/** The rules of an action that deals Wounds, short of the Morale Checks that follow. */
export interface WoundingWorkflow<State, Event, Start, Intent> extends Omit<
  Workflow<State, Event, Start, Intent, CheckRequest>,
  "land" | "seals" | "rewind"
> {
  /** Deals its Wounds through `wound`, and returns those events among its own. */
  land(state: State, batch: UpdateBatch, context: WorkflowContext): (Event | WoundedEvent)[];
  /** When a shaken fighter is asked. Without this, as soon as the action is over. */
  moraleTime?(state: State, actor: string, world: GameSnapshot): "now" | "later" | "never";
}

export type WithMorale<State> = State & { aftermath: MoraleState };

const EVENT_TYPES: readonly unknown[] = MoraleEventSchema.options.map(({ entries }) => entries.type.literal);

function isAftermathEvent(event: { type: string }): event is MoraleEvent {
  return EVENT_TYPES.includes(event.type);
}

function isAftermathCommand(command: unknown): command is MoraleCommand {
  return v.is(MoraleCommandSchema, command);
}

function isDue({ checks }: MoraleState): boolean {
  return checks.some(({ result, landed }) => result && !landed);
}

/** Completes an action: each fighter whom its Wounds shake then owes a Morale Check, under the GM's hand. */
export function addMoraleChecks<State extends object, Event extends { type: string }, Start, Intent>(
  core: WoundingWorkflow<State, Event, Start, Intent>,
): Workflow<WithMorale<State>, Event | MoraleEvent, Start, Intent | MoraleCommand, CheckRequest> {
  const owe = (state: WithMorale<State>, world: GameSnapshot): MoraleEvent[] =>
    state.aftermath.shaken.flatMap((actor) => {
      const time = core.moraleTime?.(state, actor, world) ?? (core.isOver(state) ? "now" : "later");
      const asked = time === "now" && !listOwedChecks(state.aftermath).some(([, check]) => check.actor === actor);
      return time === "later"
        ? []
        : [{ type: "moraleOwed", actor, demand: asked ? findMoraleDemand(world, actor) : null }];
    });

  return {
    ...core,
    schemas: {
      start: core.schemas.start,
      command: v.union([core.schemas.command, MoraleCommandSchema]),
      event: v.union([core.schemas.event, MoraleEventSchema]),
    },
    initial: { ...core.initial, aftermath: INITIAL_MORALE_STATE },
    evolve: (state, event) =>
      isAftermathEvent(event)
        ? { ...state, aftermath: evolveMorale(state.aftermath, event) }
        : { ...core.evolve(state, event), aftermath: state.aftermath },

    mayAct(state, command) {
      if (!isAftermathCommand(command)) return core.mayAct(state, command);
      const owner = command.type === "giveUp" && state.aftermath.checks[command.check]?.actor;
      return owner ? { owner } : "gm";
    },
    decide(state, command, context) {
      if (!isAftermathCommand(command)) return core.decide(state, command, context);
      if (command.type === "callMorale" && !core.actors(state).includes(command.actor)) return reject("malformed");
      return decideMorale(state.aftermath, command, context.world);
    },
    advance(state, context) {
      const own = core.advance(state, context);
      if (own.length > 0 || core.landing(state, context.world)) return own;
      const owed = owe(state, context.world);
      return owed.length > 0 ? owed : answerAutomaticCheck(state.aftermath, context);
    },

    timeless: (command) => isAftermathCommand(command) || (core.timeless?.(command) ?? false),
    isOver: (state) =>
      core.isOver(state) && state.aftermath.shaken.length === 0 && state.aftermath.checks.every(({ landed }) => landed),

    rolls: {
      wanted: (state, world) => [
        ...(core.rolls?.wanted(state, world) ?? []),
        ...listMoraleRequests(state.aftermath, world),
      ],
      accept(state, request, card, context) {
        const owed = listOwedChecks(state.aftermath).find(([index]) => getMoraleRequestId(index) === request.id);
        if (!owed) return core.rolls?.accept(state, request, card, context) ?? reject("late");
        const rolled = readRollCard(card, request, context.world);
        return isRejection(rolled) ? rolled : [createMoraleEvent(owed[0], rolled, owed[1].demand)];
      },
    },

    landing: (state, world) => core.landing(state, world) ?? (isDue(state.aftermath) ? "now" : null),
    land(state, batch, context) {
      if (core.landing(state, context.world)) return core.land(state, batch, context);
      for (const { actor, result, landed } of state.aftermath.checks) {
        if (result && !landed) landMorale(batch, actor, result);
      }
      return [{ type: "moraleLanded" }];
    },
  };
}
