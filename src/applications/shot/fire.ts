import type { WorkflowRun } from "../../referee";
import type { ShotStart } from "../../rules/shot/plan";
import { toActorRef, type ActorRef } from "../../rules/targeting/actor-ref";
import { reloadWorkflow } from "../../rules/shot/reload";
import { shotWorkflow } from "../../rules/shot/workflow";
import { getExchangeKey } from "../../rules/exchange/linked-runs";
import { startExchangeFromAttack } from "../attack/launch";
import { getBlindOption, postRun, rollPending } from "../chat";

export type ShotRun = WorkflowRun<typeof shotWorkflow>;

/** Starts the exchange that a met shot has become. */
export async function startExchangeFromShot({ key, whisper, state: { plan } }: ShotRun): Promise<void> {
  if (!plan) return;
  const shooter = { ...toActorRef(plan.shooter), weapon: plan.weapon.id };
  await startExchangeFromAttack([shooter, toActorRef(plan.target)], plan.metres, {
    key: getExchangeKey(key),
    private: whisper.length > 0,
  });
}

/** Starts a shot and rolls the shooter's dice, and says whether it was accepted. */
export function fire(start: ShotStart): Promise<boolean> {
  return postRun(
    shotWorkflow,
    { ...start, ...getBlindOption() },
    {
      onPosted: (shot) =>
        shot.state.stage === "met" ? startExchangeFromShot(shot) : rollPending(shot, { id: "shooter" }),
    },
  );
}

export function reload(who: ActorRef, weapon: string): Promise<boolean> {
  return postRun(reloadWorkflow, { who, weapon });
}
