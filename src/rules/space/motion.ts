import type { Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { areLevel, roomInBounds, measureRoomToMove, measureSeparation, shiftOutline, type Outline } from "./outline";
import { cross, getLength, subtract, multiply, normalize } from "./vectors";

/** Someone who takes up room while a Rank's moves are made. All lengths are pixels. */
export interface Mover {
  outline: Outline;
  /** The sum of their steps. */
  wish: Point;
  /** Those whom they step toward or away from, and so never brush past. */
  facing: Set<Mover>;
  /** Those whom a hold ties them to. */
  tied: Set<Mover>;
  /** Stepped over by all but those who face them. */
  isFallen?: boolean;
}

export interface Travel {
  offset: Point;
  /** How much of the wish that is, from 0 to 1. */
  share: number;
  hitWall: boolean;
}

/** Anyone this far to the side of a path, as a share of the two bodies, is passed: a diagonal slips between squares. */
const BRUSH = 0.7;
const PRECISION = 0.005;
const MAX_SLICES = 256;

interface Run {
  mover: Mover;
  direction: Point;
  wished: number;
  toWall: number;
  /** As far as the walls and the scene's edge allow. */
  limit: number;
  done: number;
}

function outlineAt({ mover, direction }: Run, pixels: number): Outline {
  return shiftOutline(mover.outline, direction, pixels);
}

function isHindered(run: Run, next: number, other: Mover, there: Outline, leash: number): boolean {
  const here = outlineAt(run, run.done);
  const [before, after] = [measureSeparation(here, there), measureSeparation(outlineAt(run, next), there)];
  if (run.mover.tied.has(other) && after > leash + 1e-6 && after > before + 1e-9) return true;
  if (after >= -1e-6 || after >= before - 1e-9) return false;
  const aside = Math.abs(cross(run.direction, subtract(there.centre, here.centre)));
  const isInTheWay = !other.isFallen && areLevel(here, there) && aside < BRUSH * (here.half.x + there.half.x);
  return run.mover.facing.has(other) || isInTheWay;
}

/**
 * Moves everyone at once, a slice at a time and in ever finer slices, until each has arrived or can go no further.
 * Every slice is judged on where all stood before it, so their order never matters.
 */
export function travel(movers: readonly Mover[], { grid, walls, bounds }: SceneSnapshot, leash: number): Travel[] {
  const runs = movers.map((mover): Run => {
    const [direction, wished] = [normalize(mover.wish), getLength(mover.wish)];
    const toWall = wished > PRECISION ? measureRoomToMove(mover.outline, direction, walls) : 0;
    const limit = Math.min(wished, toWall, roomInBounds(mover.outline, direction, bounds));
    return { mover, direction, wished, toWall, limit, done: 0 };
  });
  const longest = Math.max(0, ...runs.map(({ limit }) => limit));
  let slice = 1 / Math.min(MAX_SLICES, Math.max(4, Math.ceil((4 * longest) / grid.size)));
  for (let round = 0; slice * longest > PRECISION / 2 && round < 8 * MAX_SLICES; round++) {
    const plans = runs.map((run) => {
      const next = Math.min(run.limit, run.done + run.limit * slice);
      return { run, next, places: [outlineAt(run, run.done), outlineAt(run, next)] };
    });
    const free = plans.filter(
      ({ run, next }) =>
        next > run.done &&
        plans.every(
          (other) =>
            other.run === run || !other.places.some((there) => isHindered(run, next, other.run.mover, there, leash)),
        ),
    );
    for (const { run, next } of free) run.done = next;
    if (free.length === 0) slice /= 2;
  }
  return runs.map(({ direction, wished, toWall, done }) => ({
    offset: multiply(direction, done),
    share: wished > PRECISION ? done / wished : 1,
    hitWall: wished - toWall > PRECISION && toWall - done <= PRECISION,
  }));
}
