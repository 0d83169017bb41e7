/**
 * Each consequence landed exactly once if, for every stored value, the recorded changes and the users' edits can be put
 * in one order, true to when each was under way, in which every change starts from the value that the last one left,
 * and the last leaves what is there now. A lost write, a doubled one or an overwritten edit breaks that chain.
 */
import { isDeepStrictEqual as same } from "node:util";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import type { CardHistory } from "./history";
import type { Network } from "./network";
import { getItemPath, getItemUuid, parseItemPath } from "../../../src/engine/workflow/item-changes";

interface Step {
  /** A plan whose card was deleted before it ended may or may not have been written. */
  kind: "landed" | "conflict" | "cancelled" | "edit";
  before?: unknown;
  after: unknown;
  from: number;
  to: number;
}

function stepsByValue(network: Network, cards: readonly CardHistory[]): Map<string, Step[]> {
  const steps = new Map<string, Step[]>();
  const add = (uuid: string, path: string, step: Step): void =>
    void steps.set(`${uuid} ${path}`, [...(steps.get(`${uuid} ${path}`) ?? []), step]);
  for (const { chain } of cards) {
    for (const { entry, time: from } of chain) {
      const end = chain.find((each) => each.time > from && each.entry.l);
      entry.c?.forEach(([uuid, path, before, after], index) => {
        const kind = !end ? "cancelled" : end.entry.l?.includes(index) ? "conflict" : "landed";
        add(uuid, path, { kind, before, after, from, to: end?.time ?? Infinity });
      });
    }
  }
  network.journal.forEach((operation, time) => {
    if (operation.type === "edit") {
      add(operation.uuid, operation.path, { kind: "edit", after: operation.value, from: time, to: time });
    }
    if (operation.type === "deleteDocument") {
      const [actor = "", id] = operation.uuid.split(".Item.");
      if (id) add(actor, getItemPath(id), { kind: "edit", after: null, from: time, to: time });
    }
    // A value that no plan names must end as it began.
    if (operation.type !== "write") return;
    for (const path of Object.keys(operation.values)) {
      if (!steps.has(`${operation.uuid} ${path}`)) steps.set(`${operation.uuid} ${path}`, []);
    }
  });
  return steps;
}

function canBeOrdered(steps: readonly Step[], value: unknown, typed: boolean, final: unknown): boolean {
  if (steps.every(({ kind }) => kind === "cancelled") && same(value, final)) return true;
  const deadline = Math.min(...steps.map(({ to }) => to));
  return steps.some((step) => {
    if (step.from > deadline) return false;
    const rest = steps.filter((other) => other !== step);
    if (step.kind === "edit") return canBeOrdered(rest, step.after, true, final);
    // A user who types the old value back, across a second referee's write of the plan, has the last word too.
    if (step.kind === "conflict")
      return (typed || !same(value, step.before)) && canBeOrdered(rest, value, typed, final);
    if (same(value, step.before)) return canBeOrdered(rest, step.after, false, final);
    // A user who has typed in the result has done the referee's work.
    return typed && same(value, step.after) && canBeOrdered(rest, value, typed, final);
  });
}

export function checkValues(network: Network, cards: readonly CardHistory[]): string[] {
  const [first, last] = [new MemoryWorld(network.initial), new MemoryWorld(network.world.data)];
  const all = [...stepsByValue(network, cards)];
  // An item that came or went brings its values with it. `oracle-things.ts` counts those.
  const moved = all.flatMap(([name]) => {
    const [uuid = "", path = ""] = name.split(" ");
    const id = parseItemPath(path);
    return id ? getItemUuid(uuid, id) : [];
  });
  return all.flatMap(([name, recorded]) => {
    const [uuid = "", path = ""] = name.split(" ");
    const read = (value: unknown): unknown => (parseItemPath(path) && value ? "an item" : value);
    const steps = recorded.map((step) => ({ ...step, before: read(step.before), after: read(step.after) }));
    const [initial, final] = [read(first.stored(uuid, path)), read(last.stored(uuid, path))];
    if (final === undefined || moved.includes(uuid) || canBeOrdered(steps, initial, false, final)) return [];
    return [`${name} did not take each change exactly once: ${JSON.stringify({ initial, steps, final })}`];
  });
}
