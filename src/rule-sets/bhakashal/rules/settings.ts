import { type GameSnapshot } from "../../../api/toolkit/rules";
import { RULE_SET } from "./shapes";

/** The world's settings, at their defaults. */
export const SETTINGS = { movement: true, againstArmor: true, mediumRange: 2, longRange: 5, softMetal: 11 };

/** A switch reads as 1 or 0. */
export function getSetting(world: GameSnapshot, name: keyof typeof SETTINGS): number {
  return Number(world.rules.numbers?.[RULE_SET]?.[name] ?? SETTINGS[name]);
}

export function tracksMovement(world: GameSnapshot): boolean {
  return getSetting(world, "movement") > 0;
}
