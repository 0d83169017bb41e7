import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { Thing } from "../character/things";
import { HOLD_REACH } from "../space/distance-source";
import { findObstructionBetween } from "../space/obstruction";
import { measureMetresBetween } from "../space/tokens";
import type { ActorRef } from "../targeting/actor-ref";

/** Why a fighter cannot lay a hand on a thing of `owner`'s. A thrown weapon lies by its target. */
export function validateThingReach(
  world: GameSnapshot,
  taker: ActorRef,
  owner: ActorRef,
  thing: Thing,
): Rejection | null {
  const { lost, thrownAt } = thing.system;
  const beside = lost && thrownAt ? { ...owner, token: thrownAt } : owner;
  return beside.token === taker.token ? null : validateHandReach(world, taker, beside);
}

/** Why one cannot lay a hand on the other. Two who are not on one map are as near as the fiction says. */
export function validateHandReach(world: GameSnapshot, a: ActorRef, b: ActorRef): Rejection | null {
  const isFar = (measureMetresBetween(world, a.token, b.token) ?? 0) > HOLD_REACH;
  const isBlocked = isFar || findObstructionBetween(world, a.token, b.token, { reach: HOLD_REACH });
  return isBlocked ? reject("things.outOfReach") : null;
}
