import { sortBy } from "es-toolkit";
import type { Point, SceneSnapshot } from "../../engine/workflow/snapshot";
import { getLength, measureToWall, normalize, subtract } from "./vectors";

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
