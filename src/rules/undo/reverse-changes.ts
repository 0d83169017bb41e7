/** Undo as a three-way merge: a change is taken out of the live value, and whatever was done since stays. */
import { isEqual, clamp, groupBy } from "es-toolkit";
import { hasCleavedLimb } from "../body/body";
import { findPart } from "../body/parts";
import { SEVERITIES, addWound, sumWounds, type Track } from "../body/track";
import { toCharacter, getMaxMorale } from "../character/character";
import { UpdateBatch, type Change, type Reversal } from "../../engine/workflow/update-batch";
import { getPath } from "../../engine/workflow/paths";
import { CLOCK, type GameSnapshot } from "../../engine/workflow/snapshot";
import { parseItemPath } from "../../engine/workflow/item-changes";
import { reverseItemChange } from "./moved-things";

const WOUNDS = /^system\.parts\.(\w+)\.wounds$/;
const RESTED = /^system\.rested\.(dire|mortal)$/;
const [LOADED, RESERVE] = ["system.ammo.value", "system.ammo.reserve"];
/** The numbers that count something, so that changes to them add up. Any other number is set, not counted. */
const AMOUNTS =
  /^(round|system\.(\w+\.value|flame\.burnt|ammo\.reserve|morale\.extraSpent|spent\.\w+|purse|xp|quantity|damage|rope|cards))$/;
/** The fields that tell one entry of a list from another, though the rest of it has been edited. */
const IDENTITY = ["kind", "side", "by", "part", "label"];

/** `list` less one match for each of `entries`. */
function subtract<T>(list: readonly T[], entries: readonly T[]): T[] {
  return entries.reduce<T[]>(
    (left, entry) => {
      const index = left.findIndex((each) => isEqual(each, entry));
      return index < 0 ? left : left.toSpliced(index, 1);
    },
    [...list],
  );
}

function addWounds(track: Track, wounds: Track, levels: number): Track {
  return wounds.reduce<Track>((each, wound) => addWound(each, wound, levels), track);
}

/** The fewest and mildest Wounds that turn one track into another. Null if that would take healing. */
function findWoundsBetween(from: Track, to: Track, levels: number): Track | null {
  const queue: Track[] = [[]];
  const seen = new Set<string>();
  for (const wounds of queue) {
    const track = addWounds(from, wounds, levels);
    if (track.length === to.length && subtract(track, to).length === 0) return wounds;
    if (seen.has(track.join())) continue;
    seen.add(track.join());
    if (sumWounds(track) < sumWounds(to)) queue.push(...SEVERITIES.map((severity) => [...wounds, severity]));
  }
  return null;
}

function mergeWounds(before: Track, after: Track, live: Track, levels: number): Track | undefined {
  const later = findWoundsBetween(after, live, levels);
  if (later) return addWounds(before, later, levels);
  const [dealt, replaced] = [subtract(after, before), subtract(before, after)];
  // A Wound that was worsened and has since healed: nothing says whether the milder one would have healed too.
  if (replaced.length > 0 && subtract(dealt, live).length > 0) return undefined;
  return addWounds(subtract(live, dealt), replaced, levels);
}

function mergeList(before: unknown[], after: unknown[], live: unknown[]): unknown[] {
  const isSameEntry = (a: unknown, b: unknown): boolean =>
    IDENTITY.some((key) => getPath(a, key) !== undefined) &&
    IDENTITY.every((key) => getPath(a, key) === getPath(b, key));
  const [added, removed] = [subtract(after, before), subtract(before, after)];
  const newer = subtract(live, after);
  const edited = subtract(added, live).flatMap((entry) => newer.find((each) => isSameEntry(each, entry)) ?? []);
  // An entry that the change only altered, and that has gone since, stays gone.
  const gone = subtract(added, live).filter((entry) => !newer.some((each) => isSameEntry(each, entry)));
  const restored = removed.filter((entry) => !gone.some((each) => isSameEntry(each, entry)));
  return [...subtract(live, [...subtract(added, subtract(added, live)), ...edited]), ...restored];
}

/** The live value without this change. Undefined when the two cannot be told apart. */
function mergeValue({ uuid, path, before, after }: Change, live: unknown, world: GameSnapshot): unknown {
  if (isEqual(live, after)) return before;
  // Days of rest that a new Wound wiped out do not come back on top of days rested since.
  if (path.startsWith("system.rested.") && (after === 0 || after === "")) return live;
  if (typeof before === "number" && typeof after === "number" && RESTED.test(path) && after > before) {
    return Number(live) >= after ? Number(live) + before - after : undefined;
  }
  if (typeof before === "number" && typeof after === "number" && typeof live === "number") {
    return uuid === CLOCK.uuid || AMOUNTS.test(path) ? live + before - after : undefined;
  }
  if (!Array.isArray(before) || !Array.isArray(after) || !Array.isArray(live)) return undefined;
  const part = WOUNDS.exec(path)?.[1];
  if (!part) return mergeList(before, after, live);
  const levels = findPart(toCharacter(world.actor(uuid))?.plan ?? [], part)?.levels;
  return levels ? mergeWounds(before as Track, after as Track, live as Track, levels) : undefined;
}

