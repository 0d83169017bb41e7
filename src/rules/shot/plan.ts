import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema, toActorRef, type Participant } from "../targeting/actor-ref";
import { getCalledShotModifiers, validateAim } from "../attack/aim";
import type { PlannedAttack } from "../attack/gm-approval";
import {
  canStrike,
  validateClearLine,
  getRangeModifiers,
  validateNotPromised,
  validateWield,
  validateRange,
} from "../attack/weapon-use";
import { toCharacter, type Character } from "../character/character";
import { getWieldedSeverity, canShoot, findWeapon, type Weapon } from "../character/weapons";
import { COVER_PENALTIES, ModifierSchema, getCoverModifiers, type Modifier } from "../checks/modifiers";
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
import { suggestCover } from "../space/obstruction";
import { measureMetresBetween, rangeBetween } from "../space/tokens";
import { findOpenCut } from "../sword-state/queries";
import { CutSchema, findCutSnapshot, countPromisedRounds } from "./cut";
import { restoreCutSnapshot } from "../sword-state/cut-snapshot";
import { getNearestPart } from "../body/plans";

export const ShotStartSchema = v.strictObject({
  shooter: ActorRefSchema,
  target: ActorRefSchema,
  weapon: IdSchema,
  burst: v.optional(v.boolean()),
  called: v.optional(PartSchema),
  /** A typed distance, used only where no tokens give one. */
  metres: v.optional(MetresSchema),
  choice: v.optional(RollConfigSchema),
  /** By default, the open Cut of any Sword that the shooter is in. */
  cut: v.optional(CutSchema),
  /** The table has ruled that those in the line of fire give no cover. */
  clearLine: v.optional(v.boolean()),
  anyway: v.optional(v.boolean()),
  /** Only the GMs see the dice and how it came out. */
  blind: v.optional(v.boolean()),
});
export type ShotStart = v.InferOutput<typeof ShotStartSchema>;

export const ShotPlanSchema = v.strictObject({
  shooter: ParticipantSchema,
  target: ParticipantSchema,
  weapon: v.strictObject({ id: IdSchema, name: LabelSchema, severity: SeveritySchema, thrown: v.boolean() }),
  /** The Burst rating, or 0 for a single shot. */
  burst: integerSchema(0, LIMITS.dice),
  called: v.nullable(PartSchema),
  metres: v.nullable(MetresSchema),
  choice: RollConfigSchema,
  /** Range, cover and the called Part. */
  imposed: arraySchema(ModifierSchema, LIMITS.modifiers),
  cut: v.nullable(CutSchema),
  blind: v.optional(v.boolean()),
});
export type ShotPlan = v.InferOutput<typeof ShotPlanSchema>;

export function isRanged(weapon: Weapon): boolean {
  return canShoot(weapon) || weapon.system.tags.includes("thrown");
}

export function countRounds({ burst }: Pick<ShotPlan, "burst">): number {
  return Math.max(1, burst);
}

/** Metres between two fighters: by their tokens, else as typed, else unknown. */
export function measureShotDistance(
  world: GameSnapshot,
  a: Participant,
  b: Participant,
  said: number | undefined,
): number | null {
  const metres = measureMetresBetween(world, a.token, b.token) ?? said;
  return metres === undefined ? null : Math.min(metres, LIMITS.metres);
}

/** The cover on the target's sheet, or that of the bodies in the line of fire if it is better. */
export function getShotCoverModifiers(
  world: GameSnapshot,
  target: Character,
  [from, to]: readonly (string | undefined)[],
): Modifier[] {
  const dice = COVER_PENALTIES[suggestCover(world, from, to)];
  return dice < COVER_PENALTIES[target.system.conditions.cover] ? [{ id: "cover", dice }] : getCoverModifiers(target);
}

/** A rejection is final. The plan's `objection` is a warning that the GM may override. */
export function planShot(start: ShotStart, world: GameSnapshot): PlannedAttack<ShotPlan> | Rejection {
  const cut = start.cut ?? findOpenCut(world, start.shooter.actor, start.target.token ?? start.shooter.token);
  const [shooter, target] = [start.shooter, start.target].map(({ actor }) => {
    const character = toCharacter(world.actor(actor));
    return character && restoreCutSnapshot(character, findCutSnapshot(world, cut, actor));
  });
  if (!shooter || !target) return reject("attack.fighterGone");
  if (shooter.uuid === target.uuid) return reject("attack.self");
  const weapon = findWeapon(shooter, start.weapon);
  if (!weapon) return reject("attack.weaponGone");
  const burst = start.burst ? Math.min(weapon.system.burst, LIMITS.dice) : 0;
  if (start.burst && burst === 0) return reject("attack.notAutomatic");
  if (burst > 0 && start.called) return reject("attack.burstCalled");

  const parties = { shooter: createParticipant(world, start.shooter), target: createParticipant(world, start.target) };
  const gap = measureShotDistance(world, parties.shooter, parties.target, start.metres);
  const range = rangeBetween(world, parties.shooter.token, parties.target.token);
  const metres = range === null ? gap : Math.min(range, LIMITS.metres);
  const line = [parties.shooter.token, parties.target.token];
  const cover = start.clearLine ? getCoverModifiers(target) : getShotCoverModifiers(world, target, line);
  const called = start.called ? getNearestPart(target.plan, start.called).id : null;
  const severity = getWieldedSeverity(shooter, "weapon", weapon.system.severity);
  const plan: ShotPlan = {
    ...parties,
    weapon: { id: weapon.id, name: truncateName(weapon.name), severity, thrown: !canShoot(weapon) },
    burst,
    called,
    metres,
    choice: { ...(start.choice ?? chooseBestRollConfig(shooter, "shoot", weapon.id)), weapon: weapon.id },
    imposed: [...getRangeModifiers(weapon, metres), ...cover, ...getCalledShotModifiers(target, called)],
    cut,
    ...(start.blind && { blind: true }),
  };
  // Earlier shots that still wait for a roll have not yet spent their rounds.
  const promised = countPromisedRounds(world, shooter.uuid, weapon.id);
  const objection =
    validateWield(shooter, weapon, countRounds(plan)) ??
    validateNotPromised(weapon, countRounds(plan), promised, plan.weapon.thrown) ??
    (isRanged(weapon) ? null : reject("attack.notRanged")) ??
    validateRange(weapon, metres) ??
    validateAim(target, called) ??
    validateClearLine(world, line, { reach: Infinity, isMissile: true }) ??
    (canStrike(world, target, line.toReversed(), gap) ? reject("attack.targetCanReach") : null);
  return { plan, objection };
}

/** The same shot again, in no Cut. */
export function buildShotStart({ shooter, target, weapon, burst, called, metres }: ShotPlan): ShotStart {
  return {
    shooter: toActorRef(shooter),
    target: toActorRef(target),
    weapon: weapon.id,
    ...(burst > 0 && { burst: true }),
    ...(called && { called }),
    ...(metres !== null && { metres }),
  };
}
