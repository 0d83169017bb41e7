/** The ways in which a user starts a hand-over. */
import { findActor } from "../../documents/actor-snapshots";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { handOverWorkflow, type HandOverStart } from "../../rules/things/hand-over";
import { STASH } from "../../rules/character/things";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { postRun } from "../chat";
import { getActorRef, getPrivacyOption, ownsActor, resolveParty } from "../targeting";

export function postHandOver(start: HandOverStart): Promise<boolean> {
  const owners = [start.from, start.to].map(({ actor }) => findActor(actor));
  // What a GM moves among their own goons and chests is no news to the players.
  const secrecy = owners.some((actor) => actor?.hasPlayerOwner)
    ? getPrivacyOption([start.from, start.to])
    : { private: true };
  return postRun(handOverWorkflow, start, secrecy);
}

/** Who takes something for this user: their selected token, or else their character. With neither, they are told so. */
export function findTaker(): ActorRef | undefined {
  const taker = resolveParty({}).find(({ actor }) => ownsActor(actor) && findActor(actor)?.type !== STASH);
  if (!taker) warn(reject("things.noTaker"));
  return taker;
}

/** The stash that the players share. */
export function findPartyStash(): Actor.Implementation | undefined {
  return game.actors.find((actor) => actor.type === STASH && actor.hasPlayerOwner);
}

/** The players' Wanderers, whether or not this user may open their sheets. */
export function listPartyActors(): Actor.Implementation[] {
  return game.actors.filter(
    (actor) => actor.type === "wanderer" && actor.hasPlayerOwner && !actor.statuses.has("dead"),
  );
}

/** Answers a Take button of `loot.ts`. */
export async function take({ take: terms = "{}" }: DOMStringMap, taker?: Actor.Implementation): Promise<void> {
  const to = taker ? getActorRef(taker) : findTaker();
  if (to) await postHandOver({ ...(JSON.parse(terms) as Omit<HandOverStart, "to">), to });
}
