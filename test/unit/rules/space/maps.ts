import type { SceneSnapshot, TokenSnapshot } from "../../../../src/engine/workflow/snapshot";

export type Shape = SceneSnapshot["grid"]["shape"];
export const SHAPES: Shape[] = ["square", "hexRows", "hexColumns", "gridless"];
export const SIZE = 100;
const LONG = (2 * SIZE) / Math.sqrt(3);

/** A token centred `i` spaces along a grid's first axis and `j` along its second. A big one grows from there. */
export function tokenAt(shape: Shape, name: string, i: number, j = 0, spaces = 1): TokenSnapshot {
  const hex = { along: (i + j / 2) * SIZE, across: j * 0.75 * LONG, long: (0.75 * spaces + 0.25) * LONG };
  const [x, y, width, height] = {
    square: [i * SIZE, j * SIZE, spaces * SIZE, spaces * SIZE],
    gridless: [i * SIZE, j * SIZE, spaces * SIZE, spaces * SIZE],
    hexRows: [hex.along, hex.across, spaces * SIZE, hex.long],
    hexColumns: [hex.across, hex.along, hex.long, spaces * SIZE],
  }[shape] as [number, number, number, number];
  const position = { x: Math.round(x), y: Math.round(y) };
  return { uuid: `Token.${name}`, scene: "Scene.a", actor: name, name, hidden: false, position, width, height };
}

export function sceneOf(
  tokens: TokenSnapshot[],
  grid: Partial<SceneSnapshot["grid"]> = {},
  walls: number[][] = [],
): SceneSnapshot {
  return {
    uuid: "Scene.a",
    grid: { shape: "square", size: SIZE, distance: 1, units: "m", ...grid },
    walls: walls.map(([x = 0, y = 0, toX = 0, toY = 0]) => [
      { x, y },
      { x: toX, y: toY },
    ]),
    tokens,
  };
}
