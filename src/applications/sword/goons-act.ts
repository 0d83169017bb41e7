import { groupBy } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { describeRejection, warn } from "../../foundry/text";
import { getRun, sendCommand, world } from "../../referee";
import { shotWorkflow } from "../../rules/shot/workflow";
import { listIdleGoons } from "../../rules/sword/goons-act";
import { swordWorkflow } from "../../rules/sword/workflow";
import { isPrivateRollMode } from "../runs/start";
import { joinNames } from "../chat";
import { startExchangeFromShot } from "../shot/fire";
import type { SwordRun } from "./runs";

/** The referee skips an order that the rules reject and carries out the rest, so the GM is told who is left. */
function reportIdleGoons({ key, phase }: SwordRun): void {
  const sword = getRun(key, swordWorkflow);
  if (sword?.phase !== phase) return;
  const byReason = groupBy(listIdleGoons(sword.state, world), ({ rejection }) => describeRejection(rejection));
  for (const [reason, idle] of Object.entries(byReason)) {
    const names = joinNames(idle.map(({ goon }) => goon.name));
    warn(reject("sword.goonsIdle", { names, reason }));
  }
}

/** Every goon who has yet to act does what the tracker said they would, and takes its suggestions for this Cut. */
export async function makeGoonsAct(sword: SwordRun): Promise<void> {
  const earlier = new Set(world.actions(shotWorkflow.kind).map(({ key }) => key));
  const rejection = await sendCommand(sword, { type: "loose", private: isPrivateRollMode() });
  if (rejection) return;
  // A target with the Technick for it turns a shot at them into an exchange.
  const shots = world.actions(shotWorkflow.kind).flatMap(({ key }) => getRun(key, shotWorkflow) ?? []);
  const met = shots.filter(({ key, state }) => !earlier.has(key) && state.stage === "met");
  await Promise.all(met.map(startExchangeFromShot));
  reportIdleGoons(sword);
}
