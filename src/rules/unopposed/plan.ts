import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { getCalledShotModifiers, validateAim } from "../attack/aim";
import type { PlannedAttack } from "../attack/gm-approval";
import {
  getRangeModifiers,
  validateWield,
  validateNotPromised,
  validateClearLine,
  validateRange,
} from "../attack/weapon-use";
import { isLimb, type Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { HEALTH_LEVELS, getSeverityIndex, type Severity } from "../body/track";
import { toCharacter, type Character } from "../character/character";
import { DemandSchema } from "../morale/roll";
import { EMPTY_HAND, getReach, getWieldedSeverity, canShoot, findWeapon, type Weapon } from "../character/weapons";
import { ModifierSchema, getCoverModifiers } from "../checks/modifiers";
import { RollConfigSchema, chooseBestRollConfig } from "../checks/pool";
import { LIMITS } from "../limits";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import {
  IdSchema,
  LabelSchema,
  MetresSchema,
  PartSchema,
  SeveritySchema,
  integerSchema,
  arraySchema,
} from "../schemas";
import { countPromisedRounds } from "../shot/cut";
import { isRanged, getShotCoverModifiers, measureShotDistance } from "../shot/plan";

const MannerSchema = v.variant("type", [
  /** One Wound for each Strike. */
  v.strictObject({ type: v.literal("surprise") }),
  /** The Wounds simply land; with a Demand, a failed plain Check makes them a step lighter. */
  v.strictObject({
    type: v.literal("unopposed"),
    wounds: integerSchema(1, HEALTH_LEVELS),
    severity: v.optional(SeveritySchema),
    demand: v.optional(DemandSchema),
  }),
]);
export type Manner = v.InferOutput<typeof MannerSchema>;

export const UnopposedStartSchema = v.strictObject({
  attacker: ActorRefSchema,
  target: ActorRefSchema,
  /** Null is Empty Hand. */
  weapon: v.nullable(IdSchema),
  part: PartSchema,
  manner: MannerSchema,
  metres: v.optional(MetresSchema),
  choice: v.optional(RollConfigSchema),
  anyway: v.optional(v.boolean()),
  /** Only the GMs see the dice and how it came out. */
  blind: v.optional(v.boolean()),
});
export type UnopposedStart = v.InferOutput<typeof UnopposedStartSchema>;

export const UnopposedPlanSchema = v.strictObject({
  attacker: ParticipantSchema,
  target: ParticipantSchema,
  weapon: v.nullable(v.strictObject({ id: IdSchema, name: LabelSchema })),
  delivery: v.picklist(["struck", "shot", "thrown"]),
  severity: SeveritySchema,
  part: PartSchema,
  manner: MannerSchema,
  /** Null when nothing is rolled. */
  check: v.nullable(
    v.strictObject({
      kind: v.picklist(["plain", "melee", "shoot"]),
      choice: RollConfigSchema,
      imposed: arraySchema(ModifierSchema, LIMITS.modifiers),
    }),
  ),
  blind: v.optional(v.boolean()),
});
export type UnopposedPlan = v.InferOutput<typeof UnopposedPlanSchema>;

/** What the weapon deals to this Part. Empty Hand is Dire against a Controlled Limb. */
export function getDefaultSeverity(
  attacker: Character,
  weapon: Weapon | null,
  target: Character,
  part: Part,
): Severity {
  if (weapon) return getWieldedSeverity(attacker, "weapon", weapon.system.severity);
  const controlled = isLimb(target.plan, part) && target.system.holds.some((hold) => hold.part === part);
  return getWieldedSeverity(attacker, "emptyHand", controlled ? "dire" : EMPTY_HAND.severity);
}

/** With no known distance, a weapon that shoots is at range, and any other is in reach. */
export function isAtRange(attacker: Character, weapon: Weapon | null, metres: number | null): boolean {
  if (!weapon || !isRanged(weapon)) return false;
  return metres === null ? canShoot(weapon) : metres > getReach(attacker, weapon);
}

/** The GM must approve an unopposed attack, and Wounds graver than the weapon's, unless the target has given up. */
function validateUnopposed({ manner, severity }: UnopposedPlan, usual: Severity, target: Character): Rejection | null {
  if (manner.type !== "unopposed") return null;
  if (!target.system.conditions.givenUp) return reject("attack.targetCanResist");
  return getSeverityIndex(severity) > getSeverityIndex(usual) ? reject("attack.tooSevere") : null;
}

export function planUnopposedAttack(
  start: UnopposedStart,
  world: GameSnapshot,
  gm: boolean,
): PlannedAttack<UnopposedPlan> | Rejection {
  const [attacker, target] = [start.attacker, start.target].map(({ actor }) => toCharacter(world.actor(actor)));
  if (!attacker || !target) return reject("attack.fighterGone");
  if (attacker.uuid === target.uuid) return reject("attack.self");
  const weapon = findWeapon(attacker, start.weapon);
  if (start.weapon && !weapon) return reject("attack.weaponGone");

  const { manner } = start;
  const part = getNearestPart(target.plan, start.part).id;
  const parties = {
    attacker: createParticipant(world, start.attacker),
    target: createParticipant(world, start.target),
  };
  const metres = measureShotDistance(world, parties.attacker, parties.target, start.metres);
  const atRange = weapon && isAtRange(attacker, weapon, metres);
  const byHand = atRange ? "thrown" : "struck";
  const delivery = weapon && canShoot(weapon) ? "shot" : byHand;
  const kind = delivery === "struck" ? "melee" : "shoot";
  const choice = { ...(start.choice ?? chooseBestRollConfig(attacker, kind, start.weapon)), weapon: start.weapon };
  const line = [parties.attacker.token, parties.target.token];
  const imposed = [
    ...(atRange ? getShotCoverModifiers(world, target, line) : getCoverModifiers(target)),
    ...(atRange ? [...getRangeModifiers(weapon, metres), ...getCalledShotModifiers(target, part)] : []),
  ];
  const usual = getDefaultSeverity(attacker, weapon, target, part);
  const plan: UnopposedPlan = {
    ...parties,
    weapon: weapon && { id: weapon.id, name: truncateName(weapon.name) },
    delivery,
    severity: (manner.type === "unopposed" && manner.severity) || usual,
    part,
    manner,
    check: manner.type === "surprise" ? { kind, choice, imposed } : null,
    ...(start.blind && { blind: true }),
  };
  if (manner.type === "unopposed" && manner.demand !== undefined) plan.check = { kind: "plain", choice, imposed: [] };

  const reach = getReach(attacker, weapon);
  const outOfReach = metres !== null && metres > reach ? reject("attack.outOfReach", { metres, reach }) : null;
  const objection =
    validateWield(attacker, weapon, countRoundsSpent(plan)) ??
    (weapon && delivery !== "struck"
      ? validateNotPromised(
          weapon,
          countRoundsSpent(plan),
          countPromisedRounds(world, attacker.uuid, weapon.id),
          delivery === "thrown",
        )
      : null) ??
    (atRange ? validateRange(weapon, metres) : outOfReach) ??
    validateClearLine(world, line, { reach, isMissile: delivery !== "struck" }) ??
    validateAim(target, part) ??
    (gm ? null : validateUnopposed(plan, usual, target));
  return { plan, objection };
}

/** A Surprise Attack is one shot, however well placed; unopposed Wounds are a round each. */
export function countRoundsSpent({ delivery, manner }: UnopposedPlan): number {
  if (delivery === "struck") return 0;
  return delivery === "shot" && manner.type === "unopposed" ? manner.wounds : 1;
}
