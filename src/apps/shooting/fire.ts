import type { Action } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { whoOf, type ShotStart } from "../../rules/shooting/plan";
import { reloadProcedure } from "../../rules/shooting/reload";
import { shotProcedure } from "../../rules/shooting/shot";
import { exchangeKey, launch, rollOwn, startExchange } from "../attack/launch";

export type Shot = Action<typeof shotProcedure>;

/** Starts the exchange that a met shot has become. */
export async function fightOut({ key, whisper, state: { plan } }: Shot): Promise<void> {
  if (!plan) return;
  const shooter = { ...whoOf(plan.shooter), weapon: plan.weapon.id };
  await startExchange([shooter, whoOf(plan.target)], plan.metres, {
    key: exchangeKey(key),
    private: whisper.length > 0,
  });
}

/** Starts a shot and rolls the shooter's dice, and says whether it was accepted. */
export function fire(start: ShotStart): Promise<boolean> {
  return launch(shotProcedure, start, (shot) =>
    shot.state.stage === "met" ? fightOut(shot) : rollOwn(shot, "shooter"),
  );
}

export function reload(who: ActorRef, weapon: string): Promise<boolean> {
  return launch(reloadProcedure, { who, weapon });
}
