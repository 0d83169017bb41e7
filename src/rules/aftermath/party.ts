import { LIMITS } from "../limits";
import { refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import type { ActorRef, Participant } from "../targeting/actor-ref";

export function labelOf(name: string): string {
  return name.slice(0, LIMITS.label);
}

export function whyNamedTwice(party: readonly ActorRef[]): Refusal | null {
  return new Set(party.map(({ actor }) => actor)).size < party.length ? refuse("namedTwice") : null;
}

/** A token that is gone, or is someone else's, is left out. */
export function partyOf(world: World, { actor, token: uuid }: ActorRef): Participant {
  const token = uuid ? world.token(uuid) : null;
  if (token?.actor !== actor) return { actor, name: labelOf(world.actor(actor)?.name ?? ""), hidden: false };
  return { actor, token: token.uuid, name: labelOf(token.name), hidden: token.hidden };
}
