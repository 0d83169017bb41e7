import * as v from "valibot";

/** For ids and uuids, in characters. */
export const MAX_ID_LENGTH = 160;

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_ID_LENGTH));

export function integerSchema(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
