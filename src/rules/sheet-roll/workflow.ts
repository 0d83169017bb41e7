import * as v from "valibot";
import { NO_COMMANDS, reject } from "../../engine/workflow/workflow";
import { RollResultSchema } from "../checks/request";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { ActorRefSchema, ParticipantSchema, type Participant } from "../targeting/actor-ref";
import { createParticipant } from "../targeting/participant";
import { ROLL_TRIGGERS } from "../checks/roll-arts";

const RolledSchema = v.pick(RollResultSchema, ["arts"]);
const StartSchema = v.strictObject({ who: ActorRefSchema, rolled: RolledSchema });
const EventSchema = v.strictObject({ type: v.literal("rolled"), who: ParticipantSchema, rolled: RolledSchema });

/** Pays for the arts that were used with a Check which no action asked for, on a card that can be undone. */
export const sheetRollWorkflow = addMoraleChecks<
  { who: Participant | null },
  v.InferOutput<typeof EventSchema>,
  v.InferOutput<typeof StartSchema>,
  never
>({
  kind: "rollArts",
  schemas: { start: StartSchema, command: v.never(), event: EventSchema },
  initial: { who: null },
  evolve: (_state, { who }) => ({ who }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open({ who, rolled }, { world }) {
    const isOwn = rolled.arts?.every(
      ({ situation: { user, trigger, foe } }) => user.actor === who.actor && ROLL_TRIGGERS.includes(trigger) && !foe,
    );
    return isOwn ? [{ type: "rolled", who: createParticipant(world, who), rolled }] : reject("malformed");
  },
  ...NO_COMMANDS,

  phase: () => "rolled",
  isOver: () => true,
  actors: ({ who }) => (who ? [who.actor] : []),
  landing: () => null,
  land: () => [],
});
