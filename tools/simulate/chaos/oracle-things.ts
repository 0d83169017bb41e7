/** Things and coins add up: whatever was handed over, grabbed or undone, none is made and none is lost. */
import { pickBy } from "es-toolkit";
import type { StoredEntry } from "../../../src/engine/referee/log";
import { getItemUuid, parseItemPath, type ItemSource } from "../../../src/engine/workflow/item-changes";
import type { WorldData } from "../../../src/engine/workflow/memory-world";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { applied, type Operation } from "./server";

type StoredChange = NonNullable<StoredEntry["c"]>[number];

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

/**
 * The changes that a landing never wrote because a person had just deleted their document, or typed in their
 * result. The other half of such a move stands, as if the person had come a moment later.
 */
function listChangesCutShort({ journal }: Network, { chain }: CardHistory): StoredChange[] {
  return chain.flatMap(({ entry, time }) => {
    const end = chain.find((later) => later.time > time && later.entry.l)?.time;
    return (entry.c ?? []).filter(([uuid, path, , after]) => {
      const id = parseItemPath(path);
      const target = id ? getItemUuid(uuid, id) : uuid;
      const deletedAt = journal
        .slice(0, end)
        .findLastIndex((each) => each.type === "deleteDocument" && `${target}.`.startsWith(`${each.uuid}.`));
      const isWritten = journal
        .slice(time, end)
        .some((each) => each.type === "write" && each.uuid === uuid && path in each.values);
      const wasTyped = journal
        .slice(0, end)
        .some((each) => each.type === "edit" && each.uuid === uuid && each.path === path && each.value === after);
      return (deletedAt >= 0 || wasTyped) && !isWritten;
    });
  });
}

/** What a change adds to the count of one name. Only tea is stacked. */
function measureChange([, path, before, after]: StoredChange): [string, number] {
  if (path === "system.purse") return ["coins", Number(after) - Number(before)];
  if (path === "system.quantity") return ["tea", Number(after) - Number(before)];
  if (!parseItemPath(path)) return ["coins", 0];
  const { name, system } = (after ?? before) as ItemSource<{ quantity?: number }>;
  return [name, (system.quantity ?? 1) * (after ? 1 : -1)];
}

/** A plan's first write of each value. Late writes and their repairs come to nothing, so no edit is measured by them. */
function dropRepeats(write: Operation & { type: "write" }, seen: Set<string>): Operation {
  const values = pickBy(write.values, (_, path) => {
    const prefix = `${path.replaceAll(".", ":")}@`;
    const [, receipt = "[]"] = Object.entries(write.receipts.set).find(([name]) => name.startsWith(prefix)) ?? [];
    const [, , plan] = JSON.parse(receipt) as [string, unknown, string?];
    const name = `${plan} ${write.uuid} ${path}`;
    return !!plan && !seen.has(name) && !!seen.add(name);
  });
  return { ...write, values };
}

export function checkThings(network: Network, cards: readonly CardHistory[]): string[] {
  if (!cards.some(({ kind }) => kind === "handOver")) return [];
  const expected = countThings(network.initial);
  expected.tea = (expected.tea ?? 0) - cards.filter(usedUp).length;
  const edits: number[] = [];
  const written = new Set<string>();
  let world = { ...network.world, data: network.initial };
  for (const [time, operation] of network.journal.entries()) {
    const isByHand = operation.type === "edit" || operation.type === "deleteDocument";
    if (!isByHand && operation.type !== "write") continue;
    const before = countThings(world.data);
    world = applied(world, operation.type === "write" ? dropRepeats(operation, written) : operation) ?? world;
    if (!isByHand) continue;
    // Whoever edits a sheet or deletes a document may make or destroy what they like.
    edits.push(time);
    const after = countThings(world.data);
    for (const name of Object.keys({ ...before, ...after })) {
      expected[name] = (expected[name] ?? 0) + (after[name] ?? 0) - (before[name] ?? 0);
    }
  }
  if (cards.some((card) => wasDisputed(card, edits) || wasUndoneByHandFirst(network, card))) return [];
  for (const [name, amount] of cards.flatMap((card) => listChangesCutShort(network, card)).map(measureChange)) {
    expected[name] = (expected[name] ?? 0) - amount;
  }
  network.count("worlds whose things were counted");
  const last = countThings(network.world.data);
  const isRight = Object.keys({ ...expected, ...last }).every((name) => (expected[name] ?? 0) === (last[name] ?? 0));
  return isRight ? [] : [`Things do not add up: ${JSON.stringify({ expected, last })}`];
}
