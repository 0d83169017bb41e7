import * as v from "valibot";
import { LIMITS } from "../limits";
import { FiniteSchema, MetresSchema, arraySchema } from "../schemas";

/** How an exchange knows its distances. Fighters are numbered by seat. */
export const DistanceSourceSchema = v.variant("by", [
  /** Distance is ignored: everyone is in reach. */
  v.strictObject({ by: v.literal("none") }),
  /** The table set one gap; `pairs`, keyed `0-1` with the lower seat first, holds those that have changed since. */
  v.strictObject({ by: v.literal("table"), gap: MetresSchema, pairs: v.record(v.string(), MetresSchema) }),
  /**
   * The tokens. A move that is shorter than a space, or that no token follows, is kept as a `drift`: the seat, where
   * its token stood in pixels, and how far from there the fighter really is, in metres. Dragging the token ends it.
   */
  v.strictObject({
    by: v.literal("tokens"),
    drifts: arraySchema(
      v.strictObject({ seat: v.number(), x: FiniteSchema, y: FiniteSchema, dx: FiniteSchema, dy: FiniteSchema }),
      LIMITS.fighters * 2,
    ),
  }),
]);
export type DistanceSource = v.InferOutput<typeof DistanceSourceSchema>;

/** One fighter's move along the line to another: positive closes the gap, negative opens it. */
export interface Step {
  seat: number;
  toward: number;
  metres: number;
  /** A shove, Knockback or throw: what it runs into is a collision. */
  forced?: boolean;
}

/** Two seats that a hold keeps within `HOLD_REACH` of each other. */
export type Tether = readonly [number, number];
export const HOLD_REACH = 1;
