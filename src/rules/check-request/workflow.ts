import * as v from "valibot";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { filterManualChecks, defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { toCharacter, isDead } from "../character/character";
import { DemandSchema, landCheck } from "../morale/roll";
import { CULTIVATIONS } from "../character/traits";
import { ModifierSchema } from "../checks/modifiers";
import { RollResultSchema, countRolledStrikes, type CheckRequest, type RollResult } from "../checks/request";
import { LIMITS } from "../limits";
import { reject, type WorkflowContext, type Workflow, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { CoreSchema, TextSchema, integerSchema, arraySchema } from "../schemas";
import { addReactions } from "../reactions/add-reactions";

export const CHECK_REQUEST = "contest";
export const MAX_ROLLERS = 40;

const Traits = { core: CoreSchema, cultivation: v.nullable(v.picklist(CULTIVATIONS)) };
const Terms = {
  /** What the Check is for. */
  reason: TextSchema,
  /** A Demand, none, or the others' Strikes. */
  against: v.union([DemandSchema, v.null(), v.literal("eachOther")]),
  imposed: arraySchema(ModifierSchema, LIMITS.modifiers),
  /** Only the GMs see the results. */
  blind: v.optional(v.boolean()),
};

const StartSchema = v.strictObject({
  /** Whoever is not a GM must own the first. */
  rollers: v.pipe(arraySchema(v.strictObject({ who: ActorRefSchema, ...Traits }), MAX_ROLLERS), v.nonEmpty()),
  ...Terms,
});
export type CheckRequestStart = v.InferOutput<typeof StartSchema>;

const CalledSchema = v.strictObject({
  type: v.literal("called"),
  rollers: arraySchema(v.strictObject({ who: ParticipantSchema, ...Traits }), MAX_ROLLERS),
  ...Terms,
});
const Place = integerSchema(0, MAX_ROLLERS - 1);
const EventSchema = v.variant("type", [
  CalledSchema,
  /** Null for one who does not roll. */
  v.strictObject({ type: v.literal("rolled"), place: Place, rolled: v.nullable(RollResultSchema) }),
  v.strictObject({ type: v.literal("landed") }),
]);
type ContestEvent = v.InferOutput<typeof EventSchema>;

const CommandSchema = v.strictObject({ type: v.literal("forgo"), place: Place });

export type Roller = v.InferOutput<typeof CalledSchema>["rollers"][number] & {
  /** Absent until they answer. */
  rolled?: RollResult | null;
  landed?: boolean;
};

export interface CheckRequestState extends Omit<CheckRequestStart, "rollers"> {
  rollers: Roller[];
}

export function isAllRolled({ rollers }: CheckRequestState): boolean {
  return rollers.every(({ rolled }) => rolled !== undefined);
}

/** 1 for the most Strikes. Those who tie share a standing, and whoever forgoes the roll comes after all who made it. */
export function getStanding({ rollers }: CheckRequestState, roller: Roller): number {
  const score = (each: Roller): number => (each.rolled ? countRolledStrikes(each.rolled) : -1);
  return 1 + rollers.filter((other) => score(other) > score(roller)).length;
}

export function getRollRequestId(place: number): string {
  return `check${place}`;
}

function listDueChecks({ rollers, against, imposed, blind }: CheckRequestState): (CheckRequest & { place: number })[] {
  const demand = typeof against === "number" && { demand: against };
  return rollers.flatMap(({ who: { actor }, core, cultivation, rolled }, place) => {
    const choice = { core, cultivation, weapon: null, extra: [] };
    return rolled === undefined
      ? [
          {
            id: getRollRequestId(place),
            place,
            actor,
            kind: "plain",
            choice,
            imposed,
            ...demand,
            ...(blind && { blind }),
          },
        ]
      : [];
  });
}

export function validateCheckRequest({ rollers, against }: CheckRequestStart, world: GameSnapshot): Rejection | null {
  for (const { who } of rollers) {
    const character = toCharacter(world.actor(who.actor));
    if (!character) return reject("attack.fighterGone");
    if (isDead(character)) return reject("contest.dead", { name: createParticipant(world, who).name });
  }
  if (against === "eachOther" && rollers.length < 2) return reject("contest.unopposed");
  return validateNoDuplicates(rollers.map(({ who }) => who));
}

function advance(contest: CheckRequestState, context: WorkflowContext): ContestEvent[] {
  const requests = listDueChecks(contest);
  const gone = requests.filter(({ actor }) => !toCharacter(context.world.actor(actor)));
  if (gone.length > 0) return gone.map(({ place }) => ({ type: "rolled", place, rolled: null }));
  // Opposing goons roll last, so that nobody chooses their dice knowing what to beat.
  if (contest.against === "eachOther" && filterManualChecks(requests, context.world).length > 0) return [];
  return requests.flatMap((request) => {
    const rolled = rollIfAutomatic(request, context);
    return rolled ? [{ type: "rolled", place: request.place, rolled }] : [];
  });
}

function listUnlanded({ rollers }: CheckRequestState): Roller[] {
  return rollers.filter(({ rolled, landed }) => rolled && !landed);
}

const withoutArts: Workflow<
  CheckRequestState,
  ContestEvent,
  CheckRequestStart,
  v.InferOutput<typeof CommandSchema>,
  CheckRequest
> = {
  kind: CHECK_REQUEST,
  schemas: { start: StartSchema, command: CommandSchema, event: EventSchema },
  initial: { rollers: [], reason: "", against: null, imposed: [] },
  evolve(contest, event) {
    if (event.type === "called") {
      const { rollers, reason, against, imposed, blind } = event;
      return { rollers, reason, against, imposed, ...(blind && { blind }) };
    }
    const amend = (roller: Roller, place: number): Roller => {
      if (event.type === "landed") return { ...roller, landed: !!roller.rolled };
      return place === event.place ? { ...roller, rolled: event.rolled } : roller;
    };
    return { ...contest, rollers: contest.rollers.map(amend) };
  },

  mayOpen: ({ rollers: [first], against }) => (first && against === "eachOther" ? { owner: first.who.actor } : "gm"),
  open(start, { world }) {
    const rollers = start.rollers.map((roller) => ({ ...roller, who: createParticipant(world, roller.who) }));
    return validateCheckRequest(start, world) ?? [{ type: "called", ...start, reason: start.reason.trim(), rollers }];
  },
  mayAct: ({ rollers }, { place }) => (rollers[place] ? { owner: rollers[place].who.actor } : "gm"),
  decide: (contest, { place }) =>
    listDueChecks(contest).some((request) => request.place === place)
      ? [{ type: "rolled", place, rolled: null }]
      : reject("late"),
  advance,

  phase: () => CHECK_REQUEST,
  isOver: (contest) => isAllRolled(contest) && listUnlanded(contest).length === 0,
  actors: ({ rollers }) => rollers.map(({ who }) => who.actor),

  rolls: defineCheckRolls(listDueChecks, (rolled, { place }) => ({ type: "rolled", place, rolled })),

  landing: (contest) => (listUnlanded(contest).length > 0 ? "now" : null),
  land(contest, batch) {
    for (const { who, rolled } of listUnlanded(contest)) if (rolled) landCheck(batch, who.actor, rolled);
    return [{ type: "landed" }];
  },
};

/** Checks that the GM asks of several at once, and Opposed Checks. */
export const checkRequestWorkflow = addReactions(withoutArts);
