import type { Die } from "../../engine/workflow/workflow";
import { isPartCleaved } from "../body/body";
import { listParts, type Part } from "../body/parts";
import { getCore, getNearestPart } from "../body/plans";
import type { Character } from "./character";

export function listRemainingParts(character: Character): Part[] {
  return listParts(character.plan).filter((part) => !isPartCleaved(character, part));
}

/** One die with as many faces for each Part as its weight: the hit-location d6, with its rerolls already made. */
export function rollRandomPart({ plan }: Character, parts: readonly Part[], die: Die): Part {
  const faces = parts.flatMap((part) => Array<Part>(getNearestPart(plan, part).weight).fill(part));
  return faces[die(faces.length) - 1] ?? getCore(plan);
}
