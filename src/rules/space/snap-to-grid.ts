import type { Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { PIXEL_SLACK, areLevel, areOverlapping, areTouching, shiftOutline, type Outline } from "./outline";
import { ROW_HEIGHT } from "./ruler";
import { ORIGIN, cross, measureToWall, dot, getLength, subtract, add, multiply, normalize } from "./vectors";

/** The two steps, in pixels, of which every move of a token is made. */
export function getGridSteps({ shape, size }: SceneSnapshot["grid"]): [Point, Point] {
  const side = shape === "gridless" ? 1 : size;
  const skew = shape === "hexRows" || shape === "hexColumns" ? { along: side / 2, across: side * ROW_HEIGHT } : null;
  const { along, across } = skew ?? { along: 0, across: side };
  return shape === "hexColumns"
    ? [
        { x: 0, y: side },
        { x: across, y: along },
      ]
    : [
        { x: side, y: 0 },
        { x: along, y: across },
      ];
}

const SAMPLES = 16;

/** The whole steps that lie along `offset`, nearest to its end first. */
function stepsAlong(offset: Point, grid: SceneSnapshot["grid"]): Point[] {
  const [u, v] = getGridSteps(grid);
  const steps = new Map<string, Point>();
  for (let sample = SAMPLES; sample > 0; sample--) {
    const at = multiply(offset, sample / SAMPLES);
    const [i, j] = [cross(at, v) / cross(u, v), cross(u, at) / cross(u, v)];
    for (const m of [Math.floor(i + 1e-3), Math.ceil(i - 1e-3)]) {
      for (const n of [Math.floor(j + 1e-3), Math.ceil(j - 1e-3)]) {
        const { x, y } = add(multiply(u, m), v, n);
        steps.set(`${m} ${n}`, { x: Math.round(x), y: Math.round(y) });
      }
    }
  }
  return [...steps.values()].sort((a, b) => getLength(subtract(offset, a)) - getLength(subtract(offset, b)));
}

function overshoots(step: Point, offset: Point, { shape }: SceneSnapshot["grid"]): boolean {
  return dot(offset, normalize(step)) < getLength(step) - (shape === "square" ? 0.5 : PIXEL_SLACK);
}

/** A token, and how far from it its fighter really is, in pixels. */
export interface TokenDrift {
  outline: Outline;
  offset: Point;
  /** Others may stand where they lie. */
  isFallen?: boolean;
}

/**
 * The step by which each token follows its fighter: as near as whole spaces allow, through no wall and onto nobody who
 * stands. Where two want one space, the earlier gets it. Fighters who meet inside a space end with their tokens
 * touching.
 */
export function snapTokensToGrid(
  strays: readonly TokenDrift[],
  others: readonly Outline[],
  { grid, walls }: SceneSnapshot,
): Point[] {
  const places = strays.map(({ outline, offset, isFallen }) => {
    const goal = add(outline.centre, offset);
    const near = stepsAlong(offset, grid).filter((step) => {
      const rest = subtract(step, offset);
      return measureToWall(goal, normalize(rest), walls) > getLength(rest);
    });
    const open = near.filter((step) => !overshoots(step, offset, grid));
    return { outline, isFallen, real: shiftOutline(outline, offset), near, open, step: ORIGIN };
  });
  const overlaps = (a: Outline, b: Outline): boolean => areLevel(a, b) && areOverlapping(a, b, grid);
  const isFree = (place: (typeof places)[number], step: Point): boolean =>
    ![
      ...others,
      ...places.filter((each) => each !== place && !each.isFallen).map((each) => shiftOutline(each.outline, each.step)),
    ].some((other) => overlaps(shiftOutline(place.outline, step), other));
  // A token that moves may free the space that an earlier one wanted.
  for (let moved = true; moved;) {
    moved = false;
    for (const place of places) {
      const index = place.open.findIndex((step) => isFree(place, step));
      const step = place.open[index];
      if (!step) continue;
      place.step = step;
      place.open = place.open.slice(0, index);
      moved = true;
    }
  }
  for (const place of places) {
    const met = places.filter((other) => other !== place && areTouching(place.real, other.real, grid));
    const touchesAll = (step: Point): boolean =>
      met.every((other) =>
        areTouching(shiftOutline(place.outline, step), shiftOutline(other.outline, other.step), grid),
      );
    if (touchesAll(place.step)) continue;
    place.step = place.near.find((step) => touchesAll(step) && isFree(place, step)) ?? place.step;
  }
  return places.map(({ step }) => step);
}
