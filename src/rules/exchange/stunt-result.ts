/** The harm that an Option in a fighter's own words may do. Each is stored as a result of the effect engine. */
import * as v from "valibot";
import { LIMITS } from "../limits";
import { MetresSchema, PartSchema, SeveritySchema, integerSchema } from "../schemas";

export const STUNT_CONDITIONS = ["bleeding", "stunned", "knockedDown", "impaired", "mired", "offBalance"] as const;

export const StuntResultSchema = v.variant("type", [
  v.strictObject({ type: v.literal("wound"), part: PartSchema, severity: SeveritySchema }),
  v.strictObject({ type: v.literal("condition"), id: v.picklist(STUNT_CONDITIONS) }),
  v.strictObject({ type: v.literal("knockback"), metres: MetresSchema }),
  v.strictObject({ type: v.literal("disarm") }),
  v.strictObject({ type: v.literal("damage"), amount: integerSchema(1, LIMITS.dice) }),
]);
export type StuntResult = v.InferOutput<typeof StuntResultSchema>;
