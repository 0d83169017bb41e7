/** The record of a fight: who died, who gave up, and how the Wanderers fared. What is left to take is read live. */
import * as v from "valibot";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import type { RunKind } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject } from "../../engine/workflow/workflow";
import { getTrack } from "../body/body";
import { MAX_PARTS, listPartsTopDown } from "../body/parts";
import { MAX_HEALTH_LEVELS } from "../body/track";
import { isDead, toCharacter } from "../character/character";
import { PartSchema, SeveritySchema, arraySchema } from "../schemas";
import { ActorRefSchema, ParticipantSchema, uniqueByActor, type ActorRef } from "../targeting/actor-ref";
import { createParticipant } from "../targeting/participant";

const MAX_FIGHTERS = 200;

const FateSchema = v.strictObject({
  who: ParticipantSchema,
  fate: v.picklist(["dead", "givenUp", "standing"]),
  /** Null for a goon, whose Wounds are the GM's to know. */
  wounds: v.nullable(
    arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema }), MAX_PARTS * MAX_HEALTH_LEVELS),
  ),
});
export type Fate = v.InferOutput<typeof FateSchema>;

/** Hidden tokens are left out. */
export function listFates(world: GameSnapshot, fighters: readonly ActorRef[]): Fate[] {
  return uniqueByActor(fighters).flatMap((ref): Fate[] => {
    const [character, who] = [toCharacter(world.actor(ref.actor)), createParticipant(world, ref)];
    if (!character || who.hidden) return [];
    const wounds = listPartsTopDown(character.plan).flatMap((part) =>
      getTrack(character, part).map((severity) => ({ part, severity })),
    );
    const living = character.system.conditions.givenUp ? "givenUp" : "standing";
    return [{ who, fate: isDead(character) ? "dead" : living, wounds: character.goon ? null : wounds }];
  });
}

export const afterFightWorkflow = instantWorkflow({
  kind: "afterFight",
  schemas: {
    start: v.strictObject({ fighters: arraySchema(ActorRefSchema, MAX_FIGHTERS) }),
    begun: v.strictObject({ type: v.literal("begun"), fates: arraySchema(FateSchema, MAX_FIGHTERS) }),
    landed: v.strictObject({ type: v.literal("landed") }),
  },
  mayOpen: () => "gm",
  validate: ({ fighters }, { world }) => (listFates(world, fighters).length > 0 ? null : reject("things.nobodyFought")),
  begin: ({ fighters }, world) => ({ type: "begun" as const, fates: listFates(world, fighters) }),
  actors: ({ fates }) => fates.map(({ who }) => who.actor),
  apply: () => [{ type: "landed" as const }],
});

export const AFTER_FIGHT: RunKind<typeof afterFightWorkflow.initial> = afterFightWorkflow.kind;
