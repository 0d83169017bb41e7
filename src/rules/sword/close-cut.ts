/** The GM closes a Cut, its exchanges and shots land, and then its approaches are run and its time passes. */
import { compact } from "es-toolkit";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { BatchOrder, WorkflowContext } from "../../engine/workflow/workflow";
import { isAbandoned, listExchanges } from "../exchange/interruptions";
import { isExchangeOver, type Exchange } from "../exchange/state";
import type { WoundedEvent } from "../morale/state";
import { passTime } from "../rest/clock";
import { listAwaitedShots, listShotsInCut } from "../shot/cut";
import type { ReactionCommand } from "../reactions/state";
import { listShotHits } from "../shot/reactions";
import { landApproaches } from "./approach";
import { landCutEndArts, landSheathing } from "./arts";
import { getCutRef } from "../sword-state/queries";
import { recordNewRuns } from "./record-declarations";
import { getCurrentCut, type Sword, type SwordEvent } from "../sword-state/state";

export function closeCut(sword: Sword, world: GameSnapshot): SwordEvent[] {
  return [...recordNewRuns(sword, world), { type: "closed" }];
}

export function countUnresolvedShots(sword: Sword, world: GameSnapshot): number {
  return listAwaitedShots(world, getCutRef(sword)).length;
}

export function countUnrolledShots(sword: Sword, world: GameSnapshot): number {
  return listAwaitedShots(world, getCutRef(sword)).filter(({ stage }) => stage === "rolling").length;
}

/** Going on anyway lets pass every art that is offered for a hit of this Cut, or one question would hold them all up. */
export function buildDeclineOrders(sword: Sword, world: GameSnapshot): BatchOrder[] {
  return listShotsInCut(world, getCutRef(sword)).flatMap((shot) => {
    const { key } = shot.arts;
    const asked = listShotHits(shot).flatMap(({ attacker, victim }) => compact([attacker, victim]));
    const commands = asked.map(({ actor }): ReactionCommand => ({ type: "declineArts", actor }));
    return key ? { key, commands } : [];
  });
}

export function listUnfinishedExchanges(sword: Sword, world: GameSnapshot): Exchange[] {
  const keys = new Set(getCurrentCut(sword).deeds.map(({ key }) => key));
  return listExchanges(world).filter(
    (each) => keys.has(each.key) && !isExchangeOver(each) && !isAbandoned(each, world),
  );
}

/** The next Cut waits for this one's exchanges and shots, or those whom they kill would get one more action. */
export function isCutReadyToLand(sword: Sword, world: GameSnapshot): boolean {
  const isDone =
    sword.stage === "hurried" || (sword.stage === "closing" && listUnfinishedExchanges(sword, world).length === 0);
  return isDone && countUnresolvedShots(sword, world) === 0;
}

export function landCut(sword: Sword, batch: UpdateBatch, { die }: WorkflowContext): (SwordEvent | WoundedEvent)[] {
  if (sword.stage === "sheathed") return landSheathing(sword, batch);
  const blocked = landApproaches(sword, batch);
  const arts = landCutEndArts(sword, batch, die);
  passTime(batch, sword.seconds);
  return [...blocked, ...arts, { type: "passed" }];
}
