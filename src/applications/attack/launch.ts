import { world, type WorkflowRun, type StartOptions } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Entrant } from "../../rules/exchange/events";
import type { DistanceSource } from "../../rules/space/distance-source";
import { measureMetresBetween } from "../../rules/space/tokens";
import { isPrivateRollMode, ownsActor } from "../chat";
import { engage } from "../exchange/engage";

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
  const run = await engage({ fighters, ground }, { private: isPrivateRollMode(), ...options });
  if (run) void then?.(run);
  return run !== null;
}
