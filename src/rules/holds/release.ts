import * as v from "valibot";
import { partyOf } from "../aftermath/party";
import { characterOf } from "../character/character";
import { drafted } from "../character/harm";
import { NO_INTENTS, refuse, type Procedure } from "../procedure/procedure";
import { Id, PartSchema } from "../schemas";
import { ParticipantSchema, type Participant } from "../targeting/actor-ref";

/** `by` and `held` are actor uuids. The card calls each by the name of their token, if one is given. */
const ReleaseSchema = v.strictObject({
  by: Id,
  held: Id,
  part: PartSchema,
  byToken: v.optional(Id),
  heldToken: v.optional(Id),
});
export type Release = v.InferOutput<typeof ReleaseSchema>;

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("opened"), release: ReleaseSchema, named: v.optional(v.array(ParticipantSchema)) }),
  v.strictObject({ type: v.literal("landed") }),
]);

export interface Releasing {
  release: Release | null;
  /** Those who had tokens, as they were known then. */
  named?: Participant[];
  landed: boolean;
}

/** Letting go is free, in an exchange or out of one. The hold is on the other's sheet, so the referee removes it. */
export const release: Procedure<Releasing, v.InferOutput<typeof EventSchema>, Release, never> = {
  kind: "release",
  schemas: { start: ReleaseSchema, intent: v.never(), event: EventSchema },
  initial: { release: null, landed: false },
  evolve: (state, event) =>
    event.type === "opened"
      ? { ...state, release: event.release, ...(event.named && { named: event.named }) }
      : { ...state, landed: true },

  mayOpen: ({ by }) => ({ owner: by }),
  open(start, { world }) {
    const holds = characterOf(world.actor(start.held))?.system.holds ?? [];
    const holding = holds.some(({ by, part }) => by === start.by && part === start.part);
    const named = [
      partyOf(world, { actor: start.by, token: start.byToken }),
      partyOf(world, { actor: start.held, token: start.heldToken }),
    ].filter(({ token }) => token);
    return holding
      ? [{ type: "opened", release: start, ...(named.length > 0 && { named }) }]
      : refuse("exchange.notHeld");
  },
  ...NO_INTENTS,

  phase: ({ landed }) => String(landed),
  isOver: ({ landed }) => landed,
  actors: ({ release }) => (release ? [release.by, release.held] : []),

  landing: ({ landed }) => (landed ? null : "now"),
  land({ release }, draft) {
    const held = release && drafted(draft, release.held);
    if (held) {
      const kept = held.system.holds.filter(({ by, part }) => by !== release.by || part !== release.part);
      draft.set(held.uuid, "system.holds", kept);
    }
    return [{ type: "landed" }];
  },
};
