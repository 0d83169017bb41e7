import * as v from "valibot";
import type { WithAftermath } from "../aftermath/with-aftermath";
import { gravity } from "../body/track";
import { characterOf } from "../character/character";
import { isLoaded, weaponOf } from "../character/weapons";
import type { World } from "../procedure/world";
import { Id, integer } from "../schemas";
import { awaitsRolls, swordsOf } from "../swords/cut";
import type { Outset } from "./outset";
import type { ShotState } from "./state";

export const SHOT = "shot";

/** One Cut of a Sword: the key of the Sword's action, and the Cut's number. */
export const CutSchema = v.strictObject({ sword: Id, number: integer(0, 9999) });
export type Cut = v.InferOutput<typeof CutSchema>;

function shots(world: World): WithAftermath<ShotState>[] {
  return world.actions(SHOT).map(({ state }) => state as WithAftermath<ShotState>);
}

export function shotsOfCut(world: World, { sword, number }: Cut): WithAftermath<ShotState>[] {
  return shots(world).filter(({ plan }) => plan?.cut?.sword === sword && plan.cut.number === number);
}

/** Undefined outside a Cut, and for a fighter who came into it late. */
export function outsetIn(world: World, cut: Cut | null, actor: string): Outset | undefined {
  const played = cut && swordsOf(world).find(({ key }) => key === cut.sword)?.played[cut.number - 1];
  return played?.outsets?.find((outset) => outset.actor === actor);
}

/** A shot that is going ahead and has not landed. One that waits for the GM's leave holds up nobody. */
export function isUnderWay({ leave, stage }: ShotState): boolean {
  return leave === "given" && stage !== "met" && stage !== "landed";
}

/** The shots that a Cut waits for. One that it has gone on without lands by itself, if it is ever rolled. */
export function shotsAwaited(world: World, cut: Cut): ShotState[] {
  const waits = awaitsRolls(world, cut);
  return shotsOfCut(world, cut).filter((shot) => isUnderWay(shot) && (waits || shot.stage !== "rolling"));
}

function unpaidShots(world: World, actor: string, weapon: string): ShotState[] {
  return shots(world).filter(
    (shot) =>
      isUnderWay(shot) && shot.stage !== "paid" && shot.plan?.shooter.actor === actor && shot.plan.weapon.id === weapon,
  );
}

/** A shot has first call on its rounds from the shooter's roll until its Cut goes on without it. */
function keepsRounds({ plan, rolls, stage }: ShotState, world: World): boolean {
  return stage !== "rolling" || (!!rolls.shooter && (!plan?.cut || awaitsRolls(world, plan.cut)));
}

function roundsIn(fired: readonly ShotState[]): number {
  return fired.reduce((sum, { plan }) => sum + Math.max(1, plan?.burst ?? 0), 0);
}

export function roundsPromised(world: World, actor: string, weapon: string): number {
  return roundsIn(unpaidShots(world, actor, weapon).filter((shot) => keepsRounds(shot, world)));
}

/** Whether a shot was left unrolled, and another attack has since taken what it would have fired. */
export function isSuperseded(state: ShotState, world: World): boolean {
  const { plan, objection } = state;
  if (!plan || objection || keepsRounds(state, world)) return false;
  const shooter = characterOf(world.actor(plan.shooter.actor));
  const weapon = shooter && weaponOf(shooter, plan.weapon.id);
  if (!weapon) return false;
  const unpaid = unpaidShots(world, shooter.uuid, weapon.id);
  const own = unpaid.findIndex((shot) => shot.plan === plan);
  const ahead = unpaid.filter(
    (shot, index) => index !== own && ((own >= 0 && index > own) || keepsRounds(shot, world)),
  );
  if (plan.weapon.thrown && weapon.system.ammo.max === 0) return ahead.length > 0;
  return !isLoaded(weapon, roundsIn([state, ...ahead]));
}

/** Two shots can both be rolled before either is called off. The first to be resolved takes the rounds. */
export function lacksRounds(state: ShotState, world: World): boolean {
  const { plan, objection } = state;
  const shooter = plan && characterOf(world.actor(plan.shooter.actor));
  const weapon = shooter && weaponOf(shooter, plan.weapon.id);
  if (!weapon || objection) return false;
  const fired = unpaidShots(world, shooter.uuid, weapon.id).filter(({ stage }) => stage === "resolved");
  if (plan.weapon.thrown && weapon.system.ammo.max === 0) return fired.length > 0;
  return !isLoaded(weapon, roundsIn([state, ...fired]));
}

/**
 * Whether a shot must wait for the others of its Cut. All are rolled before any lands, and the graver land first,
 * which comes to the same as their Wounds landing together, while each card keeps its own undo.
 */
export function waitsForOthers({ plan }: ShotState, world: World): boolean {
  if (!plan?.cut) return false;
  const isGraver = (other: ShotState): boolean =>
    !!other.plan && gravity(other.plan.weapon.severity) > gravity(plan.weapon.severity);
  return shotsAwaited(world, plan.cut).some((other) => other.stage !== "paid" || isGraver(other));
}

/** A fighter whom a Cut's shots shake owes one Morale Check, once they have all landed. */
export function moraleTime(state: ShotState, actor: string, world: World): "now" | "later" | "never" {
  const cut = state.plan?.cut;
  const together = cut ? shotsOfCut(world, cut) : [];
  if (state.stage !== "landed" || (cut && shotsAwaited(world, cut).length > 0)) return "later";
  return together.some(({ aftermath }) => aftermath.checks.some((check) => check.actor === actor)) ? "never" : "now";
}
