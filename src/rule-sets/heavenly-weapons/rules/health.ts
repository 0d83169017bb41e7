import type { ChampionData, UnitData } from "./types";

export interface Health {
  /** The penalty of each level, mildest first. The last, Incapacitated, is null. */
  levels: (number | null)[];
  left: number;
  /** The wound penalty: 0 or less. */
  penalty: number;
  /** A broken Unit, or an Incapacitated champion. */
  out: boolean;
}

/** A Unit has one Ox-Body for each point of Magnitude. */
export function getHealth(data: UnitData | ChampionData): Health {
  const count = Math.max(0, "ratings" in data ? data.ratings.magnitude : data.oxBodies);
  const twos = Math.min(count, data.oxBody.twos);
  const ones = Math.min(count - twos, data.oxBody.ones);
  const repeat = (penalty: number, length: number): number[] => Array.from({ length }, () => penalty);
  const levels = [
    ...repeat(0, 1 + count - ones - twos),
    ...repeat(-1, 2 + 2 * ones + twos),
    ...repeat(-2, 2 + 2 * twos),
    -4,
  ];
  const left = Math.max(0, levels.length + 1 - data.damage);
  const penalty = levels[Math.min(data.damage, levels.length) - 1] ?? 0;
  return { levels: [...levels, null], left, penalty, out: left === 0 };
}
