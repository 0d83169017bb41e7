import { LIMITS } from "../limits";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { ActorRef, Participant } from "./actor-ref";

export function truncateName(name: string): string {
  return name.slice(0, LIMITS.label);
}

export function validateNoDuplicates(party: readonly ActorRef[]): Rejection | null {
  return new Set(party.map(({ actor }) => actor)).size < party.length ? reject("namedTwice") : null;
}

/** A token that is gone, or is someone else's, is left out. */
export function createParticipant(world: GameSnapshot, { actor, token: uuid }: ActorRef): Participant {
  const token = uuid ? world.token(uuid) : null;
  if (token?.actor !== actor) return { actor, name: truncateName(world.actor(actor)?.name ?? ""), hidden: false };
  return { actor, token: token.uuid, name: truncateName(token.name), hidden: token.hidden };
}
