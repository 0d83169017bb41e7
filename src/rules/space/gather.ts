import { range, sortBy } from "es-toolkit";
import type { GameSnapshot, Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { isBlocking } from "./bodies";
import { listPlacedTokens } from "./obstruction";
import { areLevel, areOverlapping, roomInBounds, shiftOutline, type Outline } from "./outline";
import { getGridSteps } from "./snap-to-grid";
import { findPlacedToken } from "./tokens";
import { add, getLength, measureToWall, multiply, normalize, subtract } from "./vectors";

/**
 * Up to `count` places for a group round a point, nearest first. No wall parts a place from the point or from a place
 * already taken, so the group fills a corridor and turns its corners, but never spills into the next room.
 */
export function gatherPlaces<Place extends { centre: Point }>(
  point: Point,
  candidates: readonly Place[],
  count: number,
  { walls, areClashing }: Pick<SceneSnapshot, "walls"> & { areClashing: (a: Place, b: Place) => boolean },
): Place[] {
  const isOpen = (from: Point, to: Point): boolean =>
    measureToWall(from, normalize(subtract(to, from)), walls) > getLength(subtract(to, from));
  // Far more than any group needs, and few enough to test against every wall of a large map.
  const nearest = sortBy(candidates, [({ centre }): number => getLength(subtract(centre, point))]).slice(0, 400);
  const reached = new Set<Place>();
  const places: Place[] = [];
  for (let from = point; places.length < count;) {
    for (const place of nearest) if (!reached.has(place) && isOpen(from, place.centre)) reached.add(place);
    const next = nearest.find((place) => reached.has(place) && !places.some((taken) => areClashing(taken, place)));
    if (!next) break;
    places.push(next);
    from = next.centre;
  }
  return places;
}

/** How many spaces a token that appears may be put from its own place. */
const ASIDE = 3;

/** Where hidden tokens appear, by uuid: where they are, or beside that if someone has come to stand there. */
export function findPlacesToAppear(world: GameSnapshot, uuids: readonly string[]): Map<string, Point> {
  const appearing = uuids.flatMap((uuid) => findPlacedToken(world, uuid) ?? []);
  const taken = appearing.map(({ outline }) => outline);
  const positions = appearing.map(({ token, scene, outline }, index): [string, Point] => {
    const { grid, walls, bounds } = scene;
    const areClashing = (a: Outline, b: Outline): boolean => areLevel(a, b) && areOverlapping(a, b, grid);
    const standing = listPlacedTokens(scene)
      .filter((other) => isBlocking(world, other.token))
      .map((other) => other.outline);
    if (!standing.some((other) => areClashing(outline, other))) return [token.uuid, token.position];
    const [u, v] = getGridSteps(grid.shape === "gridless" ? { ...grid, shape: "square" } : grid);
    const span = range(-ASIDE, ASIDE + 1);
    const free = span
      .flatMap((i) => span.map((j) => add(multiply(u, i), v, j)))
      .filter((step) => roomInBounds(outline, normalize(step), bounds) >= getLength(step) - 1)
      .map((step) => shiftOutline(outline, step))
      .filter((place) => ![...standing, ...taken].some((other) => areClashing(place, other)));
    const [place = outline] = gatherPlaces(outline.centre, free, 1, { walls, areClashing });
    taken[index] = place;
    const { x, y } = add(token.position, subtract(place.centre, outline.centre));
    return [token.uuid, { x: Math.round(x), y: Math.round(y) }];
  });
  return new Map(positions);
}
