/** Whom a command for several fighters is about. */
import { world } from "../../referee";
import { partyOf } from "../../rules/aftermath/party";
import { oncePerActor, type ActorRef } from "../../rules/targeting/actor-ref";
import { candidates, isAlive, isSeen } from "./candidates";
import { selectedTokens, whoIs, whoOfToken } from "./tokens";

export interface PartyOptions {
  /** Actors or tokens. By default the selected tokens, or else the user's own character. */
  actors?: Named | readonly Named[];
  /** Go ahead with the options as they are given. */
  skipDialog?: boolean;
}

type Named = Actor.Implementation | TokenDocument.Implementation | { document: TokenDocument.Implementation };

function whoAre(named: Named): ActorRef[] {
  if (named instanceof Actor) return [whoIs(named as Actor.Implementation)];
  const token: unknown = named instanceof TokenDocument ? named : (named as { document?: unknown } | null)?.document;
  return token instanceof TokenDocument ? whoOfToken(token as TokenDocument.Implementation) : [];
}

/** The user's assigned character, or else the only Wanderer that a player owns. */
function findOwnCharacter(): Actor.Implementation[] {
  if (game.user.character) return [game.user.character];
  const owned = game.user.isGM ? [] : game.actors.filter((actor) => actor.type === "wanderer" && actor.isOwner);
  return owned.length === 1 ? owned : [];
}

/** Those whom a command is about. */
export function partyIn({ actors }: PartyOptions): ActorRef[] {
  if (actors) return oncePerActor([actors].flat().flatMap(whoAre));
  const selected = selectedTokens();
  const own = selected.length === 0 ? findOwnCharacter() : [];
  return oncePerActor([...selected, ...own].flatMap(whoAre));
}

function isInSight(who: ActorRef): boolean {
  return isAlive(who.actor) && isSeen(who);
}

/** The living Wanderers whom players own, on the map or not. */
export function playersParty(): ActorRef[] {
  const actors = game.actors.filter((actor) => actor.type === "wanderer" && actor.hasPlayerOwner && actor.visible);
  return actors.map(whoIs).filter(isInSight);
}

/** Everyone living whom this user could name: in a Combat, or else the players' party and those on the map. */
export function everyone(among?: Combat.Implementation): ActorRef[] {
  if (!among) return oncePerActor([...playersParty(), ...candidates().map(({ who }) => who)]);
  const shown = among.turns.filter(({ hidden, isOwner }) => isOwner || !hidden);
  const all = shown.flatMap(({ token, actor }) => (token ? whoAre(token) : actor ? whoAre(actor) : []));
  return oncePerActor(all).filter(isInSight);
}

export function nameOf(who: ActorRef): string {
  return partyOf(world, who).name;
}

/** A card about nobody but the hidden would tell the players that someone is there. */
export function secrecyOf(party: readonly ActorRef[]): { private?: true } {
  return party.every((who) => partyOf(world, who).hidden) ? { private: true } : {};
}
