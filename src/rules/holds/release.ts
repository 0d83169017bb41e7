import * as v from "valibot";
import { createParticipant } from "../targeting/participant";
import { toCharacter } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import { NO_COMMANDS, reject, type Workflow } from "../../engine/workflow/workflow";
import { IdSchema, PartSchema } from "../schemas";
import { ParticipantSchema, type Participant } from "../targeting/actor-ref";

/** `by` and `held` are actor uuids. The card calls each by the name of their token, if one is given. */
const ReleaseSchema = v.strictObject({
  by: IdSchema,
  held: IdSchema,
  part: PartSchema,
  byToken: v.optional(IdSchema),
  heldToken: v.optional(IdSchema),
});
export type Release = v.InferOutput<typeof ReleaseSchema>;

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("opened"), release: ReleaseSchema, named: v.optional(v.array(ParticipantSchema)) }),
  v.strictObject({ type: v.literal("landed") }),
]);

export interface ReleaseState {
  release: Release | null;
  /** Those who had tokens, as they were known then. */
  named?: Participant[];
  landed: boolean;
}

/** Letting go is free, in an exchange or out of one. The hold is on the other's sheet, so the referee removes it. */
export const releaseWorkflow: Workflow<ReleaseState, v.InferOutput<typeof EventSchema>, Release, never> = {
  kind: "release",
  schemas: { start: ReleaseSchema, command: v.never(), event: EventSchema },
  initial: { release: null, landed: false },
  evolve: (state, event) =>
    event.type === "opened"
      ? { ...state, release: event.release, ...(event.named && { named: event.named }) }
      : { ...state, landed: true },

  mayOpen: ({ by }) => ({ owner: by }),
  open(start, { world }) {
    const holds = toCharacter(world.actor(start.held))?.system.holds ?? [];
    const holding = holds.some(({ by, part }) => by === start.by && part === start.part);
    const named = [
      createParticipant(world, { actor: start.by, token: start.byToken }),
      createParticipant(world, { actor: start.held, token: start.heldToken }),
    ].filter(({ token }) => token);
    return holding
      ? [{ type: "opened", release: start, ...(named.length > 0 && { named }) }]
      : reject("exchange.notHeld");
  },
  ...NO_COMMANDS,

  phase: ({ landed }) => String(landed),
  isOver: ({ landed }) => landed,
  actors: ({ release }) => (release ? [release.by, release.held] : []),

  landing: ({ landed }) => (landed ? null : "now"),
  land({ release }, batch) {
    const held = release && getPendingCharacter(batch, release.held);
    if (held) {
      const kept = held.system.holds.filter(({ by, part }) => by !== release.by || part !== release.part);
      batch.set(held.uuid, "system.holds", kept);
    }
    return [{ type: "landed" }];
  },
};
