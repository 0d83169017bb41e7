import type { BatchOrder } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { listCombatants } from "./cut";
import { listGoonIntentions, buildOrders, type Order } from "./orders";
import type { Sword } from "./state";

function starterOf(order: Extract<Order, { start: unknown }>): string | undefined {
  if (order.type === "exchange") return order.start.fighters[0]?.actor;
  return order.type === "shot" ? order.start.shooter.actor : order.start.who.actor;
}

/** What Goons act starts and joins. */
export function batchFor(sword: Sword, world: GameSnapshot, isPrivate: boolean): BatchOrder[] {
  const roster = listCombatants(world, sword);
  const starts: BatchOrder[] = [];
  const joins = new Map<string, unknown[]>();
  for (const order of buildOrders(sword, listGoonIntentions(sword, world), world)) {
    if (order.type === "join") {
      joins.set(order.key, [...(joins.get(order.key) ?? []), { type: "join", entrant: order.entrant }]);
    } else if (order.type !== "declare") {
      const id = String(roster.findIndex(({ actor }) => actor === starterOf(order)));
      starts.push({ kind: order.type, id, start: order.start, private: isPrivate });
    }
  }
  return [...starts, ...[...joins].map(([key, commands]) => ({ key, commands }))];
}
