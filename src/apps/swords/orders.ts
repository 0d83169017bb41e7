import { actorAt } from "../../documents/views";
import { act, actionOf, world, type Action } from "../../referee";
import { blowProcedure } from "../../rules/blows/blow";
import { exchange } from "../../rules/exchange/exchange";
import { isRefusal } from "../../rules/procedure/procedure";
import { shotProcedure } from "../../rules/shooting/shot";
import { lastDeed, repeatOf, type Order } from "../../rules/swords/orders";
import type { swordProcedure } from "../../rules/swords/sword";
import { warn } from "../../text";
import { useWeapon } from "../actions";
import { isPrivate } from "../attack/dialog";
import { launch, rollOwn } from "../attack/launch";
import { wantedRolls } from "../cards";
import { engage } from "../exchange/engage";
import { fightOut, fire, reload } from "../shooting/fire";

export type SwordAction = Action<typeof swordProcedure>;

function carryOut(sword: SwordAction, order: Order): Promise<unknown> {
  switch (order.type) {
    case "shot":
      return fire(order.start);
    case "reload":
      return reload(order.start.who, order.start.weapon);
    case "exchange":
      return engage(order.start, { private: isPrivate() });
    case "declare":
      return act(sword, order.intent);
    case "join": {
      const joined = actionOf(order.key, exchange);
      return joined ? act(joined, { type: "join", entrant: order.entrant }) : Promise.resolve();
    }
  }
}

function requestOf(action: Action, actor: string): string {
  return wantedRolls(action).find((request) => request.actor === actor)?.id ?? "";
}

export async function repeat(sword: SwordAction, actor: string): Promise<void> {
  const deed = lastDeed(sword.state, actor);
  const order = deed && repeatOf(sword.state, deed, world);
  if (!order) return;
  if (isRefusal(order)) return warn(order);
  if (order.type === "blow")
    return void (await launch(blowProcedure, order.start, (blow) => rollOwn(blow, "attacker")));
  if (order.type === "blast") {
    const bomber = actorAt(actor);
    return void (bomber && (await useWeapon(bomber, order.weapon, { skipDialog: false })));
  }
  if (order.type !== "exchange") return void (await carryOut(sword, order));
  // Both sides of an exchange may ask for it again at once. They name the same key, and get one exchange.
  const key = `${deed.key?.slice(0, 40)}r${world.actions(exchange.kind).length}`;
  const action = await engage(order.start, { key, private: isPrivate() });
  if (action) void rollOwn(action, requestOf(action, actor));
}

/** Every goon who has yet to act does what the tracker said they would, and takes its suggestions for this Cut. */
export async function looseGoons(sword: SwordAction): Promise<void> {
  const earlier = new Set(world.actions(shotProcedure.kind).map(({ key }) => key));
  if (await act(sword, { type: "loose", private: isPrivate() })) return;
  // A goon with the Technick for it turns a shot at them into an exchange.
  const shots = world.actions(shotProcedure.kind).flatMap(({ key }) => actionOf(key, shotProcedure) ?? []);
  await Promise.all(shots.filter(({ key, state }) => !earlier.has(key) && state.stage === "met").map(fightOut));
}
