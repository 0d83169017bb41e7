import { range, sortBy } from "es-toolkit";
import { getViewedLevelData } from "../../foundry/compat/levels";
import { numberGroupNames } from "../../rules/character/quick-goon";
import { reject } from "../../engine/workflow/workflow";
import type { Point } from "../../engine/workflow/snapshot";
import { warn } from "../../foundry/text";

/** The scene on this client's canvas, if there is one. */
export function getViewedScene(): Scene.Implementation | null {
  return canvas.ready ? (canvas.scene ?? null) : null;
}

/** Up to `count` places for a token of this many spaces, wholly on the map and clear of others, from the middle out. */
function findFreeSpots(scene: Scene.Implementation, shape: { width: number; height: number }, count: number): Point[] {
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
  const spots: typeof onMap = [];
  for (const spot of sortBy(onMap, [({ x, y }) => Math.hypot(x - (sceneX + lastX) / 2, y - (sceneY + lastY) / 2)])) {
    const taken = [...scene.tokens, ...spots].some(
      ({ x, y, width, height }) => overlap(x, width, spot.x, spot.width) && overlap(y, height, spot.y, spot.height),
    );
    if (!taken) spots.push(spot);
    if (spots.length === count) break;
  }
  return sortBy(spots, ["y", "x"]).map(({ x, y }) => ({ x, y }));
}

/** Puts numbered, unlinked copies of a goon on free spaces in the middle of the scene, and returns their names, or null for want of room. */
export async function placeGroup(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  count: number,
): Promise<string[] | null> {
  const spots = findFreeSpots(scene, actor.prototypeToken, count);
  if (spots.length < count) {
    warn(reject("noRoomForGroup", { room: spots.length, count }));
    return null;
  }
  const names = numberGroupNames(
    actor.name,
    count,
    scene.tokens.map(({ name }) => name),
  );
  const tokens = await Promise.all(
    names.map((name, index) =>
      actor.getTokenDocument({ ...spots[index], ...getViewedLevelData(), name, actorLink: false }),
    ),
  );
  // A prototype that appends its own number would override the name.
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token, index) => ({ ...token.toObject(), name: names[index] })),
  );
  return names;
}
