import type { Hold } from "../rules/character/stored";
import { Draft, type Change } from "../rules/procedure/draft";
import { MemoryWorld } from "../rules/procedure/memory-world";
import { reverseChanges } from "../rules/procedure/reverse";
import { actorAt, actorView, actorsInPlay } from "./views";
import { write, type Changes } from "./write";

export function holdsOn(actor: Actor.Implementation): Hold[] {
  return (actor.system as { holds?: Hold[] }).holds ?? [];
}

/** The fighters on whom this one has a hold. */
export function heldBy(actor: Actor.Implementation): Actor.Implementation[] {
  return actorsInPlay().filter((other) => holdsOn(other).some(({ by }) => by === actor.uuid));
}

/**
 * Runs a rule on one fighter and writes what it drafts, with no card and no undo: for edits that an owner makes by
 * hand. It skips whatever this user may not write, such as a hold on somebody else.
 */
export async function editByRule<T>(
  actor: Actor.Implementation,
  rule: (draft: Draft) => T,
  others: Actor.Implementation[] = [],
): Promise<T> {
  const near = [actor, ...heldBy(actor), ...others];
  const holders = near.flatMap(holdsOn).flatMap(({ by }) => actorAt(by) ?? []);
  const actors = [...new Set([...near, ...holders])];
  const draft = new Draft(new MemoryWorld({ actors: actors.map(actorView), time: game.time.worldTime }));
  const result = rule(draft);
  for (const document of actors.flatMap((each) => [each, ...each.items.contents])) {
    const changes: Changes = {};
    for (const { uuid, path, after } of draft.changes) if (uuid === document.uuid) changes[path] = after;
    if (document.isOwner) await write(document, changes);
  }
  return result;
}

/** This tab's undoable edits, oldest first, by actor uuid. They need no GM and make no card, and a reload forgets them. */
const edits = new Map<string, Change[][]>();

/** As `editByRule`, but `undoEdit` can take it back. */
export function editWithUndo(actor: Actor.Implementation, rule: (draft: Draft) => unknown): Promise<void> {
  return editByRule(actor, (draft) => {
    rule(draft);
    if (draft.changes.length > 0) edits.set(actor.uuid, [...(edits.get(actor.uuid) ?? []), draft.changes]);
  });
}

export function canUndoEdit(actor: Actor.Implementation): boolean {
  return Boolean(edits.get(actor.uuid)?.length);
}

/** Takes back the last such edit, and leaves what was done since. False if some of it could not be told apart. */
export async function undoEdit(actor: Actor.Implementation): Promise<boolean> {
  const made = edits.get(actor.uuid)?.pop() ?? [];
  // Someone whose hold the edit ended is no longer found by that hold.
  const others = made.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  const isWhole = await editByRule(
    actor,
    (draft) => {
      const { changes, conflicts } = reverseChanges(made, draft.world);
      for (const { uuid, path, after } of changes) draft.set(uuid, path, after);
      return conflicts.length === 0;
    },
    others,
  );
  actor.render();
  return isWhole;
}
