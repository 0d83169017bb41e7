import * as v from "valibot";
import { LIMITS } from "../limits";
import { refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label } from "../schemas";

/** Someone named in the start of an action. */
export const WhoSchema = v.strictObject({ actor: Id, token: v.optional(Id) });
export type Who = v.InferOutput<typeof WhoSchema>;

/** Someone as a card records them: by their token's name, which may be a disguise, and whether it was hidden. */
export const PartySchema = v.strictObject({ ...WhoSchema.entries, name: Label, hidden: v.boolean() });
export type Party = v.InferOutput<typeof PartySchema>;

export function labelOf(name: string): string {
  return name.slice(0, LIMITS.label);
}

export function whyNamedTwice(party: readonly Who[]): Refusal | null {
  return new Set(party.map(({ actor }) => actor)).size < party.length ? refuse("namedTwice") : null;
}

/** A token that is gone, or is someone else's, is left out. */
export function partyOf(world: World, { actor, token: uuid }: Who): Party {
  const token = uuid ? world.token(uuid) : null;
  if (token?.actor !== actor) return { actor, name: labelOf(world.actor(actor)?.name ?? ""), hidden: false };
  return { actor, token: token.uuid, name: labelOf(token.name), hidden: token.hidden };
}
