import * as v from "valibot";
import { reject, type Rejection, type RollCard, type RollRequest, integerSchema } from "../../../api/toolkit/rules";

export interface DiceRequest extends RollRequest {
  /** The size of each die. */
  dice: number[];
}

export function validateDice({ dice }: DiceRequest, { faces }: RollCard): Rejection | null {
  const fits = faces.length === dice.length && dice.every((size, index) => v.is(integerSchema(1, size), faces[index]));
  return fits ? null : reject("bhakashal.dice");
}
