/** It lies apart from `effects/`, which reads the state of Swords, since that state holds facts. */
import * as v from "valibot";
import { FiniteSchema, IdSchema, LabelSchema, TextSchema, arraySchema } from "../schemas";

export const MAX_FACTS = 1000;

/** One thing that an art did, as a card records it. Its words are `KTB.art.fact.<key>`. */
export const ArtFactSchema = v.strictObject({
  /** The art's uuid and name, and its user's uuid. */
  art: v.string(),
  name: LabelSchema,
  by: IdSchema,
  /** To whom it happened. */
  actor: IdSchema,
  key: LabelSchema,
  data: v.optional(v.record(v.string(), v.union([TextSchema, FiniteSchema]))),
});
export type ArtFact = v.InferOutput<typeof ArtFactSchema>;
export const ArtFactsSchema = arraySchema(ArtFactSchema, MAX_FACTS);
