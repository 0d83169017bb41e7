import type { Step } from "../space/distance-source";
import type { Option } from "./option";
import { SHOVE_METRES } from "./validate-option";

/** Who moves, and how far, when this fighter's Option lands. */
export function listOptionSteps(seat: number, option: Option): Step[] {
  if (option.type === "move") return [{ seat, toward: option.toward, metres: option.metres }];
  if (option.type === "other" && option.result?.type === "knockback" && option.target !== undefined) {
    return [{ seat: option.target, toward: seat, metres: -option.result.metres, forced: true }];
  }
  if (option.type !== "shove" && option.type !== "knockback" && option.type !== "throw") return [];
  const metres = "metres" in option ? option.metres : SHOVE_METRES;
  return [{ seat: option.target, toward: seat, metres: -metres, forced: true }];
}
