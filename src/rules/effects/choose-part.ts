import { listRemainingParts, rollRandomPart } from "../attack/aim";
import type { Part } from "../body/parts";
import type { ResultContext } from "./kinds";

/** The Part that a result names, or a random one if the target lacks it. Null when nothing is left of them. */
export function choosePart(wanted: string, { target, situation, die }: ResultContext): Part | null {
  const parts = listRemainingParts(target);
  const id = wanted === "same" ? situation.part : wanted;
  return parts.find((part) => part === id) ?? (parts.length > 0 ? rollRandomPart(parts, die) : null);
}
