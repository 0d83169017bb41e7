import * as v from "valibot";
import { partyOf, whyNamedTwice } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { askedOfPlayers, askedRolls, rolledAlone } from "../attack/checks";
import { characterOf, isDead } from "../character/character";
import { Demand, landCheck } from "../character/morale";
import { CULTIVATIONS } from "../character/traits";
import { ModifierSchema } from "../checks/modifiers";
import { RolledSchema, strikesIn, type CheckRequest, type Rolled } from "../checks/request";
import { LIMITS } from "../limits";
import { refuse, type Context, type Procedure, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { CoreSchema, Text, integer, listOf } from "../schemas";

export const CONTEST = "contest";
export const MAX_ROLLERS = 40;

const Traits = { core: CoreSchema, cultivation: v.nullable(v.picklist(CULTIVATIONS)) };
const Terms = {
  /** What the Check is for. */
  reason: Text,
  /** A Demand, none, or the others' Strikes. */
  against: v.union([Demand, v.null(), v.literal("eachOther")]),
  imposed: listOf(ModifierSchema, LIMITS.modifiers),
  /** Only the GMs see the results. */
  blind: v.optional(v.boolean()),
};

const StartSchema = v.strictObject({
  /** Whoever is not a GM must own the first. */
  rollers: v.pipe(listOf(v.strictObject({ who: ActorRefSchema, ...Traits }), MAX_ROLLERS), v.nonEmpty()),
  ...Terms,
});
export type ContestStart = v.InferOutput<typeof StartSchema>;

const CalledSchema = v.strictObject({
  type: v.literal("called"),
  rollers: listOf(v.strictObject({ who: ParticipantSchema, ...Traits }), MAX_ROLLERS),
  ...Terms,
});
const Place = integer(0, MAX_ROLLERS - 1);
const EventSchema = v.variant("type", [
  CalledSchema,
  /** Null for one who does not roll. */
  v.strictObject({ type: v.literal("rolled"), place: Place, rolled: v.nullable(RolledSchema) }),
  v.strictObject({ type: v.literal("landed") }),
]);
type ContestEvent = v.InferOutput<typeof EventSchema>;

const IntentSchema = v.strictObject({ type: v.literal("forgo"), place: Place });

export type Roller = v.InferOutput<typeof CalledSchema>["rollers"][number] & {
  /** Absent until they answer. */
  rolled?: Rolled | null;
  landed?: boolean;
};

export interface Contest extends Omit<ContestStart, "rollers"> {
  rollers: Roller[];
}

export function isAllRolled({ rollers }: Contest): boolean {
  return rollers.every(({ rolled }) => rolled !== undefined);
}

/** 1 for the most Strikes. Those who tie share a standing, and whoever forgoes the roll comes after all who made it. */
export function standingOf({ rollers }: Contest, roller: Roller): number {
  const score = (each: Roller): number => (each.rolled ? strikesIn(each.rolled) : -1);
  return 1 + rollers.filter((other) => score(other) > score(roller)).length;
}

export function requestId(place: number): string {
  return `check${place}`;
}

function requestsOf({ rollers, against, imposed, blind }: Contest): (CheckRequest & { place: number })[] {
  const demand = typeof against === "number" && { demand: against };
  return rollers.flatMap(({ who: { actor }, core, cultivation, rolled }, place) => {
    const choice = { core, cultivation, weapon: null, extra: [] };
    return rolled === undefined
      ? [{ id: requestId(place), place, actor, kind: "plain", choice, imposed, ...demand, ...(blind && { blind }) }]
      : [];
  });
}

export function whyNotContest({ rollers, against }: ContestStart, world: World): Refusal | null {
  for (const { who } of rollers) {
    const character = characterOf(world.actor(who.actor));
    if (!character) return refuse("attack.fighterGone");
    if (isDead(character)) return refuse("contest.dead", { name: partyOf(world, who).name });
  }
  if (against === "eachOther" && rollers.length < 2) return refuse("contest.unopposed");
  return whyNamedTwice(rollers.map(({ who }) => who));
}

function advance(contest: Contest, context: Context): ContestEvent[] {
  const requests = requestsOf(contest);
  const gone = requests.filter(({ actor }) => !characterOf(context.world.actor(actor)));
  if (gone.length > 0) return gone.map(({ place }) => ({ type: "rolled", place, rolled: null }));
  // Opposing goons roll last, so that nobody chooses their dice knowing what to beat.
  if (contest.against === "eachOther" && askedOfPlayers(requests, context.world).length > 0) return [];
  return requests.flatMap((request) => {
    const rolled = rolledAlone(request, context);
    return rolled ? [{ type: "rolled", place: request.place, rolled }] : [];
  });
}

function unlanded({ rollers }: Contest): Roller[] {
  return rollers.filter(({ rolled, landed }) => rolled && !landed);
}

/** Checks that the GM asks of several at once, and Opposed Checks. */
export const contestProcedure: Procedure<
  Contest,
  ContestEvent,
  ContestStart,
  v.InferOutput<typeof IntentSchema>,
  CheckRequest
> = {
  kind: CONTEST,
  schemas: { start: StartSchema, intent: IntentSchema, event: EventSchema },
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
    const rollers = start.rollers.map((roller) => ({ ...roller, who: partyOf(world, roller.who) }));
    return whyNotContest(start, world) ?? [{ type: "called", ...start, reason: start.reason.trim(), rollers }];
  },
  mayAct: ({ rollers }, { place }) => (rollers[place] ? { owner: rollers[place].who.actor } : "gm"),
  decide: (contest, { place }) =>
    requestsOf(contest).some((request) => request.place === place)
      ? [{ type: "rolled", place, rolled: null }]
      : refuse("late"),
  advance,

  phase: () => CONTEST,
  isOver: (contest) => isAllRolled(contest) && unlanded(contest).length === 0,
  actors: ({ rollers }) => rollers.map(({ who }) => who.actor),

  rolls: askedRolls(requestsOf, (rolled, { place }) => ({ type: "rolled", place, rolled })),

  landing: (contest) => (unlanded(contest).length > 0 ? "now" : null),
  land(contest, draft) {
    for (const { who, rolled } of unlanded(contest)) if (rolled) landCheck(draft, who.actor, rolled);
    return [{ type: "landed" }];
  },
};
