import { characterOf, isDead } from "../character/character";
import type { Point, SceneView, TokenView, World } from "../procedure/world";
import { follow } from "./lattice";
import { travel, type Mover } from "./motion";
import { areTouching, outlineOf, separation, shifted, type Outline } from "./outline";
import { metresAlong, offsetAlong, rulerMetres } from "./ruler";
import { ORIGIN, lengthOf, minus, plus } from "./vectors";

/** A token on its scene. */
export interface Placed {
  token: TokenView;
  scene: SceneView;
  outline: Outline;
}

export function placed(world: World, uuid: string | null | undefined): Placed | null {
  const token = uuid ? world.token(uuid) : null;
  const scene = token && world.scene(token.scene);
  return scene ? { token, scene, outline: outlineOf(token, scene.grid) } : null;
}

/**
 * Metres by the ruler, with `b` first shifted by `offset` pixels. It is 0 when they touch, so that a fist reaches the
 * next space however large the spaces are.
 */
export function edgeMetres(a: Outline, b: Outline, grid: SceneView["grid"], offset: Point = ORIGIN): number {
  const there = shifted(b, offset);
  return areTouching(a, there, grid) ? 0 : rulerMetres(a, there, grid);
}

/** The metres that a reach must cover, as `edgeMetres` has them; null when either is missing, or they are on different scenes. */
export function metresBetween(world: World, a: string | null | undefined, b: string | null | undefined): number | null {
  const [from, to] = [placed(world, a), placed(world, b)];
  return from && to && from.scene.uuid === to.scene.uuid ? edgeMetres(from.outline, to.outline, from.scene.grid) : null;
}

/** The range of a shot: what the ruler says, even between neighbours. Null as for `metresBetween`. */
export function rangeBetween(world: World, a: string | null | undefined, b: string | null | undefined): number | null {
  const [from, to] = [placed(world, a), placed(world, b)];
  return from && to && from.scene.uuid === to.scene.uuid
    ? rulerMetres(from.outline, to.outline, from.scene.grid)
    : null;
}

export function moverOf(outline: Outline, wish: Point = ORIGIN): Mover {
  return { outline, wish, facing: new Set(), tied: new Set() };
}

/** The bystanders who could stand in the way of `movers`. The hidden and the dead stop nobody. */
export function obstacles(world: World, scene: SceneView, bystanders: readonly TokenView[], movers: Mover[]): Mover[] {
  return bystanders.flatMap((token) => {
    const outline = outlineOf(token, scene.grid);
    if (token.hidden || movers.every((mover) => separation(mover.outline, outline) > lengthOf(mover.wish))) return [];
    const character = token.actor ? characterOf(world.actor(token.actor)) : null;
    return character && isDead(character) ? [] : [moverOf(outline)];
  });
}

export interface Pushed {
  /** Where the token ends, in whole spaces from where it stood. It stays if the world's setting leaves tokens alone. */
  position: Point;
  /** How far the fighter travelled. */
  metres: number;
  hitWall: boolean;
}

/** Pushes a token straight away from a point, in pixels, as far as walls, bodies and the scene allow. Null if it is gone. */
export function pushToken(world: World, uuid: string, from: Point, metres: number): Pushed | null {
  const place = placed(world, uuid);
  if (!place) return null;
  const { token, scene, outline } = place;
  const bystanders = scene.tokens.filter((other) => other.uuid !== uuid);
  const mover = moverOf(outline, offsetAlong(minus(outline.centre, from), metres, scene.grid));
  const [moved] = travel([mover, ...obstacles(world, scene, bystanders, [mover])], scene, 0);
  const offset = moved?.offset ?? ORIGIN;
  const others = bystanders.map((other) => outlineOf(other, scene.grid));
  const [step = ORIGIN] = world.rules.moveTokens ? follow([{ outline, offset }], others, scene) : [];
  return {
    position: plus(token.position, step),
    metres: metresAlong(offset, scene.grid),
    hitWall: !!moved?.hitWall,
  };
}
