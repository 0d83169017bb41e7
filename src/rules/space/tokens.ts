import type { Point, SceneSnapshot, TokenSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";
import { isBlocking, isFallen } from "./bodies";
import { snapTokensToGrid } from "./snap-to-grid";
import { travel, type Mover } from "./motion";
import { areLevel, areTouching, getOutline, measureSeparation, shiftOutline, type Outline } from "./outline";
import { metresAlong, offsetAlong, rulerMetres } from "./ruler";
import { ORIGIN, getLength, subtract, add } from "./vectors";

/** A token on its scene. */
export interface PlacedToken {
  token: TokenSnapshot;
  scene: SceneSnapshot;
  outline: Outline;
}

export function findPlacedToken(world: GameSnapshot, uuid: string | null | undefined): PlacedToken | null {
  const token = uuid ? world.token(uuid) : null;
  const scene = token && world.scene(token.scene);
  return scene ? { token, scene, outline: getOutline(token, scene.grid) } : null;
}

/** Null when either is missing, or they are on different scenes. */
export function findPlacedPair(
  world: GameSnapshot,
  a: string | null | undefined,
  b: string | null | undefined,
): [PlacedToken, PlacedToken] | null {
  const [from, to] = [findPlacedToken(world, a), findPlacedToken(world, b)];
  return from && to && from.scene.uuid === to.scene.uuid ? [from, to] : null;
}

/**
 * Metres by the ruler, with `b` first shifted by `offset` pixels. It is 0 when they touch, so that a fist reaches the
 * next space however large the spaces are.
 */
export function measureEdgeMetres(a: Outline, b: Outline, grid: SceneSnapshot["grid"], offset: Point = ORIGIN): number {
  const there = shiftOutline(b, offset);
  return areTouching(a, there, grid) && areLevel(a, there) ? 0 : rulerMetres(a, there, grid);
}

/**
 * The metres that a reach must cover, as `measureEdgeMetres` has them; null when either is missing, or they are on
 * different scenes.
 */
export function measureMetresBetween(
  world: GameSnapshot,
  a: string | null | undefined,
  b: string | null | undefined,
): number | null {
  const pair = findPlacedPair(world, a, b);
  return pair && measureEdgeMetres(pair[0].outline, pair[1].outline, pair[0].scene.grid);
}

/** The range of a shot: what the ruler says, even between neighbours. Null as for `measureMetresBetween`. */
export function rangeBetween(
  world: GameSnapshot,
  a: string | null | undefined,
  b: string | null | undefined,
): number | null {
  const pair = findPlacedPair(world, a, b);
  return pair && rulerMetres(pair[0].outline, pair[1].outline, pair[0].scene.grid);
}

export function createMover(outline: Outline, wish: Point = ORIGIN): Mover {
  return { outline, wish, facing: new Set(), tied: new Set() };
}

/** The bystanders who could stand in the way of `movers`. The hidden and the fallen stop nobody. */
export function listObstacles(
  world: GameSnapshot,
  scene: SceneSnapshot,
  bystanders: readonly TokenSnapshot[],
  movers: Mover[],
): Mover[] {
  return bystanders.flatMap((token) => {
    const outline = getOutline(token, scene.grid);
    const isNear = movers.some((mover) => measureSeparation(mover.outline, outline) <= getLength(mover.wish));
    return isNear && isBlocking(world, token) ? [createMover(outline)] : [];
  });
}

/** Where no token may end its move. The fallen take up no room. */
export function listTakenPlaces(
  world: GameSnapshot,
  scene: SceneSnapshot,
  bystanders: readonly TokenSnapshot[],
): Outline[] {
  return bystanders.filter((token) => !isFallen(world, token)).map((token) => getOutline(token, scene.grid));
}

export interface Pushed {
  /** Where the token ends, in whole spaces from where it stood. It stays if the world's setting leaves tokens alone. */
  position: Point;
  /** How far the fighter travelled. */
  metres: number;
  hitWall: boolean;
}

/**
 * Pushes a token straight away from a point, in pixels, as far as walls, bodies and the scene allow. Null if it is
 * gone.
 */
export function pushToken(world: GameSnapshot, uuid: string, from: Point, metres: number): Pushed | null {
  const place = findPlacedToken(world, uuid);
  if (!place) return null;
  const { token, scene, outline } = place;
  const bystanders = scene.tokens.filter((other) => other.uuid !== uuid);
  const mover = createMover(outline, offsetAlong(subtract(outline.centre, from), metres, scene.grid));
  const [moved] = travel([mover, ...listObstacles(world, scene, bystanders, [mover])], scene, 0);
  const offset = moved?.offset ?? ORIGIN;
  const others = listTakenPlaces(world, scene, bystanders);
  const [step = ORIGIN] = world.rules.moveTokens ? snapTokensToGrid([{ outline, offset }], others, scene) : [];
  return {
    position: add(token.position, step),
    metres: metresAlong(offset, scene.grid),
    hitWall: !!moved?.hitWall,
  };
}
