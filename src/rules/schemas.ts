import * as v from "valibot";
import { IdSchema, integerSchema } from "../engine/schemas";
import { PART_ID } from "./body/parts";
import { SEVERITIES } from "./body/track";
import { CORES } from "./character/traits";
import { RANKS } from "./strikes/strikes";
import { LIMITS } from "./limits";

export { IdSchema, integerSchema };

export function arraySchema<T>(item: v.GenericSchema<T>, max: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(max));
}

export const LabelSchema = v.pipe(v.string(), v.maxLength(LIMITS.label));
export const TextSchema = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const FiniteSchema = v.pipe(v.number(), v.finite());
export const MetresSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.metres));
export const FacesSchema = arraySchema(integerSchema(1, 6), LIMITS.dice);
export const PartSchema = v.pipe(v.string(), v.regex(PART_ID));
export const SeveritySchema = v.picklist(SEVERITIES);
export const RankSchema = v.picklist(RANKS);
export const CoreSchema = v.picklist(CORES);
