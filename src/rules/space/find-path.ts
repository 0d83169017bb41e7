/** A* over the spaces of a map. The tracker asks for every goon's path each time it is drawn, so this must be quick. */
import { clamp, memoize } from "es-toolkit";
import createGraph, { type Graph, type Node } from "ngraph.graph";
import { aStar } from "ngraph.path";
import type { Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { hasWallBetween } from "./obstruction";
import { areOverlapping, shiftOutline, type Outline } from "./outline";
import { getGridSteps } from "./snap-to-grid";
import { ORIGIN, add, cross, getLength, measureToWall, multiply, normalize, subtract } from "./vectors";

type Grid = SceneSnapshot["grid"];
type Walls = SceneSnapshot["walls"];

/** A search looks at as many places as lie within this many steps of the runner, or more for a distant target. */
const SEARCH_RADIUS = { least: 24, most: 96, detour: 12 };
/** Toward a target beyond `most`, the search favours places nearer to it by this much, and so looks at far fewer. */
const HASTE = 1.2;
/** A body on the way costs as much as this many spaces, so a runner queues only where the way round is longer still. */
const BODY_COST = 24;

const SQUARE_STEPS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [1, 0],
  [0, 1],
  [1, -1],
  [1, 1],
].map(([x = 0, y = 0]) => ({ x, y }));
const HEX_STEPS = SQUARE_STEPS.filter(({ x, y }) => x !== y);

function getPlaceId({ x, y }: Point): string {
  return `${x} ${y}`;
}

/**
 * The places that a search from the runner comes to, counted in steps. They are made as it goes, so the goal may be any
 * distance away. It is led on from `budget` places at most.
 */
function createLattice(
  goal: Point,
  steps: readonly Point[],
  budget: number,
  isClosed: (from: Point, to: Point) => boolean,
): Graph<Point> {
  const graph = createGraph<Point>();
  const getNode = (place: Point): Node<Point> =>
    graph.getNode(getPlaceId(place)) ?? graph.addNode(getPlaceId(place), place);
  const link = { id: "", fromId: "", toId: "", data: null };
  for (const end of [ORIGIN, goal]) getNode(end);
  let visits = 0;
  return {
    ...graph,
    forEachLinkedNode(id, visit): void {
      const from = graph.getNode(id)?.data;
      if (!from || visits++ > budget) return;
      for (const step of steps) {
        const to = getNode(add(from, step));
        if (!isClosed(from, to.data)) visit(to, link);
      }
    },
  };
}

function isInside(point: Point, [least, most]: readonly [Point, Point]): boolean {
  return point.x > least.x && point.x < most.x && point.y > least.y && point.y < most.y;
}

/** A big token must get each of its corner spaces past the walls. */
function crossesWall({ centre, half, round }: Outline, step: Point, grid: Grid, walls: Walls): boolean {
  const sides = (extent: number): number[] =>
    round || extent <= grid.size / 2 ? [0] : [grid.size / 2 - extent, 0, extent - grid.size / 2];
  const starts = sides(half.x).flatMap((x) => sides(half.y).map((y) => add(centre, { x, y })));
  return starts.some((start) => measureToWall(start, normalize(step), walls) <= getLength(step));
}

/** Finds the things whose two corners come within `margin` of a point. Each column of the map is sifted only once. */
function indexByPlace<Thing>(
  things: readonly Thing[],
  getCorners: (thing: Thing) => readonly [Point, Point],
  margin: number,
): (point: Point) => Thing[] {
  const sift = (some: readonly Thing[], axis: keyof Point, at: number): Thing[] =>
    some.filter((thing) => {
      const [a, b] = getCorners(thing);
      return Math.min(a[axis], b[axis]) - margin <= at && at <= Math.max(a[axis], b[axis]) + margin;
    });
  const listColumn = memoize((x: number) => sift(things, "x", x));
  return ({ x, y }) => sift(listColumn(x), "y", y);
}

/** What the runner would meet in one space. */
interface Place {
  outline: Outline;
  isAtTarget: boolean;
  isOnMap: boolean;
  isOccupied: boolean;
  /** Those within a step. */
  walls: Walls;
}

