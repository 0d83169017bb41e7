import { range, sumBy } from "es-toolkit";
import {
  DIE_FACES,
  NO_STRIKES,
  RANKS,
  isAtLeast,
  keepFaces,
  readStrikes,
  type Rank,
  type Strikes,
} from "../strikes/strikes";

interface Outcome {
  strikes: Strikes;
  chance: number;
}

const FACES = range(1, DIE_FACES + 1);

/** The chance of each number of hits, from none up, among dice that each hit with chance `p`. */
function calculateBinomial(dice: number, p: number): number[] {
  let ways = 1;
  return Array.from({ length: dice + 1 }, (_, hits) => {
    if (hits > 0) ways = (ways * (dice - hits + 1)) / hits;
    return ways * p ** hits * (1 - p) ** (dice - hits);
  });
}

/** Everything that a pool can roll. */
function listOutcomes(size: number): Outcome[] {
  if (size <= 0) {
    const pairs = FACES.flatMap((first) => FACES.map((second) => [first, second]));
    return pairs.map((faces) => ({ strikes: readStrikes(keepFaces(size, faces)), chance: 1 / pairs.length }));
  }
  let outcomes = [{ strikes: NO_STRIKES, chance: 1, dice: size }];
  // Each rank is one face, so the dice that are left show it among one face fewer than the rank before.
  for (const [index, rank] of RANKS.entries()) {
    outcomes = outcomes.flatMap(({ strikes, chance, dice }) =>
      calculateBinomial(dice, 1 / (DIE_FACES - index)).map((share, hits) => ({
        strikes: { ...strikes, [rank]: hits },
        chance: chance * share,
        dice: dice - hits,
      })),
    );
  }
  return outcomes;
}

/** The exact chance that a pool gives `count` or more Strikes of `rank` or better, once Technicks `improve` them. */
export function calculateChance(
  size: number,
  count: number,
  rank: Rank = "minor",
  improve: (rolled: Strikes) => Strikes = (rolled) => rolled,
): number {
  const counted = RANKS.filter((each) => isAtLeast(each, rank));
  const failures = listOutcomes(size).filter(({ strikes }) => {
    const improved = improve(strikes);
    return sumBy(counted, (each) => improved[each]) < count;
  });
  return Math.max(0, 1 - sumBy(failures, ({ chance }) => chance));
}
