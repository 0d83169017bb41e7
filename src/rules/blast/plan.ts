import { listRunStates, type RunKind } from "../../engine/workflow/runs";
import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema, type Participant } from "../targeting/actor-ref";
import type { PlannedAttack } from "../attack/gm-approval";
import { canStrike, validateWield, validateNotPromised, validateRange } from "../attack/weapon-use";
import { toCharacter, isDead, type Character } from "../character/character";
import { DemandSchema } from "../morale/roll";
import { CULTIVATIONS } from "../character/traits";
import { getWieldedSeverity, findWeapon, type Weapon } from "../character/weapons";
import { reject, isRejection, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { CoreSchema, IdSchema, LabelSchema, SeveritySchema, arraySchema } from "../schemas";
import { rulerMetres } from "../space/ruler";
import { findPlacedToken } from "../space/tokens";
import { ORIGIN } from "../space/vectors";
import { AimSchema, ExtentSchema, ZONES, findZone, type Aim } from "./area";
import type { BlastState } from "./state";

export const BLAST: RunKind<BlastState> = "blast";
export const MAX_TARGETS = 60;

const ChargeSchema = v.strictObject({
  name: LabelSchema,
  extent: ExtentSchema,
  severity: SeveritySchema,
  core: CoreSchema,
  cultivation: v.picklist(CULTIVATIONS),
  demand: DemandSchema,
});
/** What goes off, and the Check that avoids it. */
export type Charge = v.InferOutput<typeof ChargeSchema>;

export const ZoneSchema = v.picklist(ZONES);

export const BlastStartSchema = v.strictObject({
  /** A fighter's bomb or ritual, or a charge of the GM's own, such as a fuel tank. */
  cause: v.union([
    v.strictObject({ source: ActorRefSchema, weapon: IdSchema }),
    v.strictObject({ charge: ChargeSchema }),
  ]),
  /** A place on a map, or those who are caught. */
  where: v.union([AimSchema, arraySchema(v.strictObject({ who: ActorRefSchema, zone: ZoneSchema }), MAX_TARGETS)]),
  /** An exchange has already settled that it goes off, so nobody intercepts it. */
  fought: v.optional(v.boolean()),
  anyway: v.optional(v.boolean()),
  /** Only the GMs see the dice and how it came out. */
  blind: v.optional(v.boolean()),
});
export type BlastStart = v.InferOutput<typeof BlastStartSchema>;

export const CaughtSchema = v.strictObject({ party: ParticipantSchema, zone: ZoneSchema });
export type Caught = v.InferOutput<typeof CaughtSchema>;

export const BlastPlanSchema = v.strictObject({
  source: v.nullable(v.strictObject({ party: ParticipantSchema, weapon: IdSchema, thrown: v.boolean() })),
  charge: ChargeSchema,
  aim: v.nullable(AimSchema),
  caught: arraySchema(CaughtSchema, MAX_TARGETS),
  /** Whether it can be intercepted, and whether a foe stands so near that it waits for the GM to say. */
  interception: v.picklist(["none", "possible", "likely"]),
  blind: v.optional(v.boolean()),
});
export type BlastPlan = v.InferOutput<typeof BlastPlanSchema>;

export function getCharge(character: Character, weapon: Weapon): Charge | null {
  const { shape, radius, fringe, ...check } = weapon.system.blast;
  if (shape === "none") return null;
  const severity = getWieldedSeverity(character, "weapon", weapon.system.severity);
  return { name: truncateName(weapon.name), extent: { shape, radius, fringe }, severity, ...check };
}

export function isLiving(world: GameSnapshot, actor: string): boolean {
  const character = toCharacter(world.actor(actor));
  return character !== null && !isDead(character);
}

function listCaught(
  where: BlastStart["where"],
  { extent }: Charge,
  source: Participant | null,
  world: GameSnapshot,
): Caught[] {
  const scene = Array.isArray(where) ? null : world.scene(where.scene);
  const all = Array.isArray(where)
    ? where.map(({ who, zone }) => ({ party: createParticipant(world, who), zone }))
    : (scene?.tokens ?? []).flatMap((token) => {
        const zone = scene && findZone(where, extent, scene, token);
        // A cone or line leaves from its source, who is not in it.
        const spared = extent.shape !== "circle" && token.uuid === source?.token;
        return zone && token.actor && !spared
          ? [{ party: createParticipant(world, { actor: token.actor, token: token.uuid }), zone }]
          : [];
      });
  // An actor with two tokens is caught once, where it is worse.
  const worst = (actor: string): Caught | undefined =>
    all.find(({ party, zone }) => party.actor === actor && zone === "core") ??
    all.find(({ party }) => party.actor === actor);
  return all.filter((each) => worst(each.party.actor) === each && isLiving(world, each.party.actor));
}

function measureThrow(aim: Aim, source: Participant, world: GameSnapshot): number | null {
  const place = findPlacedToken(world, source.token);
  if (place?.scene.uuid !== aim.scene) return null;
  return rulerMetres(
    place.outline,
    { centre: aim, half: ORIGIN, round: place.outline.round, elevation: aim.elevation ?? 0 },
    place.scene.grid,
  );
}

/** Goons roll at once, so a Wanderer's Blast would be over before the GM could have one of them step in. */
function isGoonInReach(source: Participant, world: GameSnapshot): boolean {
  return (findPlacedToken(world, source.token)?.scene.tokens ?? []).some(({ uuid, actor, hidden }) => {
    const character = actor && !hidden ? toCharacter(world.actor(actor)) : null;
    return !!character?.goon && canStrike(world, character, [uuid, source.token]);
  });
}

/** How many Blasts from this weapon are going ahead and have not yet spent it. */
function countUnpaidBombs(world: GameSnapshot, actor: string, weapon: string): number {
  return listRunStates(world, BLAST).filter(({ plan, leave, interceptor, stage }) => {
    const isUnpaid = leave === "given" && !interceptor && stage !== "paid";
    return isUnpaid && plan?.source?.party.actor === actor && plan.source.weapon === weapon;
  }).length;
}

export function planBlast(
  { cause, where, fought, blind }: BlastStart,
  world: GameSnapshot,
): PlannedAttack<BlastPlan> | Rejection {
  const aim = Array.isArray(where) ? null : where;
  if (aim && !world.scene(aim.scene)) return reject("attack.sceneGone");
  const buildPlan = (charge: Charge, source: BlastPlan["source"]): Omit<BlastPlan, "interception"> | Rejection => {
    const caught = listCaught(where, charge, source?.party ?? null, world);
    return caught.length > MAX_TARGETS
      ? reject("attack.tooManyCaught", { max: MAX_TARGETS })
      : { source, charge, aim, caught, ...(blind && { blind }) };
  };
  if ("charge" in cause) {
    const plan = buildPlan(cause.charge, null);
    return isRejection(plan) ? plan : { plan: { ...plan, interception: "none" }, objection: null };
  }

  const character = toCharacter(world.actor(cause.source.actor));
  if (!character) return reject("attack.fighterGone");
  const weapon = findWeapon(character, cause.weapon);
  if (!weapon) return reject("attack.weaponGone");
  const charge = getCharge(character, weapon);
  if (!charge) return reject("attack.noBlast");
  const party = createParticipant(world, cause.source);
  const thrown = weapon.system.tags.includes("thrown");
  const plan = buildPlan(charge, { party, weapon: weapon.id, thrown });
  if (isRejection(plan)) return plan;
  const interception = !character.goon && isGoonInReach(party, world) ? "likely" : "possible";
  return {
    plan: { ...plan, interception: fought ? "none" : interception },
    objection:
      validateWield(character, weapon, 1) ??
      validateNotPromised(weapon, 1, countUnpaidBombs(world, character.uuid, weapon.id), thrown) ??
      validateRange(weapon, aim && measureThrow(aim, party, world)),
  };
}
