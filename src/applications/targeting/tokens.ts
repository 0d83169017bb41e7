/** From an actor to the token that stands for it, and back. */
import { partition } from "es-toolkit";
import { findActor } from "../../documents/actor-snapshots";
import { reject } from "../../engine/workflow/workflow";
import { uniqueByActor, type ActorRef } from "../../rules/targeting/actor-ref";
import { warn } from "../../foundry/text";

export function getTokenRefs({ actor, uuid }: TokenDocument.Implementation): ActorRef[] {
  return actor ? [{ actor: actor.uuid, token: uuid }] : [];
}

export function listSelectedTokens(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => document) : [];
}

function listTokensInView(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.placeables ?? []).map(({ document }) => document) : [];
}

export function listAllTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** An actor with its token in view, a selected one first. */
export function getActorRef(actor: Actor.Implementation): ActorRef {
  const token =
    actor.token ?? [...listSelectedTokens(), ...listTokensInView()].find((each) => each.actor?.uuid === actor.uuid);
  return token ? { actor: actor.uuid, token: token.uuid } : { actor: actor.uuid };
}

/** Like `getActorRef`, but a token on another scene will do: its name is still the one that the players know. */
export function findKnownRef(uuid: string): ActorRef {
  const actor = findActor(uuid);
  if (!actor) return { actor: uuid };
  const token = getActorRef(actor).token ?? listLinkedTokens(actor)[0]?.uuid;
  return token ? { actor: uuid, token } : { actor: uuid };
}

export function listLinkedTokens({ id, isToken }: Actor.Implementation): TokenDocument.Implementation[] {
  return isToken ? [] : listAllTokens().filter(({ actorLink, actorId }) => actorLink && actorId === id);
}

export function listTargets(): ActorRef[] {
  return uniqueByActor([...game.user.targets].flatMap(({ document }) => getTokenRefs(document)));
}

/** The ids of the actors that have unlinked copies on a scene. A Wound to such an actor would fall on every copy. */
export function listPrototypeIds(): Set<string | null> {
  const [linked, copies] = partition(listAllTokens(), ({ actorLink }) => actorLink);
  const ids = new Set(copies.map(({ actorId }) => actorId));
  // One who has a linked token, or is a player's own character, is somebody whatever copies there are.
  for (const { actorId } of linked) ids.delete(actorId);
  for (const actor of game.actors) if (actor.prototypeToken.actorLink && actor.hasPlayerOwner) ids.delete(actor.id);
  return ids;
}

/** Who is meant by this actor. For a prototype that is its selected copy, or its only one in view, or else null. */
export function findMeantActor(actor: Actor.Implementation): Actor.Implementation | null {
  if (actor.isToken || actor.pack || !listPrototypeIds().has(actor.id)) return actor;
  const isOwn = ({ actorId }: TokenDocument.Implementation): boolean => actorId === actor.id;
  const inView = listTokensInView().filter(isOwn);
  const token = listSelectedTokens().find(isOwn) ?? (inView.length === 1 ? inView[0] : undefined);
  return token?.actor ?? null;
}

/** Who acts when a button on this actor's sheet is pressed. If that is not clear, the user is told so. */
export function findActingActor(actor: Actor.Implementation): Actor.Implementation | null {
  const meant = findMeantActor(actor);
  if (!meant) warn(reject("selectCopy", { name: actor.name }));
  return meant;
}
