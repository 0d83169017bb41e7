import type { Point } from "../../engine/workflow/snapshot";

export const ORIGIN: Point = { x: 0, y: 0 };

/** `a`, plus `b` taken `times` times. */
export function add(a: Point, b: Point, times = 1): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

export function subtract(a: Point, b: Point): Point {
  return add(a, b, -1);
}

export function multiply(a: Point, times: number): Point {
  return add(ORIGIN, a, times);
}

export function getLength(a: Point): number {
  return Math.hypot(a.x, a.y);
}

/** Of length 1, or the origin for a vector with no direction. */
export function normalize(a: Point): Point {
  const length = getLength(a);
  return length > 1e-9 ? multiply(a, 1 / length) : ORIGIN;
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** How far a ray of unit `direction` runs before it meets a wall; Infinity when it meets none. */
export function measureToWall(from: Point, direction: Point, walls: readonly (readonly [Point, Point])[]): number {
  let nearest = Infinity;
  for (const [start, end] of walls) {
    const along = subtract(end, start);
    const offset = subtract(start, from);
    const slant = cross(direction, along);
    if (Math.abs(slant) < 1e-9) continue;
    const distance = cross(offset, along) / slant;
    const share = cross(offset, direction) / slant;
    // The ends count, or a diagonal would slip through the corner where two walls meet.
    if (distance > 0 && share > -1e-9 && share < 1 + 1e-9) nearest = Math.min(nearest, distance);
  }
  return nearest;
}
