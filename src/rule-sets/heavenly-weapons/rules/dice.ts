import * as v from "valibot";
import { reject, type Rejection, type RollCard, type RollRequest } from "../../../engine/workflow/workflow";
import { integerSchema } from "../../../rules/schemas";

export const TARGET_NUMBER = 7;
const MOST_DICE = 99;

export const WarFacesSchema = v.array(integerSchema(1, 10));

/** The named terms of a pool or a DV, kept apart so that a card can show each. */
export const PoolModifiersSchema = v.record(v.string(), v.number());
export type PoolModifiers = Record<string, number>;

export interface WarRequest extends RollRequest {
  purpose: "join" | "attack" | "damage";
  /** Damage has one pool for each hit. */
  pools: number[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** No pool, and no DV, is below 0. */
export function sumModifiers(terms: PoolModifiers): number {
  return Math.min(MOST_DICE, Math.max(0, Math.floor(sum(Object.values(terms)))));
}

/** A 10 counts twice, except on damage. */
export function countSuccesses(faces: readonly number[], damage = false): number {
  return sum(faces.map((face) => (face === 10 && !damage ? 2 : Number(face >= TARGET_NUMBER))));
}

export function readWarFaces({ faces }: RollCard, { pools }: WarRequest): number[] | Rejection {
  const count = sum(pools);
  return faces.length === count && v.is(WarFacesSchema, faces) ? faces : reject("heavenly.wrongDice", { count });
}
