import * as v from "valibot";
import { IdSchema, TextSchema, integerSchema } from "../schemas";
import { SWORD_LIMITS } from "./state";

/** Where a token stores its wave. It is on the token so that a scene can be prepared, and shared, with its waves. */
export const WAVE_PATH = "flags.kill-the-buddha.wave";

/** Hidden tokens with one wave `id` wait in reserve, and arrive together. */
export const WaveSchema = v.object({
  id: IdSchema,
  /** The Cut at whose start they arrive. With none, they wait for the GM. */
  cut: v.nullable(integerSchema(1, SWORD_LIMITS.cuts)),
  /** What the table is told as they arrive. */
  telegraph: TextSchema,
});
export type Wave = v.InferOutput<typeof WaveSchema>;
