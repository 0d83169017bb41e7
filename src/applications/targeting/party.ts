/** Whom a command for several fighters is about. */
import { world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import { uniqueByActor, type ActorRef } from "../../rules/targeting/actor-ref";
import { listCandidates, isAlive, isSeen } from "./candidates";
import { listSelectedTokens, getActorRef, getTokenRefs } from "./tokens";

export interface PartyOptions {
  /** Actors or tokens. By default the selected tokens, or else the user's own character. */
  actors?: Named | readonly Named[];
  /** Go ahead with the options as they are given. */
  skipDialog?: boolean;
}

type Named = Actor.Implementation | TokenDocument.Implementation | { document: TokenDocument.Implementation };

function toActorRefs(named: Named): ActorRef[] {
  if (named instanceof Actor) return [getActorRef(named as Actor.Implementation)];
  const token: unknown = named instanceof TokenDocument ? named : (named as { document?: unknown } | null)?.document;
  return token instanceof TokenDocument ? getTokenRefs(token as TokenDocument.Implementation) : [];
}

/** The user's assigned character, or else the only Wanderer that a player owns. */
function findOwnCharacter(): Actor.Implementation[] {
  if (game.user.character) return [game.user.character];
  const owned = game.user.isGM ? [] : game.actors.filter((actor) => actor.type === "wanderer" && actor.isOwner);
  return owned.length === 1 ? owned : [];
}

/** Those whom a command is about. */
export function resolveParty({ actors }: PartyOptions): ActorRef[] {
  if (actors) return uniqueByActor([actors].flat().flatMap(toActorRefs));
  const selected = listSelectedTokens();
  const own = selected.length === 0 ? findOwnCharacter() : [];
  return uniqueByActor([...selected, ...own].flatMap(toActorRefs));
}

function isInSight(who: ActorRef): boolean {
  return isAlive(who.actor) && isSeen(who);
}

/** The living Wanderers whom players own, on the map or not. */
export function listPlayerWanderers(): ActorRef[] {
  const actors = game.actors.filter((actor) => actor.type === "wanderer" && actor.hasPlayerOwner && actor.visible);
  return actors.map(getActorRef).filter(isInSight);
}

/** Everyone living whom this user could name: in a Combat, or else the players' party and those on the map. */
export function listEveryone(among?: Combat.Implementation): ActorRef[] {
  if (!among) return uniqueByActor([...listPlayerWanderers(), ...listCandidates().map(({ who }) => who)]);
  const shown = among.turns.filter(({ hidden, isOwner }) => isOwner || !hidden);
  const all = shown.flatMap(({ token, actor }) => token ?? actor ?? []).flatMap(toActorRefs);
  return uniqueByActor(all).filter(isInSight);
}

export function getDisplayName(who: ActorRef): string {
  return createParticipant(world, who).name;
}

/** A card about nobody but the hidden would tell the players that someone is there. */
export function getPrivacyOption(party: readonly ActorRef[]): { private?: true } {
  return party.every((who) => createParticipant(world, who).hidden) ? { private: true } : {};
}
