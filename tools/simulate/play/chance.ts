import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Seeded randomness, so that a run can be played again. */
export interface Chance {
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number;
  die(faces: number): number;
  oneIn(count: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

export function seeded(seed: number): Chance {
  const generator = mersenne(seed);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    die: (faces) => int(1, faces),
    oneIn: (count) => int(1, count) === 1,
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0) throw new Error("There is nothing to pick from.");
      return choices[int(0, choices.length - 1)] as T;
    },
  };
}
