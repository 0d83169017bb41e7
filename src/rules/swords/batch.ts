import type { BatchOrder } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { combatantsOf } from "./cut";
import { intentionsOf, ordersFor, type Order } from "./orders";
import type { Sword } from "./state";

function starterOf(order: Extract<Order, { start: unknown }>): string | undefined {
  if (order.type === "exchange") return order.start.fighters[0]?.actor;
  return order.type === "shot" ? order.start.shooter.actor : order.start.who.actor;
}

/** What Goons act starts and joins. */
export function batchFor(sword: Sword, world: World, isPrivate: boolean): BatchOrder[] {
  const roster = combatantsOf(world, sword);
  const starts: BatchOrder[] = [];
  const joins = new Map<string, unknown[]>();
  for (const order of ordersFor(sword, intentionsOf(sword, world), world)) {
    if (order.type === "join") {
      joins.set(order.key, [...(joins.get(order.key) ?? []), { type: "join", entrant: order.entrant }]);
    } else if (order.type !== "declare") {
      const id = String(roster.findIndex(({ actor }) => actor === starterOf(order)));
      starts.push({ kind: order.type, id, start: order.start, private: isPrivate });
    }
  }
  return [...starts, ...[...joins].map(([key, intents]) => ({ key, intents }))];
}
