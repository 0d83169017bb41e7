import * as v from "valibot";
import { IdSchema, LabelSchema } from "../schemas";

/** An actor, and the token that stands for them if there is one. Both are uuids. */
export const ActorRefSchema = v.strictObject({ actor: IdSchema, token: v.optional(IdSchema) });
export type ActorRef = v.InferOutput<typeof ActorRefSchema>;

/** Someone as a card records them: by their token's name, which may be a disguise, and whether it was hidden. */
export const ParticipantSchema = v.strictObject({ ...ActorRefSchema.entries, name: LabelSchema, hidden: v.boolean() });
export type Participant = v.InferOutput<typeof ParticipantSchema>;

/** Without whatever else a record of them holds. */
export function toActorRef({ actor, token }: ActorRef): ActorRef {
  return token ? { actor, token } : { actor };
}

export function getRefId({ actor, token }: ActorRef): string {
  return token ?? actor;
}

export function uniqueByActor<T extends ActorRef>(all: readonly T[]): T[] {
  return all.filter((who, index) => all.findIndex(({ actor }) => actor === who.actor) === index);
}
