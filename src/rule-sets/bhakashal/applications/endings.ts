import { listActorsInPlay, snapshotActor, updateDocument } from "../../../api/toolkit/applications";
import { findActor, world } from "../../../api/toolkit/applications";
import { getPath } from "../../../api/toolkit/rules";
import { listFreedCaptives, listThrownRiders } from "../rules/endings";
import { toFighter, type Fighter } from "../rules/fighter";
import { FIGHTER } from "../rules/shapes";

const FELLING_PATHS = ["system.hp.value", "system.dead", "system.conditions.down"];

export function listFightersInPlay(): Fighter[] {
  const actors = listActorsInPlay().filter(({ type }) => type === FIGHTER);
  return actors.flatMap((actor) => toFighter(snapshotActor(actor), world.time) ?? []);
}

function updateFighters(fighters: readonly Fighter[], changes: Record<string, unknown>): void {
  for (const { uuid } of fighters) {
    const actor = findActor(uuid);
    if (actor?.isOwner) void updateDocument(actor, { ...changes });
  }
}

/** Whoever made the edit may not own the others, so the GM writes. With no GM online, they do what they may. */
export function endRidesAndRopes(actor: Actor.Implementation, changes: object, userId: string): void {
  if (actor.type !== FIGHTER || game.user.id !== (game.users.activeGM?.id ?? userId)) return;
  const hasChanged = (path: string): boolean => getPath(changes, path) !== undefined;
  const edited = toFighter(snapshotActor(actor), world.time);
  if (edited && FELLING_PATHS.some(hasChanged)) {
    updateFighters(listThrownRiders(edited, listFightersInPlay()), { "system.mounted": false });
  }
  if (hasChanged("system.ongoing")) updateFighters(listFreedCaptives(listFightersInPlay()), { "system.rope": 0 });
}
