import type { Severity } from "../body/track";

/** A Smashing tool multiplies the Durability that a thing loses. */
export const SMASHING = 3;

const DIRE_COLLISION_METRES = 3;

/** The Wound from being driven into something that does not give way, after travelling so far. */
export function getCollisionSeverity(metres: number): Severity {
  return metres >= DIRE_COLLISION_METRES ? "dire" : "flesh";
}
