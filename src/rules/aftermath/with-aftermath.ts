import * as v from "valibot";
import { rolledOn } from "../attack/checks";
import { landMorale } from "../character/morale";
import type { CheckRequest } from "../checks/request";
import type { Draft } from "../procedure/draft";
import { isRefusal, refuse, type Context, type Procedure } from "../procedure/procedure";
import type { World } from "../procedure/world";
import {
  AftermathEventSchema,
  AftermathIntentSchema,
  NO_AFTERMATH,
  evolveAftermath,
  type Aftermath,
  type AftermathEvent,
  type AftermathIntent,
  type Harmed,
} from "./aftermath";
import {
  answerAlone,
  answered,
  decideMorale,
  demandOn,
  moraleRequestId,
  owedChecks,
  wantedMorale,
} from "./morale-checks";

/** The rules of an action that deals Wounds, short of the Morale Checks that follow. */
export interface Wounding<State, Event, Start, Intent> extends Omit<
  Procedure<State, Event, Start, Intent, CheckRequest>,
  "land" | "seals" | "rewind"
> {
  /** Deals its Wounds through `wound`, and returns those events among its own. */
  land(state: State, draft: Draft, context: Context): (Event | Harmed)[];
  /** When a shaken fighter is asked. Without this, as soon as the action is over. */
  moraleTime?(state: State, actor: string, world: World): "now" | "later" | "never";
}

export type WithAftermath<State> = State & { aftermath: Aftermath };

const EVENT_TYPES: readonly unknown[] = AftermathEventSchema.options.map(({ entries }) => entries.type.literal);

function isAftermathEvent(event: { type: string }): event is AftermathEvent {
  return EVENT_TYPES.includes(event.type);
}

function isAftermathIntent(intent: unknown): intent is AftermathIntent {
  return v.is(AftermathIntentSchema, intent);
}

function isDue({ checks }: Aftermath): boolean {
  return checks.some(({ result, landed }) => result && !landed);
}

/** Completes an action: each fighter whom its Wounds shake then owes a Morale Check, under the GM's hand. */
export function withAftermath<State extends object, Event extends { type: string }, Start, Intent>(
  core: Wounding<State, Event, Start, Intent>,
): Procedure<WithAftermath<State>, Event | AftermathEvent, Start, Intent | AftermathIntent, CheckRequest> {
  const owe = (state: WithAftermath<State>, world: World): AftermathEvent[] =>
    state.aftermath.shaken.flatMap((actor) => {
      const time = core.moraleTime?.(state, actor, world) ?? (core.isOver(state) ? "now" : "later");
      const asked = time === "now" && !owedChecks(state.aftermath).some(([, check]) => check.actor === actor);
      return time === "later" ? [] : [{ type: "moraleOwed", actor, demand: asked ? demandOn(world, actor) : null }];
    });

  return {
    ...core,
    schemas: {
      start: core.schemas.start,
      intent: v.union([core.schemas.intent, AftermathIntentSchema]),
      event: v.union([core.schemas.event, AftermathEventSchema]),
    },
    initial: { ...core.initial, aftermath: NO_AFTERMATH },
    evolve: (state, event) =>
      isAftermathEvent(event)
        ? { ...state, aftermath: evolveAftermath(state.aftermath, event) }
        : { ...core.evolve(state, event), aftermath: state.aftermath },

    mayAct(state, intent) {
      if (!isAftermathIntent(intent)) return core.mayAct(state, intent);
      const owner = intent.type === "giveUp" && state.aftermath.checks[intent.check]?.actor;
      return owner ? { owner } : "gm";
    },
    decide(state, intent, context) {
      if (!isAftermathIntent(intent)) return core.decide(state, intent, context);
      if (intent.type === "callMorale" && !core.actors(state).includes(intent.actor)) return refuse("malformed");
      return decideMorale(state.aftermath, intent, context.world);
    },
    advance(state, context) {
      const own = core.advance(state, context);
      if (own.length > 0 || core.landing(state, context.world)) return own;
      const owed = owe(state, context.world);
      return owed.length > 0 ? owed : answerAlone(state.aftermath, context);
    },

    timeless: (intent) => isAftermathIntent(intent) || (core.timeless?.(intent) ?? false),
    isOver: (state) =>
      core.isOver(state) && state.aftermath.shaken.length === 0 && state.aftermath.checks.every(({ landed }) => landed),

    rolls: {
      wanted: (state, world) => [...(core.rolls?.wanted(state, world) ?? []), ...wantedMorale(state.aftermath, world)],
      accept(state, request, card, context) {
        const owed = owedChecks(state.aftermath).find(([index]) => moraleRequestId(index) === request.id);
        if (!owed) return core.rolls?.accept(state, request, card, context) ?? refuse("late");
        const rolled = rolledOn(card, request, context.world);
        return isRefusal(rolled) ? rolled : [answered(owed[0], rolled, owed[1].demand)];
      },
    },

    landing: (state, world) => core.landing(state, world) ?? (isDue(state.aftermath) ? "now" : null),
    land(state, draft, context) {
      if (core.landing(state, context.world)) return core.land(state, draft, context);
      for (const { actor, result, landed } of state.aftermath.checks) {
        if (result && !landed) landMorale(draft, actor, result);
      }
      return [{ type: "moraleLanded" }];
    },
  };
}
