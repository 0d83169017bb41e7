/** Finds the Checks among a run's events, whether a user rolled them or the referee did for a goon. */
import * as v from "valibot";
import { getPath } from "../../engine/workflow/paths";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { listArtRequests } from "../art/checks";
import type { ArtEvent, ArtState } from "../art/state";
import type { BlastEvent, BlastState } from "../blast/state";
import type { CheckRequestState } from "../check-request/workflow";
import { RollResultSchema, type RollResult } from "../checks/request";
import type { ExchangeEvent } from "../exchange/events";
import { findOwedMoraleCheck, type Exchange } from "../exchange/state";
import type { Destruction } from "../hazard/destruction";
import { LEDGE_DEMAND } from "../hazard/knockback";
import { findDueCheck, type Hazard } from "../hazard/workflow";
import type { WithMorale } from "../morale-checks/add-morale-checks";
import type { MoraleEvent } from "../morale/state";
import type { ShotEvent, ShotState } from "../shot/state";
import type { UnopposedState } from "../unopposed/workflow";
import { readByKind, type Readers, type RecordedEvent } from "./recorded-event";

export interface RecordedCheck {
  actor: string;
  demand: number | null;
  rolled: RollResult;
}

type Roller = { actor?: string; demand?: number } | undefined;

/** An event does not name who rolled, so each kind of run looks them up in its own state. */
function createRollerReaders(world: GameSnapshot): Readers<Roller> {
  return {
    exchange({ event, before }: RecordedEvent<Exchange, ExchangeEvent>): Roller {
      if (event.type === "morale") return findOwedMoraleCheck(before, event.seat);
      return event.type === "rolled" ? before.fighters[event.seat] : undefined;
    },
    shot: ({ event, before }: RecordedEvent<ShotState, ShotEvent>): Roller =>
      event.type === "rolled" ? before.plan?.[event.side] : undefined,
    blow: ({ before: { plan } }: RecordedEvent<UnopposedState>): Roller => ({
      actor: plan?.attacker.actor,
      demand: plan?.manner.type === "unopposed" ? plan.manner.demand : undefined,
    }),
    blast: ({ event, before }: RecordedEvent<BlastState, BlastEvent>): Roller => ({
      actor: event.type === "rolled" ? before.targets[event.target]?.party.actor : undefined,
      demand: before.plan?.charge.demand,
    }),
    art: ({ event, before }: RecordedEvent<ArtState, ArtEvent>): Roller =>
      listArtRequests(before, world).find(({ id }) => event.type === "rolled" && id === event.id),
    contest: ({ event, before }: RecordedEvent<CheckRequestState, { place: number }>): Roller => ({
      actor: before.rollers[event.place]?.who.actor,
      demand: typeof before.against === "number" ? before.against : undefined,
    }),
    hazard: ({ before }: RecordedEvent<Hazard>): Roller => ({
      actor: before.plan?.who.actor,
      demand: findDueCheck(before) === "ledge" ? LEDGE_DEMAND : undefined,
    }),
    destruction: ({ before }: RecordedEvent<Destruction>): Roller => before.plan?.who,
  };
}

function findRoller(recorded: RecordedEvent, world: GameSnapshot): Roller {
  const { event, before } = recorded as RecordedEvent<WithMorale<unknown>, MoraleEvent>;
  if (event.type === "moraleAnswered") return before.aftermath.checks[event.check];
  // A rule set's event may name its roller.
  const named = getPath(event, "who.actor");
  return readByKind(createRollerReaders(world), recorded) ?? (typeof named === "string" ? { actor: named } : undefined);
}

/** Null for any other event, and for a Check that was given up without dice. */
export function readCheck(recorded: RecordedEvent, world: GameSnapshot): RecordedCheck | null {
  const rolled = getPath(recorded.event, "rolled") ?? getPath(recorded.event, "result.rolled");
  if (!v.is(RollResultSchema, rolled) || rolled.faces.length === 0) return null;
  const { actor, demand = null } = findRoller(recorded, world) ?? {};
  return actor ? { actor, demand, rolled } : null;
}
