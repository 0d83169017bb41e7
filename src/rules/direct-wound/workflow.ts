/** Wounds that a macro or module deals or lifts outright, with no roll. */
import * as v from "valibot";
import { dealWounds, type WoundedEvent } from "../morale/state";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { rollRandomPart } from "../character/remaining-parts";
import { getTrack, type Wound } from "../body/body";
import { MAX_PARTS, listParts } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { MAX_HEALTH_LEVELS, compareWorstFirst } from "../body/track";
import { toCharacter, type Character } from "../character/character";
import { removeWound } from "../character/edits";
import { getPendingCharacter } from "../character/apply-wounds";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { reject, type Die, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { IdSchema, LabelSchema, PartSchema, SeveritySchema, integerSchema, arraySchema } from "../schemas";

export const DIRECT_WOUND_LIMITS = { party: 40, wounds: MAX_PARTS * MAX_HEALTH_LEVELS } as const;

const Common = {
  part: v.optional(PartSchema),
  count: integerSchema(1, DIRECT_WOUND_LIMITS.wounds),
  reason: LabelSchema,
};
const TermsSchema = v.variant("verb", [
  /** Without a Part, each Wound falls on a random one. */
  v.strictObject({ verb: v.literal("wound"), severity: SeveritySchema, ...Common }),
  /** The worst of the Wounds that fit go first. */
  v.strictObject({ verb: v.literal("heal"), severity: v.optional(SeveritySchema), ...Common }),
]);
export type DirectWoundStart = v.InferOutput<typeof TermsSchema>;

const StartSchema = v.strictObject({
  party: v.pipe(arraySchema(ActorRefSchema, DIRECT_WOUND_LIMITS.party), v.nonEmpty()),
  terms: TermsSchema,
});
type Start = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  party: arraySchema(ParticipantSchema, DIRECT_WOUND_LIMITS.party),
  terms: TermsSchema,
});
const HealedSchema = v.strictObject({
  actor: IdSchema,
  wounds: arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema }), DIRECT_WOUND_LIMITS.wounds),
});
type Healed = v.InferOutput<typeof HealedSchema>;
const LandedSchema = v.strictObject({
  type: v.literal("landed"),
  healed: arraySchema(HealedSchema, DIRECT_WOUND_LIMITS.party),
});

function listWoundsToHeal(character: Character, terms: DirectWoundStart): Wound[] {
  const named = terms.part && getNearestPart(character.plan, terms.part).id;
  return listParts(character.plan)
    .toReversed()
    .flatMap((part) => getTrack(character, part).map((severity) => ({ part, severity })))
    .filter(({ part, severity }) => part === (named ?? part) && severity === (terms.severity ?? severity))
    .sort((a, b) => compareWorstFirst(a.severity, b.severity))
    .slice(0, terms.count);
}

function heal(batch: UpdateBatch, actor: string, terms: DirectWoundStart): Healed[] {
  const character = getPendingCharacter(batch, actor);
  const wounds = character ? listWoundsToHeal(character, terms) : [];
  for (const { part, severity } of wounds) removeWound(batch, actor, part, severity);
  return wounds.length > 0 ? [{ actor, wounds }] : [];
}

function listWoundsToDeal(
  target: Character,
  { part, severity, count }: DirectWoundStart & { verb: "wound" },
  die: Die,
): Wound[] {
  return Array.from({ length: count }, () => ({
    part: part ?? rollRandomPart(target, listParts(target.plan), die),
    severity,
  }));
}

function validate({ party, terms }: Start, world: GameSnapshot): Rejection | null {
  const characters = party.flatMap(({ actor }) => toCharacter(world.actor(actor)) ?? []);
  if (characters.length < party.length) return reject("attack.fighterGone");
  const needless =
    terms.verb === "heal" && characters.every((character) => listWoundsToHeal(character, terms).length === 0);
  return validateNoDuplicates(party) ?? (needless ? reject("nothingToHeal") : null);
}

const dealOrHeal = instantWorkflow({
  kind: "decree",
  schemas: { start: StartSchema, begun: BegunSchema, landed: LandedSchema },
  // An owner can do as much on the sheet.
  mayOpen: ({ party: [first, ...others] }) => (first && others.length === 0 ? { owner: first.actor } : "gm"),
  validate: (start, { world }) => validate(start, world),
  begin: (start, world) => ({
    type: "begun" as const,
    ...start,
    party: start.party.map((ref) => createParticipant(world, ref)),
  }),
  actors: ({ party }) => party.map(({ actor }) => actor),

  apply({ party, terms }, batch, { die }): (WoundedEvent | v.InferOutput<typeof LandedSchema>)[] {
    const targets = party.flatMap(({ actor }) => getPendingCharacter(batch, actor) ?? []);
    if (terms.verb === "heal") {
      return [{ type: "landed", healed: targets.flatMap(({ uuid }) => heal(batch, uuid, terms)) }];
    }
    const wounded = targets.map((target) => dealWounds(batch, target.uuid, listWoundsToDeal(target, terms, die)));
    return [...wounded, { type: "landed", healed: [] }];
  },
});

export type DirectWoundState = typeof dealOrHeal.initial;
type DirectWoundEvent = v.InferOutput<typeof BegunSchema | typeof LandedSchema>;

export const directWoundWorkflow = addMoraleChecks<DirectWoundState, DirectWoundEvent, Start, never>(dealOrHeal);
