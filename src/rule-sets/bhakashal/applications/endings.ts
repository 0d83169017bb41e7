import { listActorsInPlay, snapshotActor, updateDocument } from "../../../api/toolkit/applications";
import { findActor, world } from "../../../api/toolkit/applications";
import { getPath } from "../../../api/toolkit/rules";
import { listFreedCaptives, listThrownRiders } from "../rules/endings";
import { isDown, toFighter, type Fighter } from "../rules/fighter";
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
function isOursToSettle(actor: Actor.Implementation, userId: string): boolean {
  return actor.type === FIGHTER && game.user.id === (game.users.activeGM?.id ?? userId);
}

/** For any change that may have felled `actor`, such as an Active Effect or an item that carries one. */
export function endRides(actor: unknown, userId: string): void {
  if (!(actor instanceof Actor) || !isOursToSettle(actor, userId)) return;
  const edited = toFighter(snapshotActor(actor), world.time);
  if (edited && isDown(edited)) {
    updateFighters(listThrownRiders(edited, listFightersInPlay()), { "system.mounted": false });
  }
}

export function endRidesAndRopes(actor: Actor.Implementation, changes: object, userId: string): void {
  const hasChanged = (path: string): boolean => getPath(changes, path) !== undefined;
  if (FELLING_PATHS.some(hasChanged)) endRides(actor, userId);
  if (hasChanged("system.ongoing") && isOursToSettle(actor, userId)) {
    updateFighters(listFreedCaptives(listFightersInPlay()), { "system.rope": 0 });
  }
}
