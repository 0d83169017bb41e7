/** Things and coins add up: whatever was handed over, grabbed or undone, none is made and none is lost. */
import { isDeepStrictEqual as same } from "node:util";
import type { WorldData } from "../../../src/engine/workflow/memory-world";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { applied } from "./server";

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

/** Whether a person had the last word on half of a move: by an edit in the midst of it, or in a conflict. */
function wasDisputed({ chain }: CardHistory, edits: readonly number[]): boolean {
  return chain.some(({ entry, time }) => {
    const end = chain.find((later) => later.time > time && later.entry.l)?.time ?? Infinity;
    const wasEdited = entry.c?.length && edits.some((edit) => time < edit && edit < end);
    return wasEdited || entry.l?.length || entry.x?.length;
  });
}

/** Whether a person put an item back by hand, so that the undo of its card then found it already there. */
function wasUndoneByHandFirst({ journal }: Network, card: CardHistory): boolean {
  if (!isVoid(card)) return false;
  const removals = card.chain.flatMap(({ entry }) => (entry.u === undefined ? (entry.c ?? []) : []));
  return removals.some(
    ([uuid, path, , after]) =>
      after === null && journal.some((each) => each.type === "edit" && each.uuid === uuid && each.path === path),
  );
}

export function checkThings(network: Network, cards: readonly CardHistory[]): string[] {
  if (!cards.some(({ kind }) => kind === "handOver")) return [];
  const expected = countThings(network.initial);
  expected.tea = (expected.tea ?? 0) - cards.filter(usedUp).length;
  const edits: number[] = [];
  let world = { ...network.world, data: network.initial };
  for (const [time, operation] of network.journal.entries()) {
    const isByHand = operation.type === "edit" || operation.type === "deleteDocument";
    if (!isByHand && operation.type !== "write") continue;
    const before = countThings(world.data);
    world = applied(world, operation) ?? world;
    if (!isByHand) continue;
    // Whoever edits a sheet or deletes a document may make or destroy what they like.
    edits.push(time);
    for (const [name, count] of Object.entries(countThings(world.data))) {
      expected[name] = (expected[name] ?? 0) + count - (before[name] ?? 0);
    }
  }
  if (cards.some((card) => wasDisputed(card, edits) || wasUndoneByHandFirst(network, card))) return [];
  network.count("worlds whose things were counted");
  const last = countThings(network.world.data);
  return same(expected, last) ? [] : [`Things do not add up: ${JSON.stringify({ expected, last })}`];
}
