import { onViewedLevel } from "../../compat/levels";
import { groupNames } from "../../rules/character/quick-goon";

const PER_ROW = 5;

/** The scene on this client's canvas, if there is one. */
export function viewedScene(): Scene.Implementation | null {
  return canvas.ready ? (canvas.scene ?? null) : null;
}

/** Puts numbered, unlinked copies of a goon on free spaces in the middle of the scene, and returns their names. */
export async function placeGroup(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  count: number,
): Promise<string[]> {
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const names = groupNames(
    actor.name,
    count,
    scene.tokens.map(({ name }) => name),
  );
  const spots: { x: number; y: number }[] = [];
  for (let index = 0; spots.length < count; index++) {
    const spot = scene.grid.getTopLeftPoint({
      x: sceneX + sceneWidth / 2 + ((index % PER_ROW) - Math.floor(PER_ROW / 2)) * size,
      y: sceneY + sceneHeight / 2 + Math.floor(index / PER_ROW) * size,
    });
    const free = [...scene.tokens, ...spots].every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) >= size / 2);
    if (free) spots.push({ x: Math.round(spot.x), y: Math.round(spot.y) });
  }
  const tokens = await Promise.all(
    names.map((name, index) => actor.getTokenDocument({ ...spots[index], ...onViewedLevel(), name, actorLink: false })),
  );
  // A prototype that appends its own number would override the name.
  await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token, index) => ({ ...token.toObject(), name: names[index] })),
  );
  return names;
}
