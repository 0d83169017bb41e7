import * as v from "valibot";
import { labelOf, partyOf } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema, type Participant, type ActorRef } from "../targeting/actor-ref";
import { calledShot, whyNotAim } from "../attack/aim";
import type { Planned } from "../attack/leave";
import { canReach, rangePenalty, whyPromised, whyNotWield, whyTooFar } from "../attack/weapon-use";
import { characterOf } from "../character/character";
import { severityWith, shoots, weaponOf, type Weapon } from "../character/weapons";
import { ModifierSchema, coverPenalty } from "../checks/modifiers";
import { ChoiceSchema, bestChoice } from "../checks/pool";
import { LIMITS } from "../limits";
import { refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label, Metres, PartSchema, SeveritySchema, integer, listOf } from "../schemas";
import { metresBetween, rangeBetween } from "../space/tokens";
import { openCutOf } from "../swords/cut";
import { CutSchema, outsetIn, roundsPromised } from "./cut";
import { asAtOutset } from "./outset";

export const ShotStartSchema = v.strictObject({
  shooter: ActorRefSchema,
  target: ActorRefSchema,
  weapon: Id,
  burst: v.optional(v.boolean()),
  called: v.optional(PartSchema),
  /** The table's word on the distance. Tokens, where there are any, know better. */
  metres: v.optional(Metres),
  choice: v.optional(ChoiceSchema),
  /** By default, the open Cut of any Sword that the shooter is in. */
  cut: v.optional(CutSchema),
  anyway: v.optional(v.boolean()),
});
export type ShotStart = v.InferOutput<typeof ShotStartSchema>;

export const ShotPlanSchema = v.strictObject({
  shooter: ParticipantSchema,
  target: ParticipantSchema,
  weapon: v.strictObject({ id: Id, name: Label, severity: SeveritySchema, thrown: v.boolean() }),
  /** The Burst rating, or 0 for a single shot. */
  burst: integer(0, LIMITS.dice),
  called: v.nullable(PartSchema),
  metres: v.nullable(Metres),
  choice: ChoiceSchema,
  /** Range, cover and the called Part. */
  imposed: listOf(ModifierSchema, LIMITS.modifiers),
  cut: v.nullable(CutSchema),
});
export type ShotPlan = v.InferOutput<typeof ShotPlanSchema>;

export function isRanged(weapon: Weapon): boolean {
  return shoots(weapon) || weapon.system.tags.includes("thrown");
}

export function roundsOf({ burst }: Pick<ShotPlan, "burst">): number {
  return Math.max(1, burst);
}

/** Metres between two fighters: by their tokens, else as the table says, else unknown. */
export function metresApart(world: World, a: Participant, b: Participant, said: number | undefined): number | null {
  const metres = metresBetween(world, a.token, b.token) ?? said;
  return metres === undefined ? null : Math.min(metres, LIMITS.metres);
}

/** A refusal here is final; an objection is one that the GM may overrule. */
export function planShot(start: ShotStart, world: World): Planned<ShotPlan> | Refusal {
  const cut = start.cut ?? openCutOf(world, start.shooter.actor, start.target.token ?? start.shooter.token);
  const [shooter, target] = [start.shooter, start.target].map(({ actor }) => {
    const character = characterOf(world.actor(actor));
    return character && asAtOutset(character, outsetIn(world, cut, actor));
  });
  if (!shooter || !target) return refuse("attack.fighterGone");
  if (shooter.uuid === target.uuid) return refuse("attack.self");
  const weapon = weaponOf(shooter, start.weapon);
  if (!weapon) return refuse("attack.weaponGone");
  const burst = start.burst ? Math.min(weapon.system.burst, LIMITS.dice) : 0;
  if (start.burst && burst === 0) return refuse("attack.notAutomatic");
  if (burst > 0 && start.called) return refuse("attack.burstCalled");

  const parties = { shooter: partyOf(world, start.shooter), target: partyOf(world, start.target) };
  const gap = metresApart(world, parties.shooter, parties.target, start.metres);
  const range = rangeBetween(world, parties.shooter.token, parties.target.token);
  const metres = range === null ? gap : Math.min(range, LIMITS.metres);
  const called = start.called ?? null;
  const severity = severityWith(shooter, "weapon", weapon.system.severity);
  const plan: ShotPlan = {
    ...parties,
    weapon: { id: weapon.id, name: labelOf(weapon.name), severity, thrown: !shoots(weapon) },
    burst,
    called,
    metres,
    choice: { ...(start.choice ?? bestChoice(shooter, "shoot", weapon.id)), weapon: weapon.id },
    imposed: [...rangePenalty(weapon, metres), ...coverPenalty(target), ...calledShot(called)],
    cut,
  };
  // Shots still in the air have not yet paid, but their rounds are spoken for.
  const promised = roundsPromised(world, shooter.uuid, weapon.id);
  const objection =
    whyNotWield(shooter, weapon, roundsOf(plan)) ??
    whyPromised(weapon, roundsOf(plan), promised, plan.weapon.thrown) ??
    (isRanged(weapon) ? null : refuse("attack.notRanged")) ??
    whyTooFar(weapon, metres) ??
    whyNotAim(target, called) ??
    (canReach(target, gap) ? refuse("attack.targetCanReach") : null);
  return { plan, objection };
}

export function whoOf({ actor, token }: ActorRef): ActorRef {
  return token ? { actor, token } : { actor };
}

/** The same shot again, in no Cut. */
export function startOf({ shooter, target, weapon, burst, called, metres }: ShotPlan): ShotStart {
  return {
    shooter: whoOf(shooter),
    target: whoOf(target),
    weapon: weapon.id,
    ...(burst > 0 && { burst: true }),
    ...(called && { called }),
    ...(metres !== null && { metres }),
  };
}
