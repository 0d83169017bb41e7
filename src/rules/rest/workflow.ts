import * as v from "valibot";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { PARTS } from "../body/parts";
import { HEALTH_LEVELS } from "../body/track";
import { toCharacter, isDead, type Character } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { NO_COMMANDS, reject, type Workflow, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { PartSchema, SeveritySchema, integerSchema, arraySchema } from "../schemas";
import { SECONDS_IN_DAY, passTime } from "./clock";
import { heal, listProgress, listUntreatedParts } from "./healing";
import { hasBledOut, isBleeding, kill, recover, repair, countSpentSoak, staunch, treat } from "./first-aid";

export const REST = "care";
export const REST_LIMITS = { party: 40, days: 3650 } as const;

/** In the order that they are done, before any days pass. */
export const REST_TASKS = ["staunch", "treat", "repair", "recover", "bleedOut"] as const;
export type RestTask = (typeof REST_TASKS)[number];

const Terms = {
  tasks: arraySchema(v.picklist(REST_TASKS), REST_TASKS.length),
  /** Days of rest; 0 for the tasks alone. */
  days: integerSchema(0, REST_LIMITS.days),
  /** Whether world time moves on by those days. */
  clock: v.boolean(),
};
const StartSchema = v.strictObject({
  party: v.pipe(arraySchema(ActorRefSchema, REST_LIMITS.party), v.nonEmpty()),
  ...Terms,
});
export type RestStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  party: arraySchema(ParticipantSchema, REST_LIMITS.party),
  ...Terms,
});
const Count = integerSchema(0, 99_999);
const OutcomeSchema = v.strictObject({
  who: ParticipantSchema,
  staunched: v.boolean(),
  treated: arraySchema(PartSchema, PARTS.length),
  repaired: Count,
  morale: Count,
  healed: arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema }), PARTS.length * HEALTH_LEVELS),
  /** The Parts whose Mortal Wounds a rest could not touch. */
  untreated: arraySchema(PartSchema, PARTS.length),
  /** The Wounds that are part of the way to healing. */
  progress: v.optional(
    arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema, days: Count, needed: Count }), 2),
  ),
  died: v.boolean(),
});
export type RestOutcome = v.InferOutput<typeof OutcomeSchema>;

const EventSchema = v.variant("type", [
  BegunSchema,
  v.strictObject({ type: v.literal("landed"), outcomes: arraySchema(OutcomeSchema, REST_LIMITS.party) }),
]);

export interface RestState {
  begun: v.InferOutput<typeof BegunSchema> | null;
  /** Null until it has landed. */
  outcomes: RestOutcome[] | null;
}

const NEEDS: Record<RestTask, (character: Character, world: GameSnapshot) => boolean> = {
  staunch: isBleeding,
  treat: (character) => listUntreatedParts(character).length > 0,
  repair: (character) => countSpentSoak(character) > 0,
  recover: () => true,
  bleedOut: (character, world) => hasBledOut(character, world.time),
};

export function needsTask(task: RestTask, character: Character, world: GameSnapshot): boolean {
  return NEEDS[task](character, world);
}

export function validateRest({ party, tasks, days }: RestStart, world: GameSnapshot): Rejection | null {
  const characters: Character[] = [];
  for (const who of party) {
    const character = toCharacter(world.actor(who.actor));
    if (!character) return reject("attack.fighterGone");
    const { name } = createParticipant(world, who);
    if (isDead(character) && (days > 0 || tasks.some((task) => task !== "repair")))
      return reject("care.dead", { name });
    const isDying = character.system.conditions.bleedsOutAt !== null && !tasks.includes("staunch");
    if (isDying && days > 0) return reject("care.wouldBleedOut", { name });
    characters.push(character);
  }
  const twice = validateNoDuplicates(party);
  if (twice) return twice;
  if (days > 0 || tasks.some((task) => characters.some((character) => needsTask(task, character, world)))) return null;
  return tasks[0] && tasks[0] !== "recover" ? reject(`care.needless.${tasks[0]}`) : reject("malformed");
}

/** Drafts what the terms do for one fighter. Null if they are gone. */
export function applyRest(
  batch: UpdateBatch,
  who: RestOutcome["who"],
  { tasks, days }: Pick<RestStart, "tasks" | "days">,
): RestOutcome | null {
  const character = getPendingCharacter(batch, who.actor);
  if (!character) return null;
  const tended = {
    staunched: tasks.includes("staunch") && staunch(batch, character),
    treated: tasks.includes("treat") ? treat(batch, character) : [],
    repaired: tasks.includes("repair") ? repair(batch, character) : 0,
    morale: tasks.includes("recover") ? recover(batch, character) : 0,
  };
  const died = tasks.includes("bleedOut") && !tended.staunched && hasBledOut(character, batch.world.time);
  if (died) kill(batch, who.actor);
  const rests = days > 0 && !died;
  const healed = rests ? heal(batch, who.actor, days) : [];
  return {
    who,
    ...tended,
    healed,
    untreated: rests ? listUntreatedParts(getPendingCharacter(batch, who.actor) ?? character) : [],
    progress: rests ? listProgress(getPendingCharacter(batch, who.actor) ?? character) : [],
    died,
  };
}

/** Rest, and all else that time and care do to a body: staunching, treating, repairing Soak, and bleeding to death. */
export const restWorkflow: Workflow<RestState, v.InferOutput<typeof EventSchema>, RestStart, never> = {
  kind: REST,
  schemas: { start: StartSchema, command: v.never(), event: EventSchema },
  initial: { begun: null, outcomes: null },
  evolve: (care, event) => (event.type === "begun" ? { ...care, begun: event } : { ...care, outcomes: event.outcomes }),

  mayOpen({ party: [first, ...others], tasks, clock }) {
    const isOwn = first && others.length === 0 && !clock && !tasks.includes("treat") && !tasks.includes("bleedOut");
    return isOwn ? { owner: first.actor } : "gm";
  },
  open: (start, { world }) =>
    validateRest(start, world) ?? [
      { type: "begun", ...start, party: start.party.map((who) => createParticipant(world, who)) },
    ],
  ...NO_COMMANDS,

  phase: () => REST,
  isOver: ({ outcomes }) => outcomes !== null,
  actors: ({ begun }) => begun?.party.map(({ actor }) => actor) ?? [],

  landing: ({ begun, outcomes }) => (begun && !outcomes ? "now" : null),
  land({ begun }, batch) {
    const outcomes = begun?.party.flatMap((who) => applyRest(batch, who, begun) ?? []) ?? [];
    if (begun?.clock) passTime(batch, begun.days * SECONDS_IN_DAY);
    return [{ type: "landed", outcomes }];
  },
};
