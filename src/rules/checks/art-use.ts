/** How an event records an art that someone has chosen to use. */
import * as v from "valibot";
import { LIMITS } from "../limits";
import { IdSchema, LabelSchema, RankSchema } from "../schemas";
import { ActorRefSchema } from "../targeting/actor-ref";

/** How many arts one roll may use. */
export const MAX_ROLL_ARTS = 12;

/** An art as a card names it, after the item has gone too. */
export const ArtRefSchema = v.strictObject({ uuid: v.string(), name: LabelSchema });
export type ArtRef = v.InferOutput<typeof ArtRefSchema>;

export function toArtRef({ uuid, name }: ArtRef): ArtRef {
  return { uuid, name: name.slice(0, LIMITS.label) };
}

/** Enough of a `Situation` to pay for an art and apply it later. */
export const StoredSituationSchema = v.object({
  trigger: LabelSchema,
  user: ActorRefSchema,
  foe: v.optional(ActorRefSchema),
  exchange: v.optional(v.string()),
  check: v.optional(LabelSchema),
  weapon: v.optional(v.nullable(IdSchema)),
});
export type StoredSituation = v.InferOutput<typeof StoredSituationSchema>;

export const ArtUseSchema = v.strictObject({
  ...ArtRefSchema.entries,
  /** The item's id. */
  art: IdSchema,
  /** The id of the moment that it answers. */
  moment: v.string(),
  situation: StoredSituationSchema,
  /** The Strike that pays for it. */
  strike: v.optional(RankSchema),
});
export type ArtUse = v.InferOutput<typeof ArtUseSchema>;
