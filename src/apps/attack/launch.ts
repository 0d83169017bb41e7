import { start, world, type Action, type StartOf, type StartOptions } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Entrant } from "../../rules/exchange/events";
import { isRefusal, type AnyProcedure } from "../../rules/procedure/procedure";
import type { Ground } from "../../rules/space/ground";
import { metresBetween } from "../../rules/space/tokens";
import { ownsActor, rollRequest, wantedRolls } from "../cards";
import { engage } from "../exchange/engage";
import { arrival } from "../shared/arrival";
import { isPrivate } from "./dialog";

/** Starts an attack, in the user's roll mode, and says whether it was accepted. `then` gets its card. */
export async function launch<P extends AnyProcedure>(
  procedure: P,
  opening: StartOf<P>,
  then?: (action: Action<P>) => unknown,
  options: StartOptions = {},
): Promise<boolean> {
  const outcome = await start(procedure, opening, { private: isPrivate(), ...options });
  if (isRefusal(outcome)) return false;
  if (then) void arrival(outcome.key).then((action) => then(action as Action<P>));
  return true;
}

/** Whoever has just started an attack has settled its pool, so they roll with no further click. */
export async function rollOwn(action: Action, id: string): Promise<void> {
  const request = wantedRolls(action).find((each) => each.id === id);
  if (request) await rollRequest(action, request);
}

/** The key of the exchange that an attack turns into, so that it starts once, whoever starts it. */
export function exchangeKey(attack: string): string {
  return `x${attack}`;
}

type Side = ActorRef & Pick<Entrant, "weapon" | "bomb">;

/** Starts an exchange between an attacker and whoever answers them. This user must own one of them. */
export async function startExchange(
  [first, second]: [Side, Side],
  metres: number | null,
  options: StartOptions = {},
  then?: (action: Action) => unknown,
): Promise<boolean> {
  const byTable: Ground = metres === null ? { by: "none" } : { by: "table", gap: metres, pairs: {} };
  const ground: Ground =
    metresBetween(world, first.token, second.token) === null ? byTable : { by: "tokens", drifts: [] };
  const fighters = (ownsActor(first.actor) ? [first, second] : [second, first]).map(({ token, ...rest }, side) => ({
    ...rest,
    ...(token && world.token(token) && { token }),
    side,
  }));
  const action = await engage({ fighters, ground }, { private: isPrivate(), ...options });
  if (action) void then?.(action);
  return action !== null;
}
