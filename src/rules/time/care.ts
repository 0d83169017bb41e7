import * as v from "valibot";
import { partyOf, whyNamedTwice } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { PARTS } from "../body/parts";
import { HEALTH_LEVELS } from "../body/track";
import { characterOf, isDead, type Character } from "../character/character";
import { drafted } from "../character/harm";
import type { Draft } from "../procedure/draft";
import { NO_INTENTS, refuse, type Procedure, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { PartSchema, SeveritySchema, integer, listOf } from "../schemas";
import { SECONDS_IN_DAY, passTime } from "./clock";
import { heal, listProgress, untreatedParts } from "./healing";
import { hasBledOut, isBleeding, kill, recover, repair, spentSoak, staunch, treat } from "./tending";

export const CARE = "care";
export const CARE_LIMITS = { party: 40, days: 3650 } as const;

/** In the order that they are done, before any days pass. */
export const TASKS = ["staunch", "treat", "repair", "recover", "bleedOut"] as const;
export type Task = (typeof TASKS)[number];

const Terms = {
  tasks: listOf(v.picklist(TASKS), TASKS.length),
  /** Days of rest; 0 for the tasks alone. */
  days: integer(0, CARE_LIMITS.days),
  /** Whether world time moves on by those days. */
  clock: v.boolean(),
};
const StartSchema = v.strictObject({
  party: v.pipe(listOf(ActorRefSchema, CARE_LIMITS.party), v.nonEmpty()),
  ...Terms,
});
export type CareStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  party: listOf(ParticipantSchema, CARE_LIMITS.party),
  ...Terms,
});
const Count = integer(0, 99_999);
const OutcomeSchema = v.strictObject({
  who: ParticipantSchema,
  staunched: v.boolean(),
  treated: listOf(PartSchema, PARTS.length),
  repaired: Count,
  morale: Count,
  healed: listOf(v.strictObject({ part: PartSchema, severity: SeveritySchema }), PARTS.length * HEALTH_LEVELS),
  /** The Parts whose Mortal Wounds a rest could not touch. */
  untreated: listOf(PartSchema, PARTS.length),
  /** The Wounds that are part of the way to healing. */
  progress: v.optional(
    listOf(v.strictObject({ part: PartSchema, severity: SeveritySchema, days: Count, needed: Count }), 2),
  ),
  died: v.boolean(),
});
export type CareOutcome = v.InferOutput<typeof OutcomeSchema>;

const EventSchema = v.variant("type", [
  BegunSchema,
  v.strictObject({ type: v.literal("landed"), outcomes: listOf(OutcomeSchema, CARE_LIMITS.party) }),
]);

export interface Care {
  begun: v.InferOutput<typeof BegunSchema> | null;
  /** Null until it has landed. */
  outcomes: CareOutcome[] | null;
}

const NEEDS: Record<Task, (character: Character, world: World) => boolean> = {
  staunch: isBleeding,
  treat: (character) => untreatedParts(character).length > 0,
  repair: (character) => spentSoak(character) > 0,
  recover: () => true,
  bleedOut: (character, world) => hasBledOut(character, world.time),
};

export function needs(task: Task, character: Character, world: World): boolean {
  return NEEDS[task](character, world);
}

export function whyNotCare({ party, tasks, days }: CareStart, world: World): Refusal | null {
  const characters: Character[] = [];
  for (const who of party) {
    const character = characterOf(world.actor(who.actor));
    if (!character) return refuse("attack.fighterGone");
    const { name } = partyOf(world, who);
    if (isDead(character) && (days > 0 || tasks.some((task) => task !== "repair")))
      return refuse("care.dead", { name });
    const isDying = character.system.conditions.bleedsOutAt !== null && !tasks.includes("staunch");
    if (isDying && days > 0) return refuse("care.wouldBleedOut", { name });
    characters.push(character);
  }
  const twice = whyNamedTwice(party);
  if (twice) return twice;
  if (days > 0 || tasks.some((task) => characters.some((character) => needs(task, character, world)))) return null;
  return tasks[0] && tasks[0] !== "recover" ? refuse(`care.needless.${tasks[0]}`) : refuse("malformed");
}

/** Drafts what the terms do for one fighter. Null if they are gone. */
export function careFor(
  draft: Draft,
  who: CareOutcome["who"],
  { tasks, days }: Pick<CareStart, "tasks" | "days">,
): CareOutcome | null {
  const character = drafted(draft, who.actor);
  if (!character) return null;
  const tended = {
    staunched: tasks.includes("staunch") && staunch(draft, character),
    treated: tasks.includes("treat") ? treat(draft, character) : [],
    repaired: tasks.includes("repair") ? repair(draft, character) : 0,
    morale: tasks.includes("recover") ? recover(draft, character) : 0,
  };
  const died = tasks.includes("bleedOut") && !tended.staunched && hasBledOut(character, draft.world.time);
  if (died) kill(draft, who.actor);
  const rests = days > 0 && !died;
  const healed = rests ? heal(draft, who.actor, days) : [];
  return {
    who,
    ...tended,
    healed,
    untreated: rests ? untreatedParts(drafted(draft, who.actor) ?? character) : [],
    progress: rests ? listProgress(drafted(draft, who.actor) ?? character) : [],
    died,
  };
}

/** Rest, and all else that time and care do to a body: staunching, treating, repairing Soak, and bleeding to death. */
export const careProcedure: Procedure<Care, v.InferOutput<typeof EventSchema>, CareStart, never> = {
  kind: CARE,
  schemas: { start: StartSchema, intent: v.never(), event: EventSchema },
  initial: { begun: null, outcomes: null },
  evolve: (care, event) => (event.type === "begun" ? { ...care, begun: event } : { ...care, outcomes: event.outcomes }),

  mayOpen({ party: [first, ...others], tasks, clock }) {
    const isOwn = first && others.length === 0 && !clock && !tasks.includes("treat") && !tasks.includes("bleedOut");
    return isOwn ? { owner: first.actor } : "gm";
  },
  open: (start, { world }) =>
    whyNotCare(start, world) ?? [{ type: "begun", ...start, party: start.party.map((who) => partyOf(world, who)) }],
  ...NO_INTENTS,

  phase: () => CARE,
  isOver: ({ outcomes }) => outcomes !== null,
  actors: ({ begun }) => begun?.party.map(({ actor }) => actor) ?? [],

  landing: ({ begun, outcomes }) => (begun && !outcomes ? "now" : null),
  land({ begun }, draft) {
    const outcomes = begun?.party.flatMap((who) => careFor(draft, who, begun) ?? []) ?? [];
    if (begun?.clock) passTime(draft, begun.days * SECONDS_IN_DAY);
    return [{ type: "landed", outcomes }];
  },
};
