import { range, sortBy } from "es-toolkit";
import { snapshotViewedScene } from "../../canvas/blast-area";
import { createWave, enrolReserves } from "../../documents/reserves";
import { gatherPlaces } from "../../rules/space/gather";
import { SWORD } from "../../rules/sword-state/state";
import { WAVE_PATH } from "../../rules/sword-state/wave";
import { getViewedLevelData } from "../../foundry/compat/levels";
import { numberGroupNames } from "../../rules/character/quick-goon";
import { reject } from "../../engine/workflow/workflow";
import type { Point } from "../../engine/workflow/snapshot";
import { warn } from "../../foundry/text";

export const ENTRANCES = ["shown", "hidden", "reserve"] as const;

export interface Placement {
  count: number;
  entrance: (typeof ENTRANCES)[number];
  /** In pixels. Without it, the middle of the scene. */
  point?: Point;
}

/** The scene on this client's canvas, if there is one. */
export function getViewedScene(): Scene.Implementation | null {
  return canvas.ready ? (canvas.scene ?? null) : null;
}

/** A top left corner in pixels, and a size in spaces. */
type Box = Point & { width: number; height: number };

/** Up to `count` places for a token of this many spaces, wholly on the map and clear of others, from the point out. */
function findFreeSpots(
  scene: Scene.Implementation,
  shape: { width: number; height: number },
  { count, point }: Placement,
): Point[] {
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [lastX, lastY] = [sceneX + sceneWidth - shape.width * size, sceneY + sceneHeight - shape.height * size];
  const onMap = range(sceneY + size / 2, sceneY + sceneHeight, size)
    .flatMap((y) =>
      range(sceneX + size / 2, sceneX + sceneWidth, size).map((x) => scene.grid.getTopLeftPoint({ x, y })),
    )
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), width: shape.width, height: shape.height }))
    .filter(({ x, y }) => x >= sceneX && y >= sceneY && x <= lastX && y <= lastY);
  // Neighbouring hexes' boxes overlap by up to a quarter of a space.
  const overlap = (a: number, aSpaces: number, b: number, bSpaces: number): boolean =>
    Math.min(a + aSpaces * size, b + bSpaces * size) - Math.max(a, b) > size / 4;
  const areClashing = (a: Box, b: Box): boolean =>
    overlap(a.x, a.width, b.x, b.width) && overlap(a.y, a.height, b.y, b.height);
  const tokens = scene.tokens.contents;
  const free = onMap
    .filter((spot) => !tokens.some((token) => areClashing(token, spot)))
    .map((spot) => ({
      ...spot,
      centre: { x: spot.x + (spot.width * size) / 2, y: spot.y + (spot.height * size) / 2 },
    }));
  const middle = { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
  const spots = gatherPlaces<(typeof free)[number]>(point ?? middle, free, count, {
    walls: snapshotViewedScene()?.walls ?? [],
    areClashing,
  });
  return sortBy(spots, ["y", "x"]).map(({ x, y }) => ({ x, y }));
}

/**
 * Puts numbered, unlinked copies of a goon on free spaces, and returns their names, or null for want of room. A named
 * foe who is placed alone stays linked.
 */
export async function placeGroup(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  placement: Placement,
): Promise<string[] | null> {
  const { count, entrance } = placement;
  const spots = findFreeSpots(scene, actor.prototypeToken, placement);
  if (spots.length < count) {
    warn(reject("noRoomForGroup", { room: spots.length, count }));
    return null;
  }
  const actorLink = count === 1 && actor.prototypeToken.actorLink;
  const names = actorLink
    ? [actor.name]
    : numberGroupNames(
        actor.name,
        count,
        scene.tokens.map(({ name }) => name),
      );
  const tokens = await Promise.all(
    names.map((name, index) =>
      actor.getTokenDocument({
        ...spots[index],
        ...getViewedLevelData(),
        name,
        actorLink,
        ...(entrance !== "shown" && { hidden: true }),
      }),
    ),
  );
  const wave = entrance === "reserve" ? { [WAVE_PATH]: createWave() } : {};
  // A prototype that appends its own number would override the name.
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token, index) => foundry.utils.mergeObject(token.toObject(), { name: names[index], ...wave })),
  );
  const { combat } = game;
  if (entrance === "reserve" && combat && String(combat.type) === SWORD) await enrolReserves(combat, scene);
  return names;
}
