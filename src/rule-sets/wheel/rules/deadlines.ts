import type { WheelBattle } from "./state";

/** The sides whose deadline has passed, and for whom the GM has yet to say how it came out. */
export function listOverdueSides({ stage, sides, turn }: WheelBattle): number[] {
  if (stage === "over") return [];
  return sides.flatMap(({ deadline, failed }, index) => (deadline !== null && turn > deadline && !failed ? index : []));
}
