import { minBy } from "es-toolkit";
import * as v from "valibot";
import type { Point, SceneSnapshot, TokenSnapshot } from "../../engine/workflow/snapshot";
import { FiniteSchema, IdSchema, MetresSchema } from "../schemas";
import { getOutline } from "../space/outline";
import { getPixelsPerMetre, roundMetres } from "../space/units";
import { cross, measureToWall, dot, getLength, subtract, add, normalize } from "../space/vectors";

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export const ZONES = ["core", "fringe"] as const;
export type Zone = (typeof ZONES)[number];

/** The game gives neither of these. In degrees and metres. */
export const CONE_ANGLE = 60;
export const LINE_WIDTH = 1.5;

/** Where on a map a Blast starts, in pixels, and which way a cone or line points, in degrees clockwise from east. */
export const AimSchema = v.strictObject({
  scene: IdSchema,
  x: FiniteSchema,
  y: FiniteSchema,
  direction: FiniteSchema,
  /** In metres. Without it, the Blast is at height 0. */
  elevation: v.optional(FiniteSchema),
});
export type Aim = v.InferOutput<typeof AimSchema>;

/** `radius` is the whole extent, and `fringe` the band of it that lies furthest from the origin. */
export const ExtentSchema = v.strictObject({
  shape: v.picklist(AREA_SHAPES),
  radius: MetresSchema,
  fringe: MetresSchema,
});
export type Extent = v.InferOutput<typeof ExtentSchema>;

export function getHeadingVector(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/**
 * A circle centres on the point; a cone or line starts at the source, if there is one, and points there. Its height is
 * that of the token nearest its start.
 */
export function aimBlast(
  scene: SceneSnapshot,
  shape: Extent["shape"],
  source: TokenSnapshot | null,
  point: Point,
): Aim {
  const from = shape !== "circle" && source ? getOutline(source, scene.grid).centre : point;
  const { x, y } = subtract(point, from);
  const direction = ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  const outlines = scene.tokens
    .filter((token) => !token.hidden || token === source)
    .map((token) => getOutline(token, scene.grid));
  const elevation = minBy(outlines, ({ centre }) => getLength(subtract(centre, from)))?.elevation;
  return {
    scene: scene.uuid,
    x: Math.round(from.x),
    y: Math.round(from.y),
    direction,
    ...(elevation && { elevation }),
  };
}

/** Metres from the origin to a point that the shape points at; null for one beside it, or behind a wall. */
function measureFromOrigin(aim: Aim, { shape }: Extent, { grid, walls }: SceneSnapshot, point: Point): number | null {
  const offset = subtract(point, aim);
  if (measureToWall(aim, normalize(offset), walls) < getLength(offset)) return null;
  const scale = getPixelsPerMetre(grid);
  const way = getHeadingVector(aim.direction);
  const [ahead, aside] = [dot(offset, way) / scale, roundMetres(Math.abs(cross(offset, way)) / scale)];
  if (shape === "line") return ahead >= 0 && aside <= LINE_WIDTH / 2 ? roundMetres(ahead) : null;
  const edge = getHeadingVector(CONE_ANGLE / 2);
  const inside = shape === "circle" || (ahead >= 0 && aside <= roundMetres((ahead * edge.y) / edge.x));
  return inside ? roundMetres(getLength(offset) / scale) : null;
}

const MAX_SPACES = 12;

/** The middle of each space that a token covers. */
function listOccupiedSpaces(token: TokenSnapshot, grid: SceneSnapshot["grid"]): Point[] {
  const { centre, half, round } = getOutline(token, grid);
  const across = (extent: number): number[] => {
    const count = Math.min(MAX_SPACES, Math.max(1, Math.round((2 * extent) / grid.size)));
    return Array.from({ length: count }, (_, index) => ((2 * index + 1) / count - 1) * extent);
  };
  return across(half.x)
    .flatMap((x) => across(half.y).map((y) => ({ x, y })))
    .filter((offset) => !round || getLength(offset) <= half.x * 0.75)
    .map((offset) => add(centre, offset));
}

/** A token is caught where the middle of any space of it is, and is at the fringe if none is nearer. */
export function findZone(aim: Aim, extent: Extent, scene: SceneSnapshot, token: TokenSnapshot): Zone | null {
  const distances = listOccupiedSpaces(token, scene.grid).flatMap(
    (point) => measureFromOrigin(aim, extent, scene, point) ?? [],
  );
  const rise = (getOutline(token, scene.grid).elevation ?? 0) - (aim.elevation ?? 0);
  const nearest = roundMetres(Math.hypot(Math.min(...distances), rise));
  if (nearest > extent.radius) return null;
  return nearest > roundMetres(extent.radius - extent.fringe) ? "fringe" : "core";
}
