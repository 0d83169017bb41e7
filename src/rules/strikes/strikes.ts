import { sumBy } from "es-toolkit";
/** In the order that they are played. */
export const RANKS = ["minor", "major", "critical"] as const;
export type Rank = (typeof RANKS)[number];

/** How many Strikes of each rank. */
export type Strikes = Readonly<Record<Rank, number>>;

export const NO_STRIKES: Strikes = { minor: 0, major: 0, critical: 0 };

export const DIE_FACES = 6;
export const STRIKE_BY_FACE: Readonly<Partial<Record<number, Rank>>> = { 4: "minor", 5: "major", 6: "critical" };

export function getRankIndex(rank: Rank): number {
  return RANKS.indexOf(rank);
}

export function isAtLeast(rank: Rank, needed: Rank): boolean {
  return getRankIndex(rank) >= getRankIndex(needed);
}

export function addStrikes(strikes: Strikes, rank: Rank, count: number): Strikes {
  return { ...strikes, [rank]: Math.max(0, strikes[rank] + count) };
}

export function readStrikes(faces: readonly number[]): Strikes {
  return faces.reduce((strikes, face) => {
    const rank = STRIKE_BY_FACE[face];
    return rank ? addStrikes(strikes, rank, 1) : strikes;
  }, NO_STRIKES);
}

export function countStrikes(strikes: Strikes): number {
  return sumBy(RANKS, (rank) => strikes[rank]);
}

/** A pool of 0 or less rolls two dice and keeps the lower. */
export function countDice(size: number): number {
  return size > 0 ? size : 2;
}

export function keepFaces(size: number, faces: readonly number[]): number[] {
  return size > 0 ? [...faces] : [Math.min(...faces)];
}
