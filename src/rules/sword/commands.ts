import * as v from "valibot";
import { IdSchema, TextSchema } from "../schemas";

export const SwordCommandSchema = v.variant("type", [
  /** Either takes the place of the combatant's earlier words or approach in this Cut. Blank words withdraw those. */
  v.strictObject({ type: v.literal("say"), actor: IdSchema, text: TextSchema }),
  v.strictObject({ type: v.literal("approach"), actor: IdSchema, target: IdSchema }),
  v.strictObject({ type: v.picklist(["telegraph", "anchor"]), text: TextSchema }),
  /**
   * `hurry` goes on without a closed Cut's exchanges and unrolled shots, and `sheathe` ends the Sword before its
   * anchor.
   */
  v.strictObject({ type: v.picklist(["close", "hurry", "sheathe"]) }),
  /** Returns to the last Cut that passed, or with `all` to the first. */
  v.strictObject({ type: v.literal("takeBack"), all: v.boolean() }),
  /** Brings a wave out of reserve now. */
  v.strictObject({ type: v.literal("call"), wave: IdSchema }),
  /** Goons act. Their cards are whispered if it is `private`. */
  v.strictObject({ type: v.literal("loose"), private: v.optional(v.boolean()) }),
]);
export type SwordCommand = v.InferOutput<typeof SwordCommandSchema>;
