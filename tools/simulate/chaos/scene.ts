/** A map for a chaos game: tokens in a row, some of them on a roof, and at times a wall or a railing across it. */
import type { Point, SceneSnapshot } from "../../../src/engine/workflow/snapshot";
import type { Chance } from "../play/chance";

/** In pixels. A square is a metre. */
export const SQUARE = 100;

export function getTokenRef(actor: string): { actor: string; token: string } {
  return { actor, token: `Token.${actor}` };
}

/** `columns` is by actor. */
export function createRowScene(uuid: string, columns: Record<string, number>, chance: Chance): SceneSnapshot {
  const x = chance.int(1, Math.max(...Object.values(columns))) * SQUARE;
  const wall: [Point, Point] = [
    { x, y: -2 * SQUARE },
    { x, y: 3 * SQUARE },
  ];
  const walls = chance.oneIn(2) ? [wall] : [];
  return {
    uuid,
    grid: { shape: "square", size: SQUARE, distance: 1, units: "m" },
    walls,
    solidWalls: chance.oneIn(3) ? [] : walls,
    tokens: Object.entries(columns).map(([actor, column]) => ({
      ...{ uuid: getTokenRef(actor).token, scene: uuid, actor, name: actor, hidden: false },
      ...{
        position: { x: column * SQUARE, y: 0 },
        width: SQUARE,
        height: SQUARE,
        elevation: chance.pick([0, 0, 0, 4]),
      },
    })),
  };
}
