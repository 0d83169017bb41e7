import { world } from "../../referee";
import { partyOf, type Who } from "../../rules/aftermath/party";
import { candidates, isAlive, isSeen, whoIs, whoOfToken } from "../attack/people";

export interface PartyOptions {
  /** Actors or tokens. By default the selected tokens, or else the user's own character. */
  actors?: Named | readonly Named[];
  /** Go ahead with the options as they are given. */
  skipDialog?: boolean;
}

type Named = Actor.Implementation | TokenDocument.Implementation | { document: TokenDocument.Implementation };

function whoAre(named: Named): Who[] {
  if (named instanceof Actor) return [whoIs(named as Actor.Implementation)];
  const token: unknown = named instanceof TokenDocument ? named : (named as { document?: unknown } | null)?.document;
  return token instanceof TokenDocument ? whoOfToken(token as TokenDocument.Implementation) : [];
}

export function oncePerActor<T extends Who>(all: readonly T[]): T[] {
  return all.filter((who, index) => all.findIndex(({ actor }) => actor === who.actor) === index);
}

/** Those whom a command is about. */
export function partyIn({ actors }: PartyOptions): Who[] {
  if (actors) return oncePerActor([actors].flat().flatMap(whoAre));
  const selected = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  const own = game.user.character && selected.length === 0 ? [game.user.character] : [];
  return oncePerActor([...selected, ...own].flatMap(whoAre));
}

function isInSight(who: Who): boolean {
  return isAlive(who.actor) && isSeen(who);
}

/** The living Wanderers whom players own, on the map or not. */
export function playersParty(): Who[] {
  const actors = game.actors.filter((actor) => actor.type === "wanderer" && actor.hasPlayerOwner && actor.visible);
  return actors.map(whoIs).filter(isInSight);
}

/** Everyone living whom this user could name: in a Combat, or else the players' party and those on the map. */
export function everyone(among?: Combat.Implementation): Who[] {
  if (!among) return oncePerActor([...playersParty(), ...candidates().map(({ who }) => who)]);
  const shown = among.turns.filter(({ hidden, isOwner }) => isOwner || !hidden);
  const all = shown.flatMap(({ token, actor }) => (token ? whoAre(token) : actor ? whoAre(actor) : []));
  return oncePerActor(all).filter(isInSight);
}

export function nameOf(who: Who): string {
  return partyOf(world, who).name;
}

/** A card about nobody but the hidden would tell the players that someone is there. */
export function secrecyOf(party: readonly Who[]): { private?: true } {
  return party.every((who) => partyOf(world, who).hidden) ? { private: true } : {};
}
