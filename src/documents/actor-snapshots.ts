import { toCharacter, type Character } from "../rules/character/character";
import type { ActorSnapshot, ItemSnapshot } from "../engine/workflow/snapshot";
import { readLoadNumbers } from "../data/campaign";

/** Prepared values, with Active Effects, as a plain copy that has the stored shape. */
function toPlainData(system: object): unknown {
  return system instanceof foundry.abstract.DataModel ? system.toObject(false) : foundry.utils.deepClone(system);
}

export function snapshotItem(item: Item.Implementation): ItemSnapshot {
  return {
    id: item.id ?? "",
    uuid: item.uuid,
    type: item.type,
    name: item.name,
    img: item.img,
    system: toPlainData(item.system),
  };
}

/** Items come in the order of the sheet, which is also the order in which armour's Soak is used up. */
export function snapshotActor(actor: Actor.Implementation): ActorSnapshot {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(snapshotItem);
  const players = game.users
    .filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"))
    .map(({ id }) => id);
  return {
    uuid: actor.uuid,
    type: actor.type,
    name: actor.name,
    system: toPlainData(actor.system),
    items,
    players,
    ...readLoadNumbers(),
  };
}

/** Null when there is no actor, or it belongs to another rule set. */
export function snapshotCharacter(actor: Actor.Implementation | null | undefined): Character | null {
  return actor ? toCharacter(snapshotActor(actor)) : null;
}

/** A world actor or a token's own. Null for a uuid that is malformed, gone, or names something else. */
export function findActor(uuid: string): Actor.Implementation | null {
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof Actor ? (found as Actor.Implementation) : null;
  } catch {
    return null;
  }
}

/** Every actor in play: the world's, and those of unlinked tokens on every scene. */
export function listActorsInPlay(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** Who is asked to choose and roll for an actor: the assigned player if online, else an online owner, else the GM. */
export function findAnsweringUser(actor: Actor.Implementation): User.Implementation | null {
  const owners = game.users
    .filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return owners.find((user) => user.character?.id === actor.id) ?? owners[0] ?? game.users.activeGM ?? null;
}
