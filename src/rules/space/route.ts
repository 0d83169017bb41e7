/** The way from one token to another, round walls and standing bodies. */
import { memoize, range } from "es-toolkit";
import createGraph, { type Graph } from "ngraph.graph";
import { aStar } from "ngraph.path";
import type { GameSnapshot, Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { isBlocking, isFallen } from "./bodies";
import { findObstruction, hasWallBetween, listPlacedTokens } from "./obstruction";
import { areLevel, areOverlapping, areTouching, shiftOutline, type Outline } from "./outline";
import { metresAlong } from "./ruler";
import { getGridSteps } from "./snap-to-grid";
import { measureEdgeMetres, pushToken, type PlacedToken } from "./tokens";
import { ORIGIN, add, cross, getLength, measureToWall, multiply, normalize, subtract } from "./vectors";

/** The search looks this many steps to each side of the runner: the first that leaves room for a detour. */
const SEARCH_RADII = [24, 48, 96];
const DETOUR_STEPS = 12;
/** A body on the way costs as much as this many spaces, so a runner queues only where there is no way round. */
const BODY_COST = 60;

/** Places are counted in steps from the runner, so one graph serves every runner on every map. */
function buildLattice(radius: number, isHex: boolean): Graph<Point> {
  const graph = createGraph<Point>();
  const span = range(-radius, radius + 1);
  const places = span.flatMap((x) => span.map((y) => ({ x, y })));
  const neighbours = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: 1, y: -1 }, ...(isHex ? [] : [{ x: 1, y: 1 }])];
  for (const place of places) graph.addNode(getPlaceId(place), place);
  for (const place of places) {
    const ids = neighbours.map((step) => getPlaceId(add(place, step))).filter((id) => graph.hasNode(id));
    for (const id of ids) graph.addLink(getPlaceId(place), id);
  }
  return graph;
}

function getPlaceId({ x, y }: Point): string {
  return `${x} ${y}`;
}

const getHexLattice = memoize((radius: number) => buildLattice(radius, true));
const getSquareLattice = memoize((radius: number) => buildLattice(radius, false));

function isInside(point: Point, [least, most]: readonly [Point, Point]): boolean {
  return point.x > least.x && point.x < most.x && point.y > least.y && point.y < most.y;
}

/** A big token must get each of its corner spaces past the walls. */
function crossesWall({ centre, half, round }: Outline, step: Point, { grid, walls }: SceneSnapshot): boolean {
  const sides = (extent: number): number[] =>
    round || extent <= grid.size / 2 ? [0] : [grid.size / 2 - extent, 0, extent - grid.size / 2];
  const starts = sides(half.x).flatMap((x) => sides(half.y).map((y) => add(centre, { x, y })));
  return starts.some((start) => measureToWall(start, normalize(step), walls) <= getLength(step));
}

/** The offsets, in pixels, of each step to the target's own space. Empty when walls leave no way, or it is too far to search. */
function findPath(runner: PlacedToken, target: PlacedToken, isOccupied: (offset: Point) => boolean): Point[] {
  const { scene, outline } = runner;
  const { grid } = scene;
  const [u, v] = getGridSteps(grid.shape === "gridless" ? { ...grid, shape: "square", size: grid.size / 2 } : grid);
  const toOffset = ({ x, y }: Point): Point => add(multiply(u, x), v, y);
  const span = subtract(target.outline.centre, outline.centre);
  const goal = { x: Math.round(cross(span, v) / cross(u, v)), y: Math.round(cross(u, span) / cross(u, v)) };
  const radius = SEARCH_RADII.find((each) => each >= Math.max(Math.abs(goal.x), Math.abs(goal.y)) + DETOUR_STEPS);
  if (!radius) return [];
  const bounds = (scene.bounds ?? []).filter((each) => isInside(outline.centre, each));
  const measure = (a: Point, b: Point): number => getLength(toOffset(subtract(a, b)));
  const isClosed = (from: Point, to: Point): boolean => {
    const [here, there] = [shiftOutline(outline, from), shiftOutline(outline, to)];
    if (areOverlapping(there, target.outline, grid)) return hasWallBetween(here, target.outline, scene);
    return !bounds.every((each) => isInside(there.centre, each)) || crossesWall(here, subtract(to, from), scene);
  };
  // The library names the place that a step leads to first, and lists a path from its end.
  const finder = aStar((outline.round ? getHexLattice : getSquareLattice)(radius), {
    blocked: (to, from) => isClosed(toOffset(from.data), toOffset(to.data)),
    distance: (to, from) => measure(to.data, from.data) + (isOccupied(toOffset(to.data)) ? BODY_COST * grid.size : 0),
    heuristic: (from, to) => measure(from.data, to.data),
  });
  const places = finder.find(getPlaceId(ORIGIN), getPlaceId(goal)).toReversed();
  return places.slice(1).map(({ data }) => toOffset(data));
}

