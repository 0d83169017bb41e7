import type { Hold } from "../rules/character/stored";
import { Draft } from "../rules/procedure/draft";
import { MemoryWorld } from "../rules/procedure/memory-world";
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
export async function editByRule<T>(actor: Actor.Implementation, rule: (draft: Draft) => T): Promise<T> {
  const near = [actor, ...heldBy(actor)];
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
