import { type GameSnapshot, integerSchema, measureMetresBetween } from "../../../api/toolkit/rules";

export const METRES_PER_FOOT = 0.3;
export const FeetSchema = integerSchema(0, 9999);

export function toFeet(metres: number): number {
  return Math.round(metres / METRES_PER_FOOT);
}

/** Between two tokens. Null unless both are on one scene. */
export function measureFeetBetween(world: GameSnapshot, from?: string | null, to?: string | null): number | null {
  const metres = measureMetresBetween(world, from, to);
  return metres === null ? null : toFeet(metres);
}