export interface Approach {
  /** Where the runner's token ends. */
  position: Point;
  /** They can get no nearer, and are not at the target. */
  isBlocked: boolean;
  /** Nothing but distance keeps them from the target. */
  isWayOpen: boolean;
}

function runStraight(
  world: GameSnapshot,
  [runner, target]: readonly [PlacedToken, PlacedToken],
  metres: number,
): Approach {
  const { centre } = runner.outline;
  const { grid } = runner.scene;
  const behind = add(centre, subtract(centre, target.outline.centre));
  const { position = runner.token.position, metres: run = 0 } =
    pushToken(world, runner.token.uuid, behind, metres) ?? {};
  const end = shiftOutline(runner.outline, subtract(position, runner.token.position));
  const hasArrived = measureEdgeMetres(end, target.outline, grid) === 0;
  return { position, isBlocked: run === 0 && !hasArrived, isWayOpen: hasArrived || run > metres - 0.01 };
}

/** How far a runner gets toward a target with so many metres to spend: straight if that is clear, or else round. */
export function planApproach(world: GameSnapshot, pair: readonly [PlacedToken, PlacedToken], metres: number): Approach {
  const [runner, target] = pair;
  const { token, scene, outline } = runner;
  const straight = runStraight(world, pair, metres);
  if (straight.isWayOpen && !findObstruction(world, pair, { reach: 0 })) return straight;

  const others = listPlacedTokens(scene).filter(
    (other) => ![token.uuid, target.token.uuid].includes(other.token.uuid) && areLevel(outline, other.outline),
  );
  const isAmong = (some: readonly PlacedToken[], offset: Point): boolean =>
    some.some((other) => areOverlapping(shiftOutline(outline, offset), other.outline, scene.grid));
  const standing = others.filter((other) => isBlocking(world, other.token));
  const path = findPath(runner, target, (offset) => isAmong(standing, offset));
  if (path.length === 0) return { position: token.position, isBlocked: true, isWayOpen: false };

  const stop = path.findIndex((offset) => isAmong([...standing, target], offset));
  const free = stop < 0 ? path : path.slice(0, stop);
  let spent = 0;
  const walked = free.filter((offset, index) => {
    spent += metresAlong(subtract(offset, free[index - 1] ?? ORIGIN), scene.grid);
    return spent <= metres + 0.01;
  });
  // A runner passes a hidden token, but does not stop on it.
  const upright = others.filter((other) => !isFallen(world, other.token));
  const end = walked.findLast((offset) => !isAmong(upright, offset)) ?? ORIGIN;
  const last = shiftOutline(outline, free.at(-1) ?? ORIGIN);
  const { x, y } = add(token.position, end);
  return {
    position: world.rules.moveTokens ? { x: Math.round(x), y: Math.round(y) } : token.position,
    isBlocked: getLength(end) === 0,
    isWayOpen: areTouching(last, target.outline, scene.grid) && areLevel(last, target.outline),
  };
}
