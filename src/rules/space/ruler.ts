/** Lengths as Foundry's ruler gives them: by the scene's rule for diagonals, by hexes, or straight with no grid. */
import type { Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { PIXEL_SLACK, measureRise, type Outline } from "./outline";
import { getPixelsPerMetre, roundMetres } from "./units";
import { getLength, subtract, multiply } from "./vectors";

type Grid = SceneSnapshot["grid"];
export type Diagonals = NonNullable<Grid["diagonals"]>;

/** What a diagonal step costs beyond a straight one, in spaces. The alternating rules cost this on average. */
const DIAGONAL_EXTRA: Record<Diagonals, number> = {
  equidistant: 0,
  exact: Math.SQRT2 - 1,
  approximate: 0.5,
  rectilinear: 1,
  alternating1: 0.5,
  alternating2: 0.5,
};

/** The height of a row of hexes, in spaces. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The length of an offset along the grid, in pixels. */
function gridLength(offset: Point, { shape, diagonals = "equidistant" }: Grid): number {
  if (shape === "gridless") return getLength(offset);
  const [x, y] = [Math.abs(offset.x), Math.abs(offset.y)];
  if (shape === "square") return Math.max(x, y) + DIAGONAL_EXTRA[diagonals] * Math.min(x, y);
  const [along, rows] = shape === "hexRows" ? [x, y / ROW_HEIGHT] : [y, x / ROW_HEIGHT];
  return Math.max(rows, along + rows / 2);
}

/** The metres that a move of `offset` pixels covers. */
export function metresAlong(offset: Point, grid: Grid): number {
  return roundMetres(gridLength(offset, grid) / getPixelsPerMetre(grid));
}

/** The offset, in pixels, of a move of so many metres in a direction. */
export function offsetAlong(direction: Point, metres: number, grid: Grid): Point {
  const length = gridLength(direction, grid);
  return multiply(direction, length > 0 ? (metres * getPixelsPerMetre(grid)) / length : 0);
}

function pixelsBetween(a: Outline, b: Outline, grid: Grid): number {
  const { shape, size, diagonals } = grid;
  const between = subtract(b.centre, a.centre);
  // From the middle of a big token to the middle of its outermost space.
  const bulk = (axis: keyof Point): number =>
    Math.max(0, a.half[axis] - size / 2) + Math.max(0, b.half[axis] - size / 2);
  if (a.round) {
    const pixels = gridLength(between, grid) - bulk("x");
    const whole = Math.round(pixels / size) * size;
    return Math.abs(pixels - whole) <= PIXEL_SLACK ? whole : pixels;
  }
  const [x, y] = [Math.max(0, Math.abs(between.x) - bulk("x")), Math.max(0, Math.abs(between.y) - bulk("y"))];
  if (shape !== "square" || !diagonals?.startsWith("alternating")) return gridLength({ x, y }, grid);
  const steps = Math.round(Math.min(x, y) / size);
  return Math.max(x, y) + size * (diagonals === "alternating1" ? Math.floor(steps / 2) : Math.ceil(steps / 2));
}

/** Metres between the middles of the nearest spaces of two outlines, with the height between them. */
export function rulerMetres(a: Outline, b: Outline, grid: Grid): number {
  const slope = { x: pixelsBetween(a, b, grid) / getPixelsPerMetre(grid), y: measureRise(a, b) };
  return roundMetres(grid.shape === "square" ? gridLength(slope, grid) : getLength(slope));
}
