import * as v from "valibot";
import { Id, Label } from "../schemas";

/** An actor, and the token that stands for them if there is one. Both are uuids. */
export const ActorRefSchema = v.strictObject({ actor: Id, token: v.optional(Id) });
export type ActorRef = v.InferOutput<typeof ActorRefSchema>;

/** Someone as a card records them: by their token's name, which may be a disguise, and whether it was hidden. */
export const ParticipantSchema = v.strictObject({ ...ActorRefSchema.entries, name: Label, hidden: v.boolean() });
export type Participant = v.InferOutput<typeof ParticipantSchema>;

export function idOf({ actor, token }: ActorRef): string {
  return token ?? actor;
}

export function oncePerActor<T extends ActorRef>(all: readonly T[]): T[] {
  return all.filter((who, index) => all.findIndex(({ actor }) => actor === who.actor) === index);
}
