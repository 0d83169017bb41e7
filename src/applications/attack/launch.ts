import { startRun, world, type WorkflowRun, type StartOf, type StartOptions } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Entrant } from "../../rules/exchange/events";
import { isRejection, type AnyWorkflow } from "../../engine/workflow/workflow";
import type { DistanceSource } from "../../rules/space/distance-source";
import { measureMetresBetween } from "../../rules/space/tokens";
import { ownsActor, rollRequest, listRollRequests } from "../chat";
import { engage } from "../exchange/engage";
import { waitForRun } from "../api/wait-for-run";
import { isPrivate } from "./dialog";

/** Starts an attack, in the user's roll mode, and says whether it was accepted. `then` gets its card. */
export async function startAttack<P extends AnyWorkflow>(
  workflow: P,
  opening: StartOf<P>,
  then?: (run: WorkflowRun<P>) => unknown,
  options: StartOptions = {},
): Promise<boolean> {
  const outcome = await startRun(workflow, opening, { private: isPrivate(), ...options });
  if (isRejection(outcome)) return false;
  if (then) void waitForRun(outcome.key).then((run) => then(run as WorkflowRun<P>));
  return true;
}

/** Whoever has just started an attack has settled its pool, so they roll with no further click. */
export async function rollOwn(run: WorkflowRun, id: string): Promise<void> {
  const request = listRollRequests(run).find((each) => each.id === id);
  if (request) await rollRequest(run, request);
}

/** The key of the exchange that an attack turns into, so that it starts once, whoever starts it. */
export function getExchangeKey(attack: string): string {
  return `x${attack}`;
}

type Side = ActorRef & Pick<Entrant, "weapon" | "bomb">;

/** Starts an exchange between an attacker and whoever answers them. This user must own one of them. */
export async function startExchangeFromAttack(
  [first, second]: [Side, Side],
  metres: number | null,
  options: StartOptions = {},
  then?: (run: WorkflowRun) => unknown,
): Promise<boolean> {
  const byTable: DistanceSource = metres === null ? { by: "none" } : { by: "table", gap: metres, pairs: {} };
  const ground: DistanceSource =
    measureMetresBetween(world, first.token, second.token) === null ? byTable : { by: "tokens", drifts: [] };
  const fighters = (ownsActor(first.actor) ? [first, second] : [second, first]).map(({ token, ...rest }, side) => ({
    ...rest,
    ...(token && world.token(token) && { token }),
    side,
  }));
  const run = await engage({ fighters, ground }, { private: isPrivate(), ...options });
  if (run) void then?.(run);
  return run !== null;
}
