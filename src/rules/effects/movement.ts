import type { GameSnapshot, Point, TokenSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { overrideScenes } from "../space/override-scenes";
import { findPlacedToken, pushToken, rangeBetween } from "../space/tokens";
import { add, subtract } from "../space/vectors";

/** The world with its tokens where the batch has put them. */
function getPendingMap(batch: UpdateBatch): GameSnapshot {
  const moves = new Map(batch.changes.filter(({ path }) => path === "position").map((each) => [each.uuid, each.after]));
  const place = (token: TokenSnapshot): TokenSnapshot => ({
    ...token,
    position: (moves.get(token.uuid) as Point | undefined) ?? token.position,
  });
  return overrideScenes(batch.world, (scene) => ({ ...scene, tokens: scene.tokens.map(place) }));
}

/** Moves a token straight toward another or away from it. With no map, the distance is left to the table. */
export function moveAlongLine(
  batch: UpdateBatch,
  token: string | undefined,
  other: string | undefined,
  direction: "toward" | "away",
  metres: number,
): { metres: number; hitWall: boolean } {
  const world = getPendingMap(batch);
  const [mover, anchor] = [findPlacedToken(world, token), findPlacedToken(world, other)];
  const gap = rangeBetween(world, token, other);
  if (!mover || !anchor || gap === null || token === other) return { metres, hitWall: false };
  const [here, there] = [mover.outline.centre, anchor.outline.centre];
  const pushed =
    direction === "away"
      ? pushToken(world, mover.token.uuid, there, metres)
      : pushToken(world, mover.token.uuid, add(here, subtract(here, there)), Math.min(metres, gap));
  if (!pushed) return { metres, hitWall: false };
  batch.set(mover.token.uuid, "position", pushed.position);
  return { metres: Math.round(pushed.metres * 10) / 10, hitWall: pushed.hitWall };
}
