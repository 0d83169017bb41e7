import * as v from "valibot";
import type { WithAftermath } from "../aftermath/with-aftermath";
import { gravity } from "../body/track";
import type { World } from "../procedure/world";
import { Id, integer } from "../schemas";
import { swordsOf } from "../swords/cut";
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

export function roundsPromised(world: World, actor: string, weapon: string): number {
  return shots(world)
    .filter((shot) => isUnderWay(shot) && shot.stage !== "paid")
    .flatMap(({ plan }) =>
      plan?.shooter.actor === actor && plan.weapon.id === weapon ? [Math.max(1, plan.burst)] : [],
    )
    .reduce((sum, rounds) => sum + rounds, 0);
}

/**
 * Whether a shot must wait for the others of its Cut. All are rolled before any lands, and the graver land first,
 * which comes to the same as their Wounds landing together, while each card keeps its own undo.
 */
export function waitsForOthers({ plan }: ShotState, world: World): boolean {
  if (!plan?.cut) return false;
  const isGraver = (other: ShotState): boolean =>
    !!other.plan && gravity(other.plan.weapon.severity) > gravity(plan.weapon.severity);
  return shotsOfCut(world, plan.cut).some((other) => isUnderWay(other) && (other.stage !== "paid" || isGraver(other)));
}

/** A fighter whom a Cut's shots shake owes one Morale Check, once they have all landed. */
export function moraleTime(state: ShotState, actor: string, world: World): "now" | "later" | "never" {
  const together = state.plan?.cut ? shotsOfCut(world, state.plan.cut) : [];
  if (state.stage !== "landed" || together.some(isUnderWay)) return "later";
  return together.some(({ aftermath }) => aftermath.checks.some((check) => check.actor === actor)) ? "never" : "now";
}
