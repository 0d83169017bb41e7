/** Undo for items and coins, which must never be in two places at once. */
import { isEqual, pickBy } from "es-toolkit";
import { getItemUuid, parseItemPath, type ItemSource } from "../../engine/workflow/item-changes";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Change } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";

type Source = ItemSource<Record<string, unknown>>;

const COUNTED = ["system.purse", "system.quantity"];
/** These say how one owner carries an item, and mean nothing to the next. */
const CARRYING = ["readied", "lost", "hand", "offHand", "worn"];

function isCreation({ path, before }: Change): boolean {
  return parseItemPath(path) !== undefined && before === null;
}

function isStillThere(change: Change, world: GameSnapshot): boolean {
  const { uuid, path, before, after } = change;
  const live = world.stored(uuid, path);
  if (COUNTED.includes(path)) return live !== undefined && Number(live) >= Number(after) - Number(before);
  const id = parseItemPath(path);
  if (!id || live === undefined) return !id;
  if (!isCreation(change)) return true;
  const quantity = world.stored(getItemUuid(uuid, id), "system.quantity");
  return live !== null && quantity === (after as Source).system.quantity;
}

/** A `validateUndo` for a run that moves items or coins: they can go back only while all of them are where it left them. */
export function validateReturn(made: readonly Change[], world: GameSnapshot): Rejection | null {
  return made.every((change) => isStillThere(change, world)) ? null : reject("things.movedOn");
}

/** What an undo writes for an item that came or went. One that moved goes back as it is now, with its rounds fired. */
export function reverseItemChange(change: Change, made: readonly Change[], world: GameSnapshot): unknown {
  const removed = change.before as Source | null;
  const arrival = made.find((other) => {
    const { type, name } = (isCreation(other) ? other.after : {}) as Partial<Source>;
    return removed && type === removed.type && name === removed.name;
  });
  const live = arrival && (world.stored(arrival.uuid, arrival.path) as Source | null | undefined);
  if (!removed || !arrival || !live) return removed;
  const arrived = (arrival.after as Source).system;
  const changed = pickBy(live.system, (value, key) => !CARRYING.includes(key) && !isEqual(value, arrived[key]));
  return { ...live, system: { ...removed.system, ...changed } };
}
