import { meanBy, range } from "es-toolkit";
import type { Die } from "../../engine/workflow/workflow";
import { FATES, automate, playFight, type Fate, type FightResult, type Matchup, type Side } from "./fight";

/** Enough for every share to be right to within 7 points, 19 times in 20. */
export const FIGHTS = 200;
export const MAX_CONTENDERS = 40;

/** Each share is of the fights, from 0 to 1. */
export interface ForecastFigures {
  victories: Record<Side | "neither", number>;
  /** By contender. */
  fates: Record<Fate, number>[];
  /** The share that took one exchange, two, and so on to the longest. */
  lengths: number[];
  meanLength: number;
}

/** `results` has at least one fight. */
export function summarize(results: readonly FightResult[]): ForecastFigures {
  const getShare = (counts: (result: FightResult) => boolean): number => results.filter(counts).length / results.length;
  const getVictories = (side: Side | null): number => getShare(({ winner }) => winner === side);
  const getFates = (index: number): Record<Fate, number> =>
    Object.fromEntries(FATES.map((fate) => [fate, getShare(({ fates }) => fates[index] === fate)])) as Record<
      Fate,
      number
    >;
  const longest = Math.max(...results.map(({ exchanges }) => exchanges));
  return {
    victories: { 0: getVictories(0), 1: getVictories(1), neither: getVictories(null) },
    fates: range(results[0]?.fates.length ?? 0).map(getFates),
    lengths: range(1, longest + 1).map((length) => getShare(({ exchanges }) => exchanges === length)),
    meanLength: meanBy(results, ({ exchanges }) => exchanges),
  };
}

/** The most by which sampling puts a share out, 19 times in 20. */
export function getSamplingError(fights: number): number {
  return 0.98 / Math.sqrt(fights);
}

/** Plays one fight for each value taken, so that the caller can pause or stop between any two. */
export function* playFights(matchup: Matchup, die: Die, count = FIGHTS): Generator<FightResult> {
  const contenders = matchup.contenders.map(({ actor, side }) => ({ actor: automate(actor), side }));
  for (let played = 0; played < count; played++) yield playFight({ ...matchup, contenders }, die);
}
