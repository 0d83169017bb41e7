/** Undo for items and coins, which must never be in two places at once. */
import { groupBy, isEqual, pickBy } from "es-toolkit";
import { getItemUuid, parseItemPath, type ItemSource } from "../../engine/workflow/item-changes";
import { withPath } from "../../engine/workflow/paths";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Change } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";

type Source = ItemSource<Record<string, unknown>>;

const COUNTED = ["system.purse", "system.quantity"];
/** These say how one owner carries an item, and mean nothing to the next. */
const CARRYING = ["readied", "lost", "hand", "offHand", "worn"];

/** One change for each value, from what the run found to what it left. */
function listNetChanges(made: readonly Change[]): Change[] {
  return Object.values(groupBy(made, ({ uuid, path }) => `${uuid} ${path}`))
    .flatMap((chain) => chain.slice(0, 1).map((first) => ({ ...first, after: chain.at(-1)?.after })))
    .filter(({ before, after }) => !isEqual(before, after));
}

function isStillThere({ uuid, path, before, after }: Change, world: GameSnapshot): boolean {
  const live = world.stored(uuid, path);
  if (COUNTED.includes(path)) return live !== undefined && Number(live) >= Number(after) - Number(before);
  if (!parseItemPath(path)) return true;
  if (after === null) return live !== undefined;
  return !!live && (live as Source).system.quantity === (after as Source).system.quantity;
}

/** A `validateUndo` for a run that moves items or coins: they go back only while all are where it left them. */
export function validateReturn(made: readonly Change[], world: GameSnapshot): Rejection | null {
  return listNetChanges(made).every((change) => isStillThere(change, world)) ? null : reject("things.movedOn");
}

/** The source of the item that `change` names, without what the run did to that item's values. */
function revertValues(source: Source, change: Change, made: readonly Change[]): Source {
  const item = getItemUuid(change.uuid, parseItemPath(change.path) ?? "");
  const own = made.filter(({ uuid }) => uuid === item);
  return own.reduceRight((each, { path, before }) => withPath(each, path, before), source);
}

/** The creation that makes a move of this deletion. Namesakes are paired in their order. */
function findArrival(deletion: Change, made: readonly Change[]): Change | undefined {
  const { type, name } = deletion.before as Source;
  const namesakes = listNetChanges(made).filter(({ path, before, after }) => {
    const source = (before ?? after) as Source;
    return parseItemPath(path) && source.type === type && source.name === name;
  });
  const place = namesakes
    .filter(({ after }) => after === null)
    .findIndex(({ uuid, path }) => uuid === deletion.uuid && path === deletion.path);
  return namesakes.filter(({ before }) => before === null)[place];
}

/**
 * What an undo writes for an item that came or went. One that moved goes back as it is now, less the rounds fired
 * since, and does not come back at all if it has moved on.
 */
export function reverseItemChange(change: Change, made: readonly Change[], world: GameSnapshot): Source | null {
  if (change.before === null) return null;
  const removed = revertValues(change.before as Source, change, made);
  const arrival = findArrival(change, made);
  const live = arrival && (world.stored(arrival.uuid, arrival.path) as Source | null | undefined);
  if (!arrival || live === undefined) return removed;
  if (live === null) return null;
  const arrived = (arrival.after as Source).system;
  const { system } = revertValues(live, arrival, made);
  const changed = pickBy(system, (value, key) => !CARRYING.includes(key) && !isEqual(value, arrived[key]));
  return { ...live, system: { ...removed.system, ...changed } };
}
