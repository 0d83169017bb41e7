import { sumBy } from "es-toolkit";
import { listRunStates, type RunKind } from "../../engine/workflow/runs";
import * as v from "valibot";
import type { WithMorale } from "../morale-checks/add-morale-checks";
import { getSeverityIndex } from "../body/track";
import { toCharacter } from "../character/character";
import { isLoaded, findWeapon } from "../character/weapons";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { IdSchema, integerSchema } from "../schemas";
import { awaitsRolls, listSwords } from "../sword-state/queries";
import type { CutSnapshot } from "../sword-state/cut-snapshot";
import type { ShotState } from "./state";

export const SHOT: RunKind<WithMorale<ShotState>> = "shot";

/** One Cut of a Sword: the key of the Sword's action, and the Cut's number. */
export const CutSchema = v.strictObject({ sword: IdSchema, number: integerSchema(0, 9999) });
export type Cut = v.InferOutput<typeof CutSchema>;

function listShots(world: GameSnapshot): WithMorale<ShotState>[] {
  return listRunStates(world, SHOT);
}

export function listShotsInCut(world: GameSnapshot, { sword, number }: Cut): WithMorale<ShotState>[] {
  return listShots(world).filter(({ plan }) => plan?.cut?.sword === sword && plan.cut.number === number);
}

/** Undefined outside a Cut, and for a fighter who came into it late. */
export function findCutSnapshot(world: GameSnapshot, cut: Cut | null, actor: string): CutSnapshot | undefined {
  const played = cut && listSwords(world).find(({ key }) => key === cut.sword)?.played[cut.number - 1];
  return played?.outsets?.find((outset) => outset.actor === actor);
}

/** A shot that is going ahead and has not landed. One that waits for the GM's approval holds up nobody. */
export function isUnderWay({ leave, stage }: ShotState): boolean {
  return leave === "given" && stage !== "met" && stage !== "landed";
}

/** The shots that a Cut waits for. One that it has gone on without lands by itself, if it is ever rolled. */
export function listAwaitedShots(world: GameSnapshot, cut: Cut): ShotState[] {
  const waits = awaitsRolls(world, cut);
  return listShotsInCut(world, cut).filter((shot) => isUnderWay(shot) && (waits || shot.stage !== "rolling"));
}

function listUnpaidShots(world: GameSnapshot, actor: string, weapon: string): ShotState[] {
  return listShots(world).filter(
    (shot) =>
      isUnderWay(shot) && shot.stage !== "paid" && shot.plan?.shooter.actor === actor && shot.plan.weapon.id === weapon,
  );
}

/** A shot has first call on its rounds from the shooter's roll until its Cut goes on without it. */
function keepsRounds({ plan, rolls, stage }: ShotState, world: GameSnapshot): boolean {
  return stage !== "rolling" || (!!rolls.shooter && (!plan?.cut || awaitsRolls(world, plan.cut)));
}

function sumRounds(fired: readonly ShotState[]): number {
  return sumBy(fired, ({ plan }) => Math.max(1, plan?.burst ?? 0));
}

export function countPromisedRounds(world: GameSnapshot, actor: string, weapon: string): number {
  return sumRounds(listUnpaidShots(world, actor, weapon).filter((shot) => keepsRounds(shot, world)));
}

/** Whether a shot was left unrolled, and another attack has since taken what it would have fired. */
export function isSuperseded(state: ShotState, world: GameSnapshot): boolean {
  const { plan, objection } = state;
  if (!plan || objection || keepsRounds(state, world)) return false;
  const shooter = toCharacter(world.actor(plan.shooter.actor));
  const weapon = shooter && findWeapon(shooter, plan.weapon.id);
  if (!weapon) return false;
  const unpaid = listUnpaidShots(world, shooter.uuid, weapon.id);
  const own = unpaid.findIndex((shot) => shot.plan === plan);
  const ahead = unpaid.filter(
    (shot, index) => index !== own && ((own >= 0 && index > own) || keepsRounds(shot, world)),
  );
  if (plan.weapon.thrown && weapon.system.ammo.max === 0) return ahead.length > 0;
  return !isLoaded(weapon, sumRounds([state, ...ahead]));
}

/** Two shots can both be rolled before either is called off. The first to be resolved takes the rounds. */
export function lacksRounds(state: ShotState, world: GameSnapshot): boolean {
  const { plan, objection } = state;
  const shooter = plan && toCharacter(world.actor(plan.shooter.actor));
  const weapon = shooter && findWeapon(shooter, plan.weapon.id);
  if (!weapon || objection) return false;
  const fired = listUnpaidShots(world, shooter.uuid, weapon.id).filter(({ stage }) => stage === "resolved");
  if (plan.weapon.thrown && weapon.system.ammo.max === 0) return fired.length > 0;
  return !isLoaded(weapon, sumRounds([state, ...fired]));
}

/**
 * Whether a shot must wait for the others of its Cut. All are rolled before any lands, and the graver land first,
 * which comes to the same as their Wounds landing together, while each card keeps its own undo.
 */
export function waitsForOthers({ plan }: ShotState, world: GameSnapshot): boolean {
  if (!plan?.cut) return false;
  const isGraver = (other: ShotState): boolean =>
    !!other.plan && getSeverityIndex(other.plan.weapon.severity) > getSeverityIndex(plan.weapon.severity);
  return listAwaitedShots(world, plan.cut).some((other) => other.stage !== "paid" || isGraver(other));
}

/** A fighter whom a Cut's shots shake owes one Morale Check, once they have all landed. */
export function getMoraleTiming(state: ShotState, actor: string, world: GameSnapshot): "now" | "later" | "never" {
  const cut = state.plan?.cut;
  const together = cut ? listShotsInCut(world, cut) : [];
  // An art can shake someone though the shot is then met or called off.
  if (isUnderWay(state) || state.leave === "asked" || (cut && listAwaitedShots(world, cut).length > 0)) return "later";
  return together.some(({ aftermath }) => aftermath.checks.some((check) => check.actor === actor)) ? "never" : "now";
}
