import { clamp, sum } from "es-toolkit";
import * as v from "valibot";
import { integerSchema, reject, type Rejection, type RollCard, type RollRequest } from "../../../api/toolkit/rules";

export const TARGET_NUMBER = 7;
export const MAX_DICE = 99;

export const WarFacesSchema = v.array(integerSchema(1, 10));

/** The named modifiers of a pool or a DV, kept apart so that a card can show each. */
export const PoolModifiersSchema = v.record(v.string(), v.number());
export type PoolModifiers = Record<string, number>;

export interface WarRequest extends RollRequest {
  purpose: "join" | "attack" | "damage";
  /** Damage has one pool for each hit. */
  pools: number[];
}

/** No pool, and no DV, is below 0 or above `MAX_DICE`. */
export function sumModifiers(modifiers: PoolModifiers): number {
  return clamp(Math.floor(sum(Object.values(modifiers))), 0, MAX_DICE);
}

/** A 10 counts twice, except on damage. */
export function countSuccesses(faces: readonly number[], damage = false): number {
  return sum(faces.map((face) => (face === 10 && !damage ? 2 : Number(face >= TARGET_NUMBER))));
}

export function readWarFaces({ faces }: RollCard, { pools }: WarRequest): number[] | Rejection {
  const count = sum(pools);
  return faces.length === count && v.is(WarFacesSchema, faces) ? faces : reject("heavenly.wrongDice", { count });
}
