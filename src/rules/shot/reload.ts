import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { validateWield } from "../attack/weapon-use";
import { toCharacter } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import { reloadAmmo, findWeapon } from "../character/weapons";
import { NO_COMMANDS, reject, type Workflow } from "../../engine/workflow/workflow";
import { IdSchema, LabelSchema } from "../schemas";

const StartSchema = v.strictObject({ who: ActorRefSchema, weapon: IdSchema, anyway: v.optional(v.boolean()) });
export type ReloadStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  who: ParticipantSchema,
  weapon: IdSchema,
  name: LabelSchema,
});
const EventSchema = v.variant("type", [BegunSchema, v.strictObject({ type: v.literal("loaded"), rounds: v.number() })]);

export interface ReloadState {
  begun: v.InferOutput<typeof BegunSchema> | null;
  /** Null until they are in. */
  rounds: number | null;
}

/** Fills a weapon from its reserve, outside an exchange. */
export const reloadWorkflow: Workflow<ReloadState, v.InferOutput<typeof EventSchema>, ReloadStart, never> = {
  kind: "reload",
  schemas: { start: StartSchema, command: v.never(), event: EventSchema },
  initial: { begun: null, rounds: null },
  evolve: (state, event) => (event.type === "begun" ? { ...state, begun: event } : { ...state, rounds: event.rounds }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open({ who, weapon: id, anyway }, { world, gm }) {
    const character = toCharacter(world.actor(who.actor));
    const weapon = character && findWeapon(character, id);
    if (!weapon) return reject("attack.weaponGone");
    const { ammo } = weapon.system;
    if (ammo.value >= ammo.max) return reject("attack.alreadyLoaded");
    if (ammo.reserve === 0) return reject("attack.noReserve");
    const objection = anyway && gm ? null : validateWield(character, weapon, 0);
    return (
      objection ?? [{ type: "begun", who: createParticipant(world, who), weapon: id, name: truncateName(weapon.name) }]
    );
  },
  ...NO_COMMANDS,

  phase: () => "reloading",
  isOver: ({ rounds }) => rounds !== null,
  actors: ({ begun }) => (begun ? [begun.who.actor] : []),

  landing: ({ begun, rounds }) => (begun && rounds === null ? "now" : null),
  land({ begun }, batch) {
    const character = begun && getPendingCharacter(batch, begun.who.actor);
    const weapon = character && findWeapon(character, begun.weapon);
    if (!weapon) return [{ type: "loaded", rounds: 0 }];
    const { value, reserve } = reloadAmmo(weapon.system.ammo);
    batch.set(weapon.uuid, "system.ammo.value", value);
    batch.set(weapon.uuid, "system.ammo.reserve", reserve);
    return [{ type: "loaded", rounds: value - weapon.system.ammo.value }];
  },
};
