import * as v from "valibot";
import type { Point, SceneView, TokenView } from "../procedure/world";
import { Finite, Id, Metres } from "../schemas";
import { outlineOf } from "../space/outline";
import { pixelsPerMetre, tidyMetres } from "../space/units";
import { cross, distanceToWall, dot, lengthOf, minus, plus, unit } from "../space/vectors";

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export const ZONES = ["core", "fringe"] as const;
export type Zone = (typeof ZONES)[number];

/** The game gives neither of these. In degrees and metres. */
export const CONE_ANGLE = 60;
export const LINE_WIDTH = 1.5;

/** Where on a map a Blast starts, in pixels, and which way a cone or line points, in degrees clockwise from east. */
export const AimSchema = v.strictObject({ scene: Id, x: Finite, y: Finite, direction: Finite });
export type Aim = v.InferOutput<typeof AimSchema>;

/** `radius` is the whole extent, and `fringe` the band of it that lies furthest from the origin. */
export const ExtentSchema = v.strictObject({ shape: v.picklist(AREA_SHAPES), radius: Metres, fringe: Metres });
export type Extent = v.InferOutput<typeof ExtentSchema>;

export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** A circle centres on the point; a cone or line starts at the source, if there is one, and points there. */
export function aimAt(scene: SceneView, shape: Extent["shape"], source: TokenView | null, point: Point): Aim {
  const from = shape !== "circle" && source ? outlineOf(source, scene.grid).centre : point;
  const { x, y } = minus(point, from);
  const direction = ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  return { scene: scene.uuid, x: Math.round(from.x), y: Math.round(from.y), direction };
}

/** Metres from the origin to a point that the shape points at; null for one beside it, or behind a wall. */
function metresOut(aim: Aim, { shape }: Extent, { grid, walls }: SceneView, point: Point): number | null {
  const offset = minus(point, aim);
  if (distanceToWall(aim, unit(offset), walls) < lengthOf(offset)) return null;
  const scale = pixelsPerMetre(grid);
  const way = heading(aim.direction);
  const [ahead, aside] = [dot(offset, way) / scale, tidyMetres(Math.abs(cross(offset, way)) / scale)];
  if (shape === "line") return ahead >= 0 && aside <= LINE_WIDTH / 2 ? tidyMetres(ahead) : null;
  const edge = heading(CONE_ANGLE / 2);
  const inside = shape === "circle" || (ahead >= 0 && aside <= tidyMetres((ahead * edge.y) / edge.x));
  return inside ? tidyMetres(lengthOf(offset) / scale) : null;
}

const MAX_SPACES = 12;

/** The middle of each space that a token covers. */
function spacesOf(token: TokenView, grid: SceneView["grid"]): Point[] {
  const { centre, half, round } = outlineOf(token, grid);
  const across = (extent: number): number[] => {
    const count = Math.min(MAX_SPACES, Math.max(1, Math.round((2 * extent) / grid.size)));
    return Array.from({ length: count }, (_, index) => ((2 * index + 1) / count - 1) * extent);
  };
  return across(half.x)
    .flatMap((x) => across(half.y).map((y) => ({ x, y })))
    .filter((offset) => !round || lengthOf(offset) <= half.x * 0.75)
    .map((offset) => plus(centre, offset));
}

/** A token is caught where the middle of any space of it is, and is at the fringe if none is nearer. */
export function zoneOf(aim: Aim, extent: Extent, scene: SceneView, token: TokenView): Zone | null {
  const distances = spacesOf(token, scene.grid).flatMap((point) => metresOut(aim, extent, scene, point) ?? []);
  const nearest = Math.min(...distances);
  if (nearest > extent.radius) return null;
  return nearest > tidyMetres(extent.radius - extent.fringe) ? "fringe" : "core";
}