function createSurveyor(
  scene: SceneSnapshot,
  [runner, target]: readonly [Outline, Outline],
  bodies: readonly Outline[],
): (offset: Point) => Place {
  const { grid } = scene;
  const margin = Math.max(runner.half.x, runner.half.y) + grid.size;
  const listWallsNear = indexByPlace(scene.walls, (wall) => wall, margin);
  const listBodiesNear = indexByPlace(
    bodies,
    ({ centre, half }) => [subtract(centre, half), add(centre, half)],
    margin,
  );
  const bounds = (scene.bounds ?? []).filter((each) => isInside(runner.centre, each));
  return (offset) => {
    const outline = shiftOutline(runner, offset);
    return {
      outline,
      isAtTarget: areOverlapping(outline, target, grid),
      isOnMap: bounds.every((each) => isInside(outline.centre, each)),
      isOccupied: listBodiesNear(outline.centre).some((body) => areOverlapping(outline, body, grid)),
      walls: listWallsNear(outline.centre),
    };
  };
}

function searchForPath(scene: SceneSnapshot, pair: readonly [Outline, Outline], bodies: readonly Outline[]): Point[] {
  const [runner, target] = pair;
  const { grid } = scene;
  const [u, v] = getGridSteps(grid.shape === "gridless" ? { ...grid, shape: "square", size: grid.size / 2 } : grid);
  const toOffset = ({ x, y }: Point): Point => add(multiply(u, x), v, y);
  const span = subtract(target.centre, runner.centre);
  const goal = { x: Math.round(cross(span, v) / cross(u, v)), y: Math.round(cross(u, span) / cross(u, v)) };
  const radius = Math.max(Math.abs(goal.x), Math.abs(goal.y)) + SEARCH_RADIUS.detour;
  const budget = (2 * clamp(radius, SEARCH_RADIUS.least, SEARCH_RADIUS.most)) ** 2;
  const haste = radius > SEARCH_RADIUS.most ? HASTE : 1;
  const survey = createSurveyor(scene, pair, bodies);
  const getPlace = memoize((steps: Point) => survey(toOffset(steps)));
  const getStep = (from: Place, to: Place): Point => subtract(to.outline.centre, from.outline.centre);
  const isClosed = (from: Place, to: Place): boolean => {
    if (to.isAtTarget) return hasWallBetween(from.outline, target, scene);
    return !to.isOnMap || (from.walls.length > 0 && crossesWall(from.outline, getStep(from, to), grid, from.walls));
  };
  const getCost = (from: Place, to: Place): number =>
    getLength(getStep(from, to)) + (to.isOccupied ? BODY_COST * grid.size : 0);
  const lattice = createLattice(goal, runner.round ? HEX_STEPS : SQUARE_STEPS, budget, (from, to) =>
    isClosed(getPlace(from), getPlace(to)),
  );
  // The library names the place that a step leads to first, and lists a path from its end.
  const finder = aStar(lattice, {
    distance: (to, from) => getCost(getPlace(from.data), getPlace(to.data)),
    heuristic: (from, to) => haste * getLength(toOffset(subtract(from.data, to.data))),
  });
  const places = finder.find(getPlaceId(ORIGIN), getPlaceId(goal)).toReversed();
  return places.slice(1).map(({ data }) => toOffset(data));
}

const MAX_REMEMBERED = 500;

/** The paths found on the latest map. The tracker is drawn far more often than anyone moves. */
const remembered = { map: "", paths: new Map<string, readonly Point[]>() };

/**
 * The offsets, in pixels, of each step from a runner to the target's own space. It leads through bodies where it must.
 * Empty when walls leave no way.
 */
export function findPath(
  scene: SceneSnapshot,
  pair: readonly [Outline, Outline],
  bodies: readonly Outline[],
): readonly Point[] {
  const map = JSON.stringify([scene.grid, scene.bounds, scene.walls]);
  if (map !== remembered.map || remembered.paths.size >= MAX_REMEMBERED) remembered.paths.clear();
  remembered.map = map;
  const key = JSON.stringify([pair, bodies]);
  if (!remembered.paths.has(key)) remembered.paths.set(key, searchForPath(scene, pair, bodies));
  return remembered.paths.get(key) ?? [];
}
