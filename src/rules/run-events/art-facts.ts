import * as v from "valibot";
import { isRecord } from "../../engine/workflow/paths";
import { ArtFactSchema, type ArtFact } from "../art-facts/facts";

/** Each kind of event keeps its facts where it likes, so they are found by their shape. */
export function findArtFacts(value: unknown): ArtFact[] {
  if (!isRecord(value)) return [];
  if ("art" in value && v.is(ArtFactSchema, value)) return [value];
  return Object.values(value).flatMap(findArtFacts);
}

/** One fact for each time that an art was paid for. */
export function findArtUses(event: unknown): ArtFact[] {
  return findArtFacts(event).filter(({ key }) => key === "used");
}
