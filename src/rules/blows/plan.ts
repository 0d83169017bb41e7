import * as v from "valibot";
import { labelOf, partyOf } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { calledShot, whyNotAim } from "../attack/aim";
import type { Planned } from "../attack/leave";
import { rangePenalty, whyNotWield, whyPromised, whyTooFar } from "../attack/weapon-use";
import { isLimb, type Part } from "../body/parts";
import { HEALTH_LEVELS, gravity, type Severity } from "../body/track";
import { characterOf, type Character } from "../character/character";
import { Demand } from "../character/morale";
import { EMPTY_HAND, reachWith, severityWith, shoots, weaponOf, type Weapon } from "../character/weapons";
import { ModifierSchema, coverPenalty } from "../checks/modifiers";
import { ChoiceSchema, bestChoice } from "../checks/pool";
import { LIMITS } from "../limits";
import { refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label, Metres, PartSchema, SeveritySchema, integer, listOf } from "../schemas";
import { roundsPromised } from "../shooting/cut";
import { isRanged, metresApart } from "../shooting/plan";

const MannerSchema = v.variant("type", [
  /** One Wound for each Strike. */
  v.strictObject({ type: v.literal("surprise") }),
  /** The Wounds simply land; with a Demand, a failed plain Check makes them a step lighter. */
  v.strictObject({
    type: v.literal("unopposed"),
    wounds: integer(1, HEALTH_LEVELS),
    severity: v.optional(SeveritySchema),
    demand: v.optional(Demand),
  }),
]);
export type Manner = v.InferOutput<typeof MannerSchema>;

export const BlowStartSchema = v.strictObject({
  attacker: ActorRefSchema,
  target: ActorRefSchema,
  /** Null is Empty Hand. */
  weapon: v.nullable(Id),
  part: PartSchema,
  manner: MannerSchema,
  metres: v.optional(Metres),
  choice: v.optional(ChoiceSchema),
  anyway: v.optional(v.boolean()),
});
export type BlowStart = v.InferOutput<typeof BlowStartSchema>;

export const BlowPlanSchema = v.strictObject({
  attacker: ParticipantSchema,
  target: ParticipantSchema,
  weapon: v.nullable(v.strictObject({ id: Id, name: Label })),
  delivery: v.picklist(["struck", "shot", "thrown"]),
  severity: SeveritySchema,
  part: PartSchema,
  manner: MannerSchema,
  /** Null when nothing is rolled. */
  check: v.nullable(
    v.strictObject({
      kind: v.picklist(["plain", "melee", "shoot"]),
      choice: ChoiceSchema,
      imposed: listOf(ModifierSchema, LIMITS.modifiers),
    }),
  ),
});
export type BlowPlan = v.InferOutput<typeof BlowPlanSchema>;

/** What the weapon deals to this Part. Empty Hand is Dire against a Controlled Limb. */
export function usualSeverity(attacker: Character, weapon: Weapon | null, target: Character, part: Part): Severity {
  if (weapon) return severityWith(attacker, "weapon", weapon.system.severity);
  const controlled = isLimb(part) && target.system.holds.some((hold) => hold.part === part);
  return severityWith(attacker, "emptyHand", controlled ? "dire" : EMPTY_HAND.severity);
}

/** With no known distance, a weapon that shoots is at range, and any other is in reach. */
export function isAtRange(attacker: Character, weapon: Weapon | null, metres: number | null): boolean {
  if (!weapon || !isRanged(weapon)) return false;
  return metres === null ? shoots(weapon) : metres > reachWith(attacker, weapon);
}

/** Whether harm is unopposed, or graver than its weapon, is the GM's to say, unless the target has given up. */
function whyOpposed({ manner, severity }: BlowPlan, usual: Severity, target: Character): Refusal | null {
  if (manner.type !== "unopposed") return null;
  if (!target.system.conditions.givenUp) return refuse("attack.targetCanResist");
  return gravity(severity) > gravity(usual) ? refuse("attack.tooSevere") : null;
}

export function planBlow(start: BlowStart, world: World, gm: boolean): Planned<BlowPlan> | Refusal {
  const [attacker, target] = [start.attacker, start.target].map(({ actor }) => characterOf(world.actor(actor)));
  if (!attacker || !target) return refuse("attack.fighterGone");
  if (attacker.uuid === target.uuid) return refuse("attack.self");
  const weapon = weaponOf(attacker, start.weapon);
  if (start.weapon && !weapon) return refuse("attack.weaponGone");

  const { part, manner } = start;
  const parties = { attacker: partyOf(world, start.attacker), target: partyOf(world, start.target) };
  const metres = metresApart(world, parties.attacker, parties.target, start.metres);
  const atRange = weapon && isAtRange(attacker, weapon, metres);
  const delivery = weapon && shoots(weapon) ? "shot" : atRange ? "thrown" : "struck";
  const kind = delivery === "struck" ? "melee" : "shoot";
  const choice = { ...(start.choice ?? bestChoice(attacker, kind, start.weapon)), weapon: start.weapon };
  const imposed = [...coverPenalty(target), ...(atRange ? [...rangePenalty(weapon, metres), ...calledShot(part)] : [])];
  const usual = usualSeverity(attacker, weapon, target, part);
  const plan: BlowPlan = {
    ...parties,
    weapon: weapon && { id: weapon.id, name: labelOf(weapon.name) },
    delivery,
    severity: (manner.type === "unopposed" && manner.severity) || usual,
    part,
    manner,
    check: manner.type === "surprise" ? { kind, choice, imposed } : null,
  };
  if (manner.type === "unopposed" && manner.demand !== undefined) plan.check = { kind: "plain", choice, imposed: [] };

  const reach = reachWith(attacker, weapon);
  const outOfReach = metres !== null && metres > reach ? refuse("attack.outOfReach", { metres, reach }) : null;
  const objection =
    whyNotWield(attacker, weapon, roundsFor(plan)) ??
    (weapon && delivery !== "struck"
      ? whyPromised(weapon, roundsFor(plan), roundsPromised(world, attacker.uuid, weapon.id), delivery === "thrown")
      : null) ??
    (atRange ? whyTooFar(weapon, metres) : outOfReach) ??
    whyNotAim(target, part) ??
    (gm ? null : whyOpposed(plan, usual, target));
  return { plan, objection };
}

/** A Surprise Attack is one shot, however well placed; unopposed Wounds are a round each. */
export function roundsFor({ delivery, manner }: BlowPlan): number {
  if (delivery === "struck") return 0;
  return delivery === "shot" && manner.type === "unopposed" ? manner.wounds : 1;
}
