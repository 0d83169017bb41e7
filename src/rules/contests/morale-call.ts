import * as v from "valibot";
import { demandOn } from "../aftermath/morale-checks";
import { partyOf, whyNamedTwice } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema, type Participant } from "../targeting/actor-ref";
import { withAftermath } from "../aftermath/with-aftermath";
import { Demand } from "../character/morale";
import { NO_INTENTS, refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { listOf } from "../schemas";
import { MAX_ROLLERS } from "./contest";

export const MORALE_CALL = "morale";

const StartSchema = v.strictObject({
  party: v.pipe(listOf(ActorRefSchema, MAX_ROLLERS), v.nonEmpty()),
  /** Null for each one's own, which is the number of Wounds that they carry. */
  demand: v.nullable(Demand),
});
export type MoraleCallStart = v.InferOutput<typeof StartSchema>;

const CalledSchema = v.strictObject({ type: v.literal("called"), party: listOf(ParticipantSchema, MAX_ROLLERS) });

export function whyNotCallMorale({ party }: MoraleCallStart, world: World): Refusal | null {
  const past = party.find(({ actor }) => demandOn(world, actor) === null);
  if (past) return refuse("contest.pastMorale", { name: partyOf(world, past).name });
  return whyNamedTwice(party);
}

const checks = withAftermath<{ party: Participant[] }, v.InferOutput<typeof CalledSchema>, MoraleCallStart, never>({
  kind: MORALE_CALL,
  schemas: { start: StartSchema, intent: v.never(), event: CalledSchema },
  initial: { party: [] },
  evolve: (_, { party }) => ({ party }),
  mayOpen: () => "gm",
  open: (start, { world }) =>
    whyNotCallMorale(start, world) ?? [{ type: "called", party: start.party.map((who) => partyOf(world, who)) }],
  ...NO_INTENTS,
  phase: () => MORALE_CALL,
  isOver: () => true,
  actors: ({ party }) => party.map(({ actor }) => actor),
  landing: () => null,
  land: () => [],
});

/** Morale Checks that the GM calls for: an aftermath with no Wounds before it. */
export const moraleCallProcedure: typeof checks = {
  ...checks,
  open(start, context) {
    const called = checks.open(start, context);
    if (!Array.isArray(called)) return called;
    const demand = (actor: string): number | null => start.demand ?? demandOn(context.world, actor);
    return [
      ...called,
      ...start.party.map(({ actor }) => ({ type: "moraleOwed" as const, actor, demand: demand(actor) })),
    ];
  },
};
