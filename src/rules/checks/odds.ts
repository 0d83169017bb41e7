import { DIE_FACES, STRIKE_BY_FACE, atLeast, type Rank } from "./strikes";

/** The exact chance that a pool rolls `count` or more Strikes of `rank` or better. */
export function chanceOf(size: number, count: number, rank: Rank = "minor"): number {
  const faces = Object.values(STRIKE_BY_FACE).filter((struck) => struck && atLeast(struck, rank)).length;
  const perDie = faces / DIE_FACES;
  // The lower of two dice strikes only when both do.
  const [dice, p] = size > 0 ? [size, perDie] : [1, perDie ** 2];
  let chance = 0;
  let ways = 1;
  for (let hits = 0; hits <= dice; hits++) {
    if (hits >= count) chance += ways * p ** hits * (1 - p) ** (dice - hits);
    ways = (ways * (dice - hits)) / (hits + 1);
  }
  return Math.min(1, chance);
}
