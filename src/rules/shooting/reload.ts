import * as v from "valibot";
import { labelOf, partyOf } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { whyNotWield } from "../attack/weapon-use";
import { characterOf } from "../character/character";
import { drafted } from "../character/harm";
import { reloaded, weaponOf } from "../character/weapons";
import { NO_INTENTS, refuse, type Procedure } from "../procedure/procedure";
import { Id, Label } from "../schemas";

const StartSchema = v.strictObject({ who: ActorRefSchema, weapon: Id, anyway: v.optional(v.boolean()) });
export type ReloadStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({ type: v.literal("begun"), who: ParticipantSchema, weapon: Id, name: Label });
const EventSchema = v.variant("type", [BegunSchema, v.strictObject({ type: v.literal("loaded"), rounds: v.number() })]);

export interface ReloadState {
  begun: v.InferOutput<typeof BegunSchema> | null;
  /** Null until they are in. */
  rounds: number | null;
}

/** Fills a weapon from its reserve, outside an exchange. */
export const reloadProcedure: Procedure<ReloadState, v.InferOutput<typeof EventSchema>, ReloadStart, never> = {
  kind: "reload",
  schemas: { start: StartSchema, intent: v.never(), event: EventSchema },
  initial: { begun: null, rounds: null },
  evolve: (state, event) => (event.type === "begun" ? { ...state, begun: event } : { ...state, rounds: event.rounds }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open({ who, weapon: id, anyway }, { world, gm }) {
    const character = characterOf(world.actor(who.actor));
    const weapon = character && weaponOf(character, id);
    if (!weapon) return refuse("attack.weaponGone");
    const { ammo } = weapon.system;
    if (ammo.value >= ammo.max) return refuse("attack.alreadyLoaded");
    if (ammo.reserve === 0) return refuse("attack.noReserve");
    const objection = anyway && gm ? null : whyNotWield(character, weapon, 0);
    return objection ?? [{ type: "begun", who: partyOf(world, who), weapon: id, name: labelOf(weapon.name) }];
  },
  ...NO_INTENTS,

  phase: () => "reloading",
  isOver: ({ rounds }) => rounds !== null,
  actors: ({ begun }) => (begun ? [begun.who.actor] : []),

  landing: ({ begun, rounds }) => (begun && rounds === null ? "now" : null),
  land({ begun }, draft) {
    const character = begun && drafted(draft, begun.who.actor);
    const weapon = character && weaponOf(character, begun.weapon);
    if (!weapon) return [{ type: "loaded", rounds: 0 }];
    const { value, reserve } = reloaded(weapon.system.ammo);
    draft.set(weapon.uuid, "system.ammo.value", value);
    draft.set(weapon.uuid, "system.ammo.reserve", reserve);
    return [{ type: "loaded", rounds: value - weapon.system.ammo.value }];
  },
};