function findMaximum(world: GameSnapshot, { uuid, path }: Change): number {
  if (!path.endsWith(".value")) return Infinity;
  const character = path === "system.morale.value" && toCharacter(world.actor(uuid));
  if (character) return getMaxMorale(character);
  const maxPath = path.replace(/value$/, "max");
  return Number(getPath(world.actor(uuid), maxPath) ?? world.stored(uuid, maxPath) ?? 0);
}

/**
 * Brings a merged amount within its bounds. Rounds that a weapon cannot hold, or lacks, are settled with its reserve.
 */
function limitAmount(batch: UpdateBatch, first: Change): void {
  const { uuid, path, before } = first;
  const value = batch.get(uuid, path);
  if (typeof value !== "number" || !AMOUNTS.test(path)) return;
  const known = [Number(before), Number(batch.world.stored(uuid, path))];
  const limited = clamp(value, Math.min(0, ...known), Math.max(findMaximum(batch.world, first), ...known));
  batch.set(uuid, path, limited);
  if (path === LOADED && typeof batch.get(uuid, RESERVE) === "number") batch.add(uuid, RESERVE, value - limited);
}

/** Bleeding to death follows the limbs as the merge leaves them, whichever card began it. */
function settleBleeding(batch: UpdateBatch, uuid: string): void {
  const [was, now] = [toCharacter(batch.world.actor(uuid)), toCharacter(batch.actor(uuid))];
  if (!was || !now || was.system.conditions.bleedsOutAt === null || !hasCleavedLimb(was)) return;
  const bleeds = hasCleavedLimb(now);
  batch.set(uuid, "system.conditions.bleedsOutAt", bleeds ? was.system.conditions.bleedsOutAt : null);
  batch.set(uuid, "system.conditions.bleeding", bleeds && was.system.conditions.bleeding);
}

/** A change to the Wounds of a Part that a new body plan has replaced is taken out of the Part that they moved to. */
function followMovedWounds(change: Change, world: GameSnapshot): Change {
  const part = WOUNDS.exec(change.path)?.[1];
  const character = part && toCharacter(world.actor(change.uuid));
  if (!character || !isEqual(world.stored(change.uuid, change.path), [])) return change;
  const { plan, system } = character;
  if (findPart(plan, part) && isEqual(change.after, [])) return change;
  const movedTo = system.movedParts.find(({ from }) => from === part)?.to;
  return movedTo ? { ...change, path: `system.parts.${movedTo}.wounds` } : change;
}

/** What takes `made` back out of the live documents, and the values for which someone must choose. */
export function reverseChanges(made: readonly Change[], world: GameSnapshot): Reversal {
  const batch = new UpdateBatch(world);
  const conflicts: Change[] = [];
  const merged: Change[] = [];
  const changesPlan = made.some(({ path }) => path === "system.plan" || path === "system.customPlan");
  const followed = changesPlan ? made : made.map((change) => followMovedWounds(change, world));
  for (const chain of Object.values(groupBy(followed, ({ uuid, path }) => `${uuid} ${path}`))) {
    const [first] = chain;
    const live = first && world.stored(first.uuid, first.path);
    if (!first || live === undefined) continue;
    const { uuid, path, before } = first;
    if (parseItemPath(path)) {
      batch.set(uuid, path, live && before ? live : reverseItemChange(first, made, world));
      continue;
    }
    const value = chain.reduceRight<unknown>(
      (now, change) => (now === undefined ? undefined : mergeValue(change, now, world)),
      live,
    );
    if (value !== undefined) {
      batch.set(uuid, path, value);
      if (!isEqual(value, before)) merged.push(first);
    } else if (!isEqual(live, before)) conflicts.push({ uuid, path, before: chain.at(-1)?.after, after: before });
  }
  for (const change of merged) {
    limitAmount(batch, change);
    if (WOUNDS.test(change.path)) settleBleeding(batch, change.uuid);
  }
  // Days that stay rested still belong to their Wound.
  for (const { uuid, path } of merged.filter((change) => RESTED.test(change.path))) {
    batch.set(uuid, `${path}Part`, world.stored(uuid, `${path}Part`));
  }
  return { changes: batch.changes.toReversed(), conflicts };
}
