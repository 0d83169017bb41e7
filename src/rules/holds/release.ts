import * as v from "valibot";
import { createParticipant } from "../targeting/participant";
import { toCharacter } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { reject } from "../../engine/workflow/workflow";
import { IdSchema, PartSchema } from "../schemas";
import { ParticipantSchema } from "../targeting/actor-ref";

/** `by` and `held` are actor uuids. The card calls each by the name of their token, if one is given. */
const ReleaseSchema = v.strictObject({
  by: IdSchema,
  held: IdSchema,
  part: PartSchema,
  byToken: v.optional(IdSchema),
  heldToken: v.optional(IdSchema),
});
export type Release = v.InferOutput<typeof ReleaseSchema>;

const OpenedSchema = v.strictObject({
  type: v.literal("opened"),
  release: ReleaseSchema,
  /** Those who had tokens, as they were known then. */
  named: v.optional(v.array(ParticipantSchema)),
});
const LandedSchema = v.strictObject({ type: v.literal("landed") });

/** Letting go is free, in an exchange or out of one. The hold is on the other's sheet, so the referee removes it. */
export const releaseWorkflow = instantWorkflow({
  kind: "release",
  schemas: { start: ReleaseSchema, begun: OpenedSchema, landed: LandedSchema },
  mayOpen: ({ by }) => ({ owner: by }),

  validate(release, { world }) {
    const holds = toCharacter(world.actor(release.held))?.system.holds ?? [];
    const isHeld = holds.some(({ by, part }) => by === release.by && part === release.part);
    return isHeld ? null : reject("exchange.notHeld");
  },

  begin(release, world): v.InferOutput<typeof OpenedSchema> {
    const named = [
      createParticipant(world, { actor: release.by, token: release.byToken }),
      createParticipant(world, { actor: release.held, token: release.heldToken }),
    ].filter(({ token }) => token);
    return { type: "opened", release, ...(named.length > 0 && { named }) };
  },
  actors: ({ release }) => [release.by, release.held],

  apply({ release }, batch): v.InferOutput<typeof LandedSchema>[] {
    const held = getPendingCharacter(batch, release.held);
    if (held) {
      const kept = held.system.holds.filter(({ by, part }) => by !== release.by || part !== release.part);
      batch.set(held.uuid, "system.holds", kept);
    }
    return [{ type: "landed" }];
  },
});
