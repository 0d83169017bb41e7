import { listRemainingParts, rollRandomPart } from "../character/remaining-parts";
import type { Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import type { ResultContext } from "./kinds";

/** The Part that a result names, or the nearest by role, or else a random one. Null when nothing is left of them. */
export function choosePart(wanted: string, { target, situation, die }: ResultContext): Part | null {
  const parts = listRemainingParts(target);
  const id = wanted === "same" ? situation.part : wanted;
  const nearest = id && id !== "random" && getNearestPart(target.plan, id).id;
  return parts.find((part) => part === nearest) ?? (parts.length > 0 ? rollRandomPart(target, parts, die) : null);
}
