import { characterOf, isDead } from "../character/character";
import type { Point, SceneView, TokenView, World } from "../procedure/world";
import { follow } from "./lattice";
import { travel, type Mover } from "./motion";
import { hexError, outlineOf, separation, shifted, type Outline } from "./outline";
import { pixelsPerMetre, tidyMetres } from "./units";
import { ORIGIN, lengthOf, minus, plus, scaled, unit } from "./vectors";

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

/** Metres from edge to edge, with `b` first shifted by `offset` pixels. */
export function edgeMetres(a: Outline, b: Outline, grid: SceneView["grid"], offset: Point = ORIGIN): number {
  return tidyMetres((separation(a, shifted(b, offset)) - hexError(a, b, grid)) / pixelsPerMetre(grid));
}

/** Metres between the edges of two tokens; null when either is missing, or they are on different scenes. */
export function metresBetween(world: World, a: string | null | undefined, b: string | null | undefined): number | null {
  const [from, to] = [placed(world, a), placed(world, b)];
  return from && to && from.scene.uuid === to.scene.uuid ? edgeMetres(from.outline, to.outline, from.scene.grid) : null;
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

/** Pushes a token straight away from a point, in pixels, until a wall or a body stops it. Null if the token is gone. */
export function pushToken(world: World, uuid: string, from: Point, metres: number): Pushed | null {
  const place = placed(world, uuid);
  if (!place) return null;
  const { token, scene, outline } = place;
  const scale = pixelsPerMetre(scene.grid);
  const bystanders = scene.tokens.filter((other) => other.uuid !== uuid);
  const mover = moverOf(outline, scaled(unit(minus(outline.centre, from)), metres * scale));
  const [moved] = travel([mover, ...obstacles(world, scene, bystanders, [mover])], scene, 0);
  const offset = moved?.offset ?? ORIGIN;
  const others = bystanders.map((other) => outlineOf(other, scene.grid));
  const [step = ORIGIN] = world.rules.moveTokens ? follow([{ outline, offset }], others, scene) : [];
  return {
    position: plus(token.position, step),
    metres: tidyMetres(lengthOf(offset) / scale),
    hitWall: !!moved?.hitWall,
  };
}
