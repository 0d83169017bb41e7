import { getRun, world, type WorkflowRun } from "../../referee";
import { listSwords } from "../../rules/sword-state/queries";
import { swordWorkflow } from "../../rules/sword/workflow";

export type SwordRun = WorkflowRun<typeof swordWorkflow>;

/** The Combat's latest Sword, over or not. */
export function findLatestSword({ uuid }: { uuid: string }): SwordRun | null {
  const key = listSwords(world).findLast(({ combat }) => combat === uuid)?.key;
  return key ? getRun(key, swordWorkflow) : null;
}
