import * as v from "valibot";
import { findMoraleDemand } from "../morale-checks/checks";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema, type Participant } from "../targeting/actor-ref";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { DemandSchema } from "../morale/roll";
import { NO_COMMANDS, reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { arraySchema } from "../schemas";
import { MAX_ROLLERS } from "./workflow";

export const MORALE_CALL = "morale";

const StartSchema = v.strictObject({
  party: v.pipe(arraySchema(ActorRefSchema, MAX_ROLLERS), v.nonEmpty()),
  /** Null for each one's own, which is the number of Wounds that they carry. */
  demand: v.nullable(DemandSchema),
  /** Only the GMs see the dice and how it came out. */
  blind: v.optional(v.boolean()),
});
export type MoraleCallStart = v.InferOutput<typeof StartSchema>;

const CalledSchema = v.strictObject({
  type: v.literal("called"),
  party: arraySchema(ParticipantSchema, MAX_ROLLERS),
  blind: v.optional(v.boolean()),
});

export function validateMoraleCall({ party }: MoraleCallStart, world: GameSnapshot): Rejection | null {
  const past = party.find(({ actor }) => findMoraleDemand(world, actor) === null);
  if (past) return reject("contest.pastMorale", { name: createParticipant(world, past).name });
  return validateNoDuplicates(party);
}

const checks = addMoraleChecks<
  { party: Participant[]; blind?: boolean },
  v.InferOutput<typeof CalledSchema>,
  MoraleCallStart,
  never
>({
  kind: MORALE_CALL,
  schemas: { start: StartSchema, command: v.never(), event: CalledSchema },
  initial: { party: [] },
  evolve: (_, { party, blind }) => ({ party, ...(blind && { blind }) }),
  mayOpen: () => "gm",
  open: (start, { world }) =>
    validateMoraleCall(start, world) ?? [
      {
        type: "called",
        party: start.party.map((who) => createParticipant(world, who)),
        ...(start.blind && { blind: true }),
      },
    ],
  ...NO_COMMANDS,
  phase: () => MORALE_CALL,
  isOver: () => true,
  actors: ({ party }) => party.map(({ actor }) => actor),
  isBlind: ({ blind }) => blind,
  landing: () => null,
  land: () => [],
});

/** Morale Checks that the GM calls for, with no Wounds before them. */
export const moraleCallWorkflow: typeof checks = {
  ...checks,
  open(start, context) {
    const called = checks.open(start, context);
    if (!Array.isArray(called)) return called;
    const demand = (actor: string): number | null => start.demand ?? findMoraleDemand(context.world, actor);
    return [
      ...called,
      ...start.party.map(({ actor }) => ({ type: "moraleOwed" as const, actor, demand: demand(actor) })),
    ];
  },
};
