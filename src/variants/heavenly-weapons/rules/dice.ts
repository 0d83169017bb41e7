import * as v from "valibot";
import { refuse, type Refusal, type RollCard, type RollRequest } from "../../../rules/procedure/procedure";
import { integer } from "../../../rules/schemas";

export const TARGET_NUMBER = 7;
const MOST_DICE = 99;

export const FacesSchema = v.array(integer(1, 10));

/** The named terms of a pool or a DV, kept apart so that a card can show each. */
export const TermsSchema = v.record(v.string(), v.number());
export type Terms = Record<string, number>;

export interface WarRequest extends RollRequest {
  purpose: "join" | "attack" | "damage";
  /** Damage has one pool for each hit. */
  pools: number[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** No pool, and no DV, is below 0. */
export function totalOf(terms: Terms): number {
  return Math.min(MOST_DICE, Math.max(0, Math.floor(sum(Object.values(terms)))));
}

/** A 10 counts twice, except on damage. */
export function successesOf(faces: readonly number[], damage = false): number {
  return sum(faces.map((face) => (face === 10 && !damage ? 2 : Number(face >= TARGET_NUMBER))));
}

export function facesOn({ faces }: RollCard, { pools }: WarRequest): number[] | Refusal {
  const count = sum(pools);
  return faces.length === count && v.is(FacesSchema, faces) ? faces : refuse("heavenly.wrongDice", { count });
}
