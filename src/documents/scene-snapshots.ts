/** Tokens, grids and walls, read from a scene's documents: the canvas may be off, or showing another scene. */
import * as v from "valibot";
import { getPath } from "../engine/workflow/paths";
import { WAVE_PATH, WaveSchema, type Wave } from "../rules/sword-state/wave";
import { getTokenLevel, standsOnLevel } from "../foundry/compat/levels";
import type { Point, SceneSnapshot, TokenSnapshot } from "../engine/workflow/snapshot";
import type { Diagonals } from "../rules/space/ruler";

/** Each floor of a scene with several counts as a scene of its own, named `<uuid>#<level>`. */
export const LEVEL_MARK = "#";

/** On the players' side: a player owns them, or their token is friendly. */
export function isFriendly(actor: Actor.Implementation | null, token: TokenDocument.Implementation | null): boolean {
  return actor?.hasPlayerOwner === true || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** The wave that a token waits in. One that the GM has revealed by hand waits no longer. */
export function readWave(token: TokenDocument.Implementation | null): Wave | undefined {
  const wave = token?.hidden ? getPath(token._source, WAVE_PATH) : undefined;
  return v.is(WaveSchema, wave) ? { ...wave } : undefined;
}

export function snapshotToken(token: TokenDocument.Implementation): TokenSnapshot {
  // While a token is animated, its prepared position is somewhere along the way.
  const { x, y, width, height, elevation } = token._source;
  const level = getTokenLevel(token);
  return {
    uuid: token.uuid,
    scene: (token.parent?.uuid ?? "") + (level === null ? "" : LEVEL_MARK + level),
    actor: token.actor?.uuid ?? null,
    name: token.name,
    hidden: token.hidden,
    friendly: isFriendly(token.actor, token),
    position: { x, y },
    elevation,
    ...token.getSize({ width, height }),
  };
}

function getGridShape(type: number): SceneSnapshot["grid"]["shape"] {
  const { SQUARE, HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  if (type === HEXODDR || type === HEXEVENR) return "hexRows";
  if (type === HEXODDQ || type === HEXEVENQ) return "hexColumns";
  return type === SQUARE ? "square" : "gridless";
}

function getDiagonalRule(grid: Scene.Implementation["grid"]): Diagonals {
  const { EXACT, APPROXIMATE, RECTILINEAR, ALTERNATING_1, ALTERNATING_2, ILLEGAL } = CONST.GRID_DIAGONALS;
  const names: Record<number, Diagonals> = {
    [EXACT]: "exact",
    [APPROXIMATE]: "approximate",
    [RECTILINEAR]: "rectilinear",
    [ALTERNATING_1]: "alternating1",
    [ALTERNATING_2]: "alternating2",
    [ILLEGAL]: "rectilinear",
  };
  return ("diagonals" in grid ? names[Number(grid.diagonals)] : undefined) ?? "equidistant";
}

function getCorners({ x, y, width, height }: Point & { width: number; height: number }): [Point, Point] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

function stopsMovement({ move, door, ds }: WallDocument.Implementation): boolean {
  const open = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  // 0 is "none" in both versions, which keep the constant under different names.
  return move !== 0 && !open;
}

/** A wall that nobody sees through. The two versions keep this constant under different names too. */
const NORMAL_SIGHT = 20;

function getWallEnds({ c: [x0, y0, x1, y1] }: WallDocument.Implementation): [Point, Point] {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

export function snapshotScene(scene: Scene.Implementation, level: string | null): SceneSnapshot {
  const { type, size, distance, units } = scene.grid;
  const walls = scene.walls.filter((wall) => stopsMovement(wall) && (level === null || standsOnLevel(wall, level)));
  return {
    uuid: scene.uuid + (level === null ? "" : LEVEL_MARK + level),
    grid: { shape: getGridShape(type), size, distance, units, diagonals: getDiagonalRule(scene.grid) },
    bounds: [scene.dimensions.sceneRect, scene.dimensions.rect].map(getCorners),
    walls: walls.map(getWallEnds),
    solidWalls: walls.filter(({ sight }) => sight === NORMAL_SIGHT).map(getWallEnds),
    // Those in reserve are not there yet, so no Blast or stray shot finds them.
    tokens: scene.tokens
      .filter((token) => !readWave(token) && (level === null || getTokenLevel(token) === level))
      .map(snapshotToken),
  };
}
