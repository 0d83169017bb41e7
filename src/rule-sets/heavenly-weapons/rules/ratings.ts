import type { Ratings, UnitData } from "./types";

/** The most troops that each Magnitude holds. */
const HEAD_COUNTS = [1, 10, 75, 150, 300, 650, 1250, 2500, 5000, 10_000];
const UNBREAKABLE_SPIRIT = 3;

export function getMagnitude(count: number): number {
  return Math.min(HEAD_COUNTS.length - 1, HEAD_COUNTS.filter((most) => most < count).length);
}

/** The Spirit that counts. */
export function getSpirit({ ratings: { spirit }, unbreakable, overruled }: UnitData): number {
  return unbreakable && !overruled ? Math.min(spirit, UNBREAKABLE_SPIRIT) : spirit;
}

/** The ratings that the troops' head count and averages suggest. */
export function suggestRatings({ troops, unbreakable, overruled }: UnitData): Ratings {
  const magnitude = getMagnitude(troops.count);
  const valor = Math.round(troops.valor);
  return {
    communication: 3 + Math.floor(magnitude / 2),
    training: Math.round((troops.dexterity + troops.skill) / 2),
    equipment: Math.round(troops.resources),
    spirit: unbreakable ? Math.max(UNBREAKABLE_SPIRIT, overruled ? valor : 0) : valor,
    flexibility: Math.max(1, Math.round(troops.rate)),
    magnitude,
  };
}
