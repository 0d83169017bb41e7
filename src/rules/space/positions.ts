import { sumBy } from "es-toolkit";
import type { Point, GameSnapshot } from "../../engine/workflow/snapshot";
import { HOLD_REACH, type DistanceSource, type Step, type Tether } from "./distance-source";
import type { Delivery, Obstruction } from "./obstruction";
import { findObstructionByTokens, measureGapByTokens, walkTokens } from "./token-steps";

/** The fighters of one exchange on their ground. */
export interface Positions {
  ground: DistanceSource;
  world: GameSnapshot;
  /** Each seat's token uuid, if it has one. */
  tokens: readonly (string | undefined)[];
  tethers: readonly Tether[];
}

export interface Walked {
  ground: DistanceSource;
  /** The tokens to move, in pixels. Empty when the world's setting leaves tokens alone. */
  positions: { token: string; position: Point }[];
  /** The seats whose forced step a wall stopped, and how far they had travelled. */
  collisions: { seat: number; metres: number }[];
  /** How much of their steps each seat with a token took before something stopped them, from 0 to 1. */
  shares: Record<number, number>;
}

function pairKey(a: number, b: number): string {
  return `${Math.min(a, b)}-${Math.max(a, b)}`;
}

/** Metres between two seats once `steps` are taken, or null when the distance is not known. */
export function measureGap(field: Positions, a: number, b: number, steps: readonly Step[] = []): number | null {
  const { ground, tethers } = field;
  if (ground.by === "none") return null;
  const key = pairKey(a, b);
  const held = tethers.some((tether) => pairKey(...tether) === key);
  const gap = ground.by === "table" ? gapByTable(ground, key, steps) : measureGapByTokens(field, a, b, steps);
  return held && gap !== null ? Math.min(gap, HOLD_REACH) : gap;
}

/** What stops an attack from one seat on another. Only tokens can tell, and nothing comes between two in a hold. */
export function findSeatObstruction(
  field: Positions,
  seats: readonly [number, number],
  delivery: Delivery,
  steps: readonly Step[] = [],
): Obstruction | null {
  const isHeld = field.tethers.some((tether) => pairKey(...tether) === pairKey(...seats));
  return field.ground.by === "tokens" && !isHeld ? findObstructionByTokens(field, seats, steps, delivery) : null;
}

function gapByTable(ground: Extract<DistanceSource, { by: "table" }>, key: string, steps: readonly Step[]): number {
  const ownSteps = steps.filter((step) => pairKey(step.seat, step.toward) === key);
  const closed = sumBy(ownSteps, (step) => step.metres);
  return Math.max(0, (ground.pairs[key] ?? ground.gap) - closed);
}

/**
 * Takes all the steps of a Rank at once. They are summed, stop at contact and at walls, and never stack tokens that
 * stand.
 */
export function walk(field: Positions, steps: readonly Step[]): Walked {
  const { ground } = field;
  if (ground.by === "tokens") return walkTokens(field, steps);
  if (ground.by === "none") return { ground, positions: [], collisions: [], shares: {} };
  const pairs = { ...ground.pairs };
  for (const [a, b] of [...steps.map((step) => [step.seat, step.toward] as const), ...field.tethers]) {
    pairs[pairKey(a, b)] = measureGap(field, a, b, steps) ?? ground.gap;
  }
  return { ground: { ...ground, pairs }, positions: [], collisions: [], shares: {} };
}
