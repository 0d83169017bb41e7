import { isEqual } from "es-toolkit";
import { readStored } from "../engine/workflow/read-stored";
import type { Hold } from "../rules/character/types";
import { UpdateBatch, type Change } from "../engine/workflow/update-batch";
import { MemoryWorld } from "../engine/workflow/memory-world";
import { reverseChanges } from "../rules/undo/reverse-changes";
import { findActor, snapshotActor, listActorsInPlay } from "./actor-snapshots";
import { buildChanges, updateDocument, type Changes } from "./write";

export function listHoldsOnActor(actor: Actor.Implementation): Hold[] {
  return (actor.system as { holds?: Hold[] }).holds ?? [];
}

/** The fighters on whom this one has a hold. */
export function listActorsHeldBy(actor: Actor.Implementation): Actor.Implementation[] {
  return listActorsInPlay().filter((other) => listHoldsOnActor(other).some(({ by }) => by === actor.uuid));
}

/** Rules see the actors with their Active Effects, but change the stored values, so that no effect is ever saved. */
class EditedActors extends MemoryWorld {
  readonly #documents: (Actor.Implementation | Item.Implementation)[];

  constructor(actors: Actor.Implementation[]) {
    super({ actors: actors.map(snapshotActor), time: game.time.worldTime });
    this.#documents = actors.flatMap((actor) => [actor, ...actor.items.contents]);
  }

  override stored(uuid: string, path: string): unknown {
    const document = this.#documents.find((each) => each.uuid === uuid);
    // A copy, since Foundry changes a document's source in place.
    return document ? structuredClone(readStored(document._source, path)) : super.stored(uuid, path);
  }
}

/**
 * Runs a rule on one fighter and writes the updates that it batches, with no card and no undo: for edits that an owner
 * makes by hand. It skips whatever this user may not write, such as a hold on somebody else.
 */
export async function editByRule<T>(
  actor: Actor.Implementation,
  rule: (batch: UpdateBatch) => T,
  others: Actor.Implementation[] = [],
): Promise<T> {
  const near = [actor, ...listActorsHeldBy(actor), ...others];
  const holders = near.flatMap(listHoldsOnActor).flatMap(({ by }) => findActor(by) ?? []);
  const actors = [...new Set([...near, ...holders])];
  const batch = new UpdateBatch(new EditedActors(actors));
  const result = rule(batch);
  for (const document of actors.flatMap((each) => [each, ...each.items.contents])) {
    const changes: Changes = {};
    for (const { uuid, path, after } of batch.changes) if (uuid === document.uuid) changes[path] = after;
    if (document.isOwner) await updateDocument(document, buildChanges(document._source, changes));
  }
  return result;
}

/**
 * This tab's undoable edits, oldest first, by actor uuid. They need no GM and make no card, and a reload forgets them.
 */
const edits = new Map<string, Change[][]>();

function rememberEdit({ uuid }: Actor.Implementation, changes: Change[]): void {
  if (changes.length > 0) edits.set(uuid, [...(edits.get(uuid) ?? []), changes]);
}

/** Updates an actor, and lets `undoEdit` take back what that did at `paths`, even by way of the data model. */
export async function updateWithUndo(
  actor: Actor.Implementation,
  changes: Changes,
  paths: readonly string[],
): Promise<void> {
  const read = (path: string): unknown => structuredClone(readStored(actor._source, path));
  const earlier = paths.map((path) => ({ uuid: actor.uuid, path, before: read(path) }));
  await updateDocument(actor, changes);
  const made = earlier.map((change) => ({ ...change, after: read(change.path) }));
  rememberEdit(
    actor,
    made.filter(({ before, after }) => !isEqual(before, after)),
  );
  // The update redrew the sheet before there was anything to undo.
  actor.render();
}

/** As `editByRule`, but `undoEdit` can take it back. */
export function editWithUndo(actor: Actor.Implementation, rule: (batch: UpdateBatch) => unknown): Promise<void> {
  return editByRule(actor, (batch) => {
    rule(batch);
    rememberEdit(actor, batch.changes);
  });
}

export function canUndoEdit(actor: Actor.Implementation): boolean {
  return Boolean(edits.get(actor.uuid)?.length);
}

/** Takes back the last such edit, and leaves what was done since. False if some of it could not be told apart. */
export async function undoEdit(actor: Actor.Implementation): Promise<boolean> {
  const made = edits.get(actor.uuid)?.pop() ?? [];
  // Someone whose hold the edit ended is no longer found by that hold.
  const others = made.flatMap(({ uuid }) => findActor(uuid) ?? []);
  const isWhole = await editByRule(
    actor,
    (batch) => {
      const { changes, conflicts } = reverseChanges(made, batch.world);
      for (const { uuid, path, after } of changes) batch.set(uuid, path, after);
      return conflicts.length === 0;
    },
    others,
  );
  actor.render();
  return isWhole;
}
