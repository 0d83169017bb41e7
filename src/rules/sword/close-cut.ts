/** The GM closes a Cut, its shots land, and then its approaches are run and its time passes. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { passTime } from "../rest/clock";
import { shotsAwaited } from "../shot/cut";
import { landApproaches } from "./approach";
import { getCutRef } from "../sword-state/queries";
import { recordNewRuns } from "./record-declarations";
import type { Sword, SwordEvent } from "../sword-state/state";

export function closeCut(sword: Sword, world: GameSnapshot): SwordEvent[] {
  return [...recordNewRuns(sword, world), { type: "closed" }];
}

export function countUnresolvedShots(sword: Sword, world: GameSnapshot): number {
  return shotsAwaited(world, getCutRef(sword)).length;
}

/** The next Cut waits for this one's shots, or those whom they kill would get one more action. */
export function isCutReadyToLand(sword: Sword, world: GameSnapshot): boolean {
  const isClosed = sword.stage === "closing" || sword.stage === "hurried";
  return isClosed && countUnresolvedShots(sword, world) === 0;
}

export function landCut(sword: Sword, batch: UpdateBatch): SwordEvent[] {
  landApproaches(sword, batch);
  passTime(batch, sword.seconds);
  return [{ type: "passed" }];
}
