import type { Point, SceneSnapshot, TokenSnapshot } from "../../engine/workflow/snapshot";
import { getMetresPerUnit } from "./units";
import { measureToWall, getLength, subtract, add, normalize } from "./vectors";

type Grid = SceneSnapshot["grid"];

/** The room that a token takes up, in pixels: a disc on a hex grid, and a box on any other. */
export interface Outline {
  centre: Point;
  /** Half the width and height. */
  half: Point;
  round: boolean;
  /** In metres. A bare point on the map has none, and is measured to on the flat. */
  elevation?: number;
}

/** How tall a body is taken to be. Two whose feet are this far apart in height neither touch nor block each other. */
export const BODY_METRES = 2;

/** Tokens stand on whole pixels, and the centres of hexes do not. */
export const PIXEL_SLACK = 1.5;

/** A disc fits a token of several hexes only roughly: within this share of a space, it is adjacent. */
const HEX_SLACK = 0.4;

export function getOutline(token: TokenSnapshot, grid: Grid): Outline {
  return { ...getFootprint(token, grid), elevation: (token.elevation ?? 0) * getMetresPerUnit(grid.units) };
}

function getFootprint({ position, width, height }: TokenSnapshot, { shape, size }: Grid): Outline {
  const centre = add(position, { x: width, y: height }, 0.5);
  if (shape === "gridless") return { centre, half: { x: width / 2, y: height / 2 }, round: false };
  if (shape === "square") {
    // A token smaller than a square fights from the whole of it.
    const inSquare = (at: number, extent: number): number =>
      extent < size ? (Math.floor(at / size) + 0.5) * size : at;
    return {
      centre: { x: inSquare(centre.x, width), y: inSquare(centre.y, height) },
      half: { x: Math.max(width, size) / 2, y: Math.max(height, size) / 2 },
      round: false,
    };
  }
  const radius = Math.max(size, Math.min(width, height)) / 2;
  return { centre, half: { x: radius, y: radius }, round: true };
}

export function shiftOutline(outline: Outline, by: Point, times = 1): Outline {
  return { ...outline, centre: add(outline.centre, by, times) };
}

function clearances(a: Outline, b: Outline): Point {
  const { x, y } = subtract(b.centre, a.centre);
  return { x: Math.abs(x) - a.half.x - b.half.x, y: Math.abs(y) - a.half.y - b.half.y };
}

/** Pixels from edge to edge; negative when the two overlap. */
export function measureSeparation(a: Outline, b: Outline): number {
  if (a.round) return getLength(subtract(b.centre, a.centre)) - a.half.x - b.half.x;
  const { x, y } = clearances(a, b);
  return x > 0 && y > 0 ? Math.hypot(x, y) : Math.max(x, y);
}

/** What to take from a separation on a hex grid, so that tokens at rest are whole spaces apart or adjacent. */
export function getHexError(a: Outline, b: Outline, { size }: Grid): number {
  if (!a.round) return 0;
  const pixels = measureSeparation(a, b);
  if (pixels > 0 && pixels < HEX_SLACK * size) return pixels;
  const error = pixels - Math.round(pixels / size) * size;
  return Math.abs(error) <= PIXEL_SLACK ? error : 0;
}

export function areOverlapping(a: Outline, b: Outline, grid: Grid): boolean {
  return measureSeparation(a, b) - getHexError(a, b, grid) < -1e-6;
}

/** Metres of height between two outlines. */
export function measureRise(a: Outline, b: Outline): number {
  return a.elevation === undefined || b.elevation === undefined ? 0 : Math.abs(a.elevation - b.elevation);
}

export function areLevel(a: Outline, b: Outline): boolean {
  return measureRise(a, b) < BODY_METRES;
}

/** Tokens placed by hand seldom meet exactly: within this share of a space, they touch. */
const CONTACT_SLACK = 0.3;

export function areTouching(a: Outline, b: Outline, grid: Grid): boolean {
  return measureSeparation(a, b) - getHexError(a, b, grid) < CONTACT_SLACK * grid.size;
}

/** Pixels that an outline can travel in a unit `direction` before it leaves any of the bounds that it is in. */
export function roomInBounds(
  { centre, half }: Outline,
  direction: Point,
  bounds: SceneSnapshot["bounds"] = [],
): number {
  const axes = ["x", "y"] as const;
  const rooms = bounds
    .filter(([least, most]) => axes.every((axis) => centre[axis] >= least[axis] && centre[axis] <= most[axis]))
    .flatMap(([least, most]) =>
      axes.map((axis) => {
        const ahead = direction[axis] > 0 ? most[axis] - centre[axis] : centre[axis] - least[axis];
        return Math.abs(direction[axis]) < 1e-9 ? Infinity : (ahead - half[axis]) / Math.abs(direction[axis]);
      }),
    );
  return Math.max(0, Math.min(...rooms));
}

/** The way in which `a` closes on `b` fastest, so that a metre moved is a metre less between them. */
export function getBearing(a: Outline, b: Outline): Point {
  const between = subtract(b.centre, a.centre);
  if (a.round) return normalize(between);
  const { x, y } = clearances(a, b);
  const apart = x > 0 && y > 0;
  const [alongX, alongY] = apart ? [x, y] : [Number(x >= y - 1e-6), Number(y >= x - 1e-6)];
  return normalize({ x: Math.sign(between.x) * alongX, y: Math.sign(between.y) * alongY });
}

/** Pixels that an outline can travel in a unit `direction` before its edge meets a wall. */
export function measureRoomToMove(
  { centre, half, round }: Outline,
  direction: Point,
  walls: SceneSnapshot["walls"],
): number {
  const toEdge = round ? half.x : Math.min(half.x / Math.abs(direction.x), half.y / Math.abs(direction.y));
  return Math.max(0, measureToWall(centre, direction, walls) - toEdge);
}
