import * as v from "valibot";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { MAX_PARTS } from "../body/parts";
import { MAX_HEALTH_LEVELS } from "../body/track";
import { toCharacter, isDead, type Character } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { listRuns } from "../../engine/workflow/runs";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { PartSchema, SeveritySchema, integerSchema, arraySchema } from "../schemas";
import { recoverArts } from "../effects/expiry";
import { SECONDS_IN_DAY, passTime } from "./clock";
import { heal, listProgress, listUntreatedParts } from "./healing";
import { hasBledOut, isBleeding, kill, recover, repair, countSpentSoak, staunch, treat } from "./first-aid";

export const REST = "care";
export const REST_LIMITS = { party: 40, days: 3650 } as const;

/** In the order that they are done, before any days pass. */
export const REST_TASKS = ["staunch", "treat", "repair", "recover", "bleedOut"] as const;
export type RestTask = (typeof REST_TASKS)[number];

const SharedFields = {
  tasks: arraySchema(v.picklist(REST_TASKS), REST_TASKS.length),
  /** Days of rest; 0 for the tasks alone. */
  days: integerSchema(0, REST_LIMITS.days),
  /** Whether world time moves on by those days. */
  clock: v.boolean(),
};
const StartSchema = v.strictObject({
  party: v.pipe(arraySchema(ActorRefSchema, REST_LIMITS.party), v.nonEmpty()),
  ...SharedFields,
});
export type RestStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  party: arraySchema(ParticipantSchema, REST_LIMITS.party),
  ...SharedFields,
});
const Count = integerSchema(0, 99_999);
const OutcomeSchema = v.strictObject({
  who: ParticipantSchema,
  staunched: v.boolean(),
  treated: arraySchema(PartSchema, MAX_PARTS),
  repaired: Count,
  morale: Count,
  flame: v.optional(Count),
  healed: arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema }), MAX_PARTS * MAX_HEALTH_LEVELS),
  /** The Parts whose Mortal Wounds a rest could not touch. */
  untreated: arraySchema(PartSchema, MAX_PARTS),
  /** The Wounds that are part of the way to healing. */
  progress: v.optional(
    arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema, days: Count, needed: Count }), 2),
  ),
  died: v.boolean(),
  /** The world time at which they bled out. */
  diedAt: v.optional(v.number()),
});
export type RestOutcome = v.InferOutput<typeof OutcomeSchema>;

const LandedSchema = v.strictObject({
  type: v.literal("landed"),
  outcomes: arraySchema(OutcomeSchema, REST_LIMITS.party),
});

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

/** Puts one fighter's tasks and days of rest in the batch. Null if they are gone. */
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
  const diedAt = died ? character.system.conditions.bleedsOutAt : null;
  if (died) kill(batch, who.actor);
  const rests = days > 0 && !died;
  if (rests) recoverArts(batch, who.actor, days);
  const flame = character.system.flame.burnt - (getPendingCharacter(batch, who.actor) ?? character).system.flame.burnt;
  const healed = rests ? heal(batch, who.actor, days) : [];
  return {
    who,
    ...tended,
    ...(flame > 0 && { flame }),
    healed,
    untreated: rests ? listUntreatedParts(getPendingCharacter(batch, who.actor) ?? character) : [],
    progress: rests ? listProgress(getPendingCharacter(batch, who.actor) ?? character) : [],
    died,
    ...(diedAt !== null && { diedAt }),
  };
}

/** Rest, and all else that time and care do to a body: staunching, treating, repairing Soak, and bleeding to death. */
export const restWorkflow = instantWorkflow({
  kind: REST,
  schemas: { start: StartSchema, begun: BegunSchema, landed: LandedSchema },
  mayOpen({ party, tasks, clock }) {
    const needsGm = party.length === 0 || clock || tasks.includes("treat") || tasks.includes("bleedOut");
    return needsGm ? "gm" : { owners: party.map(({ actor }) => actor) };
  },
  validate: (start, { world }) => validateRest(start, world),
  begin: (start, world) => ({
    type: "begun" as const,
    ...start,
    party: start.party.map((ref) => createParticipant(world, ref)),
  }),
  actors: ({ party }) => party.map(({ actor }) => actor),

  apply(begun, batch): v.InferOutput<typeof LandedSchema>[] {
    const outcomes = begun.party.flatMap((participant) => applyRest(batch, participant, begun) ?? []);
    if (begun.clock) passTime(batch, begun.days * SECONDS_IN_DAY);
    return [{ type: "landed", outcomes }];
  },
  undoneWith: ({ clock, days }, world) =>
    clock ? listDeathsBetween(world, world.time - days * SECONDS_IN_DAY, world.time) : [],
});

export type RestState = typeof restWorkflow.initial;

/** The keys of the runs in which someone bled out after the world time `start`, and no later than `end`. */
export function listDeathsBetween(world: GameSnapshot, start: number, end: number): string[] {
  const isBetween = ({ diedAt }: RestOutcome): boolean => diedAt !== undefined && diedAt > start && diedAt <= end;
  return listRuns<RestState>(world, REST).flatMap(({ key, state }) => (state.outcomes?.some(isBetween) ? key : []));
}
