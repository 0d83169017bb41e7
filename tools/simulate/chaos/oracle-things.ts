/** Things and coins add up: whatever was handed over, grabbed or undone, none is made and none is lost. */
import { isDeepStrictEqual as same } from "node:util";
import type { WorldData } from "../../../src/engine/workflow/memory-world";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";

function countThings({ actors }: WorldData): Record<string, number> {
  const counts: Record<string, number> = { coins: 0, tea: 0, sword: 0 };
  const add = (name: string, amount: number): number => (counts[name] = (counts[name] ?? 0) + amount);
  for (const { system, items } of actors) {
    add("coins", (system as { purse: number }).purse);
    for (const item of items) add(item.name, (item.system as { quantity?: number }).quantity ?? 1);
  }
  return counts;
}

function usedUp(card: CardHistory): boolean {
  const events = eventsOf(card) as { facts?: unknown[] }[];
  return (
    card.kind === "useGear" &&
    card.deleted !== "byReferee" &&
    !isVoid(card) &&
    events.some(({ facts }) => facts?.length)
  );
}

export function checkThings(network: Network, cards: readonly CardHistory[]): string[] {
  // Whoever edits a sheet or deletes a document may make or destroy what they like.
  const isTampered = network.journal.some(({ type }) => type === "edit" || type === "deleteDocument");
  if (isTampered || !cards.some(({ kind }) => kind === "handOver")) return [];
  network.count("worlds whose things were counted");
  const [first, last] = [countThings(network.initial), countThings(network.world.data)];
  const expected = { ...first, tea: (first.tea ?? 0) - cards.filter(usedUp).length };
  return same(expected, last) ? [] : [`Things do not add up: ${JSON.stringify({ expected, last })}`];
}
