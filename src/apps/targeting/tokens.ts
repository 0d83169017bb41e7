/** From an actor to the token that stands for it, and back. */
import { partition } from "es-toolkit";
import { actorAt } from "../../documents/views";
import { refuse } from "../../rules/procedure/procedure";
import { oncePerActor, type ActorRef } from "../../rules/targeting/actor-ref";
import { warn } from "../../text";

export function whoOfToken({ actor, uuid }: TokenDocument.Implementation): ActorRef[] {
  return actor ? [{ actor: actor.uuid, token: uuid }] : [];
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => document) : [];
}

function tokensInView(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.placeables ?? []).map(({ document }) => document) : [];
}

export function allTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** An actor with its token in view, a selected one first. */
export function whoIs(actor: Actor.Implementation): ActorRef {
  const token = actor.token ?? [...selectedTokens(), ...tokensInView()].find((each) => each.actor?.uuid === actor.uuid);
  return token ? { actor: actor.uuid, token: token.uuid } : { actor: actor.uuid };
}

/** Like `whoIs`, but a token on another scene will do: its name is still the one that the players know. */
export function whoIsKnownAs(uuid: string): ActorRef {
  const actor = actorAt(uuid);
  if (!actor) return { actor: uuid };
  const token = whoIs(actor).token ?? linkedTokensOf(actor)[0]?.uuid;
  return token ? { actor: uuid, token } : { actor: uuid };
}

export function linkedTokensOf({ id, isToken }: Actor.Implementation): TokenDocument.Implementation[] {
  return isToken ? [] : allTokens().filter(({ actorLink, actorId }) => actorLink && actorId === id);
}

export function targeted(): ActorRef[] {
  return oncePerActor([...game.user.targets].flatMap(({ document }) => whoOfToken(document)));
}

/** The ids of the actors that have unlinked copies on a scene. A Wound to such an actor would fall on every copy. */
export function prototypeIds(): Set<string | null> {
  const [linked, copies] = partition(allTokens(), ({ actorLink }) => actorLink);
  const ids = new Set(copies.map(({ actorId }) => actorId));
  // One who has a linked token, or is a player's own character, is somebody whatever copies there are.
  for (const { actorId } of linked) ids.delete(actorId);
  for (const actor of game.actors) if (actor.prototypeToken.actorLink && actor.hasPlayerOwner) ids.delete(actor.id);
  return ids;
}

/**
 * Who acts when a button on this actor's sheet is pressed. For a prototype that is its selected copy, or its only one in
 * view. If that does not settle it, the user is told so and the result is null.
 */
export function findActingActor(actor: Actor.Implementation): Actor.Implementation | null {
  if (actor.isToken || actor.pack || !prototypeIds().has(actor.id)) return actor;
  const isOwn = ({ actorId }: TokenDocument.Implementation): boolean => actorId === actor.id;
  const inView = tokensInView().filter(isOwn);
  const token = selectedTokens().find(isOwn) ?? (inView.length === 1 ? inView[0] : undefined);
  if (!token?.actor) warn(refuse("selectCopy", { name: actor.name }));
  return token?.actor ?? null;
}
