/** What lies between two tokens: the walls and bodies that stop a blow, and those that cover from a shot. */
import { clamp, minBy } from "es-toolkit";
import type { GameSnapshot, Point, SceneSnapshot, TokenSnapshot } from "../../engine/workflow/snapshot";
import type { Cover } from "../character/types";
import { areAllies, isBlocking } from "./bodies";
import { BODY_METRES, getOutline, type Outline } from "./outline";
import { findPlacedPair, type PlacedToken } from "./tokens";
import { add, cross, dot, getLength, measureToWall, normalize, subtract } from "./vectors";

export type Obstruction = "wall" | "body";

/** How an attack gets to its target. */
export interface Delivery {
  /** In metres. */
  reach: number;
  /** Shot, thrown or kicked, so that it flies past bodies and through windows. */
  isMissile?: boolean;
}

/** A weapon with this much reach strikes past one ally. */
const LONG_REACH = 2;
/** How far to either side an attacker leans to find an opening, as a share of a space. */
const LEAN = 0.2;
/** A body this near either end of a line, as a share of a space, stands beside that fighter and not between the two. */
const BESIDE = 0.25;

interface Line {
  start: Point;
  direction: Point;
  length: number;
}

/** The middle of the space of `outline` that is nearest to a point. */
function findNearestSpace({ centre, half }: Outline, toward: Point, size: number): Point {
  const along = (axis: keyof Point): number => {
    const bulk = Math.max(0, half[axis] - size / 2);
    return clamp(toward[axis], centre[axis] - bulk, centre[axis] + bulk);
  };
  return { x: along("x"), y: along("y") };
}

/** The straight line from one to the other, and one to each side of it, less those that meet a wall. */
function listOpenLines(from: Outline, to: Outline, size: number, walls: SceneSnapshot["walls"]): Line[] {
  const middle = findNearestSpace(from, to.centre, size);
  const span = subtract(findNearestSpace(to, middle, size), middle);
  const [direction, length] = [normalize(span), getLength(span)];
  const aside = { x: -direction.y, y: direction.x };
  return [0, LEAN, -LEAN]
    .map((lean) => ({ start: add(middle, aside, lean * size), direction, length }))
    .filter(({ start }) => measureToWall(start, direction, walls) >= length);
}

export function hasWallBetween(from: Outline, to: Outline, { grid, walls }: SceneSnapshot): boolean {
  return listOpenLines(from, to, grid.size, walls).length === 0;
}

function isOnLine(
  { start, direction, length }: Line,
  body: Outline,
  [from, to]: [Outline, Outline],
  size: number,
): boolean {
  const offset = subtract(body.centre, start);
  const along = dot(offset, direction);
  if (along < BESIDE * size || along > length - BESIDE * size) return false;
  const [low, high] = [from.elevation ?? 0, to.elevation ?? 0];
  const passesAt = low + ((high - low) * along) / length;
  const isLevel = Math.abs((body.elevation ?? 0) - passesAt) < BODY_METRES;
  return isLevel && Math.abs(cross(direction, offset)) < Math.max(body.half.x, body.half.y);
}

/** Every token on a scene, where it stands. */
export function listPlacedTokens(scene: SceneSnapshot): PlacedToken[] {
  return scene.tokens.map((token) => ({ token, scene, outline: getOutline(token, scene.grid) }));
}

/** The standing bodies on the clearest line between two tokens, or null when walls close every line. */
function listBodiesBetween(
  world: GameSnapshot,
  [from, to]: readonly [PlacedToken, PlacedToken],
  walls: SceneSnapshot["walls"],
  everyone: readonly PlacedToken[] = listPlacedTokens(from.scene),
): TokenSnapshot[] | null {
  const { size } = from.scene.grid;
  const others = everyone.filter(({ token }) => token.uuid !== from.token.uuid && token.uuid !== to.token.uuid);
  const crowds = listOpenLines(from.outline, to.outline, size, walls).map((line) =>
    others
      .filter(({ outline }) => isOnLine(line, outline, [from.outline, to.outline], size))
      .map(({ token }) => token)
      .filter((token) => isBlocking(world, token)),
  );
  return minBy(crowds, ({ length }) => length) ?? null;
}

/**
 * What stops an attack by the first of a pair on the second. `everyone` is for those who have left their tokens'
 * places.
 */
export function findObstruction(
  world: GameSnapshot,
  pair: readonly [PlacedToken, PlacedToken],
  { reach, isMissile }: Delivery,
  everyone?: readonly PlacedToken[],
): Obstruction | null {
  const [{ scene, token }] = pair;
  const bodies = listBodiesBetween(world, pair, (isMissile && scene.solidWalls) || scene.walls, everyone);
  if (!bodies) return "wall";
  const [first, second] = bodies;
  if (!first || isMissile) return null;
  return reach >= LONG_REACH && !second && areAllies(token, first) ? null : "body";
}

/** As `findObstruction`, by uuid. Nothing lies between two who are not on one map. */
export function findObstructionBetween(
  world: GameSnapshot,
  from: string | null | undefined,
  to: string | null | undefined,
  delivery: Delivery,
): Obstruction | null {
  const pair = findPlacedPair(world, from, to);
  return pair && findObstruction(world, pair, delivery);
}

/** The cover that bodies in the line of fire suggest: Light for one, and Heavy for more. */
export function suggestCover(world: GameSnapshot, shooter: string | undefined, target: string | undefined): Cover {
  const pair = findPlacedPair(world, shooter, target);
  const bodies = pair && listBodiesBetween(world, pair, pair[0].scene.solidWalls ?? pair[0].scene.walls);
  if (!bodies?.length) return "none";
  return bodies.length === 1 ? "light" : "heavy";
}
