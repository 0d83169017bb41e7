import * as v from "valibot";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { reject } from "../../engine/workflow/workflow";
import { validateWield } from "../attack/weapon-use";
import { getPendingCharacter } from "../character/apply-wounds";
import { toCharacter } from "../character/character";
import { countSpareRounds, reloadWeapon } from "../character/ammunition";
import { findWeapon } from "../character/weapons";
import { IdSchema, LabelSchema } from "../schemas";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { truncateName, createParticipant } from "../targeting/participant";

/** `anyway` is the GM's override of the rule that the weapon must be in hand. */
const StartSchema = v.strictObject({ who: ActorRefSchema, weapon: IdSchema, anyway: v.optional(v.boolean()) });
export type ReloadStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  who: ParticipantSchema,
  weapon: IdSchema,
  name: LabelSchema,
});
const LoadedSchema = v.strictObject({ type: v.literal("loaded"), rounds: v.number() });

/** Fills a weapon from its reserve and from gear, outside an exchange. */
export const reloadWorkflow = instantWorkflow({
  kind: "reload",
  schemas: { start: StartSchema, begun: BegunSchema, landed: LoadedSchema },
  mayOpen: ({ who }) => ({ owner: who.actor }),

  validate(start, { world, gm }) {
    const character = toCharacter(world.actor(start.who.actor));
    const weapon = character && findWeapon(character, start.weapon);
    if (!weapon) return reject("attack.weaponGone");
    const { ammo } = weapon.system;
    if (ammo.value >= ammo.max) return reject("attack.alreadyLoaded");
    if (countSpareRounds(character, weapon) === 0) return reject("attack.noReserve");
    return start.anyway && gm ? null : validateWield(character, weapon, 0);
  },

  begin({ who, weapon }, world) {
    const name = world.actor(who.actor)?.items.find(({ id }) => id === weapon)?.name ?? "";
    return { type: "begun" as const, who: createParticipant(world, who), weapon, name: truncateName(name) };
  },
  actors: ({ who }) => [who.actor],

  apply(begun, batch): v.InferOutput<typeof LoadedSchema>[] {
    const character = getPendingCharacter(batch, begun.who.actor);
    const weapon = character && findWeapon(character, begun.weapon);
    if (!weapon) return [{ type: "loaded", rounds: 0 }];
    const loaded = reloadWeapon(character, weapon);
    const { value, reserve } = (findWeapon(loaded, weapon.id) ?? weapon).system.ammo;
    for (const [index, { uuid, system }] of loaded.gear.entries()) {
      batch.add(uuid, "system.quantity", system.quantity - (character.gear[index]?.system.quantity ?? 0));
    }
    batch.set(weapon.uuid, "system.ammo.value", value);
    batch.set(weapon.uuid, "system.ammo.reserve", reserve);
    return [{ type: "loaded", rounds: value - weapon.system.ammo.value }];
  },
});

export type ReloadState = typeof reloadWorkflow.initial;
