/** What a fighter carries, and what too much of it costs. */
import { round, sumBy } from "es-toolkit";
import type { Character } from "./character";

export interface Load {
  /** In kilograms. */
  carried: number;
  limit: number;
  /** Past twice the limit, a fighter is `pinned` under it and only crawls. */
  burden: "none" | "heavy" | "pinned";
  /** What it takes from every Check, and from speed in m/s. */
  dice: number;
  speed: number;
}

/** In kilograms. A dropped weapon is not carried, and a natural one is part of the body. */
export function weighThings({ weapons, armor, gear }: Character): number {
  const carried = weapons.filter(({ system }) => !system.lost && !system.natural);
  const single = sumBy([...carried, ...armor], ({ system }) => system.weight);
  return round(single + sumBy(gear, ({ system }) => system.weight * system.quantity), 2);
}

/** Null in a world that does not count load. */
export function getLoad(character: Character): Load | null {
  const { loadNumbers: numbers, system } = character;
  if (!numbers) return null;
  const carried = weighThings(character);
  const limit = numbers.loadBase + numbers.loadPerPhysique * system.cores.physique;
  if (carried <= limit) return { carried, limit, burden: "none", dice: 0, speed: 0 };
  const isPinned = carried > 2 * limit;
  const speed = isPinned ? Infinity : numbers.loadSpeed;
  return { carried, limit, burden: isPinned ? "pinned" : "heavy", dice: numbers.loadDice, speed };
}
