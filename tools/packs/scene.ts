// Expands an adventure's map, which is written in squares, into a Scene in pixels.
import type * as v from "valibot";
import type { SceneShape } from "./shapes";
import { idOf, merge, type Data } from "./sources";

type SceneSource = v.InferOutput<typeof SceneShape>;

const SQUARE = 100;

function listWalls(ref: string, { walls }: SceneSource): Data[] {
  return walls
    .flatMap((corners) => corners.slice(1).map((to, index) => [...(corners[index] ?? to), ...to]))
    .map((ends, index) => ({ _id: idOf(`${ref}/wall/${index}`), c: ends.map((each) => each * SQUARE) }));
}

function listTokens(ref: string, { groups }: SceneSource, actors: Map<string, Data>, systemId: string): Data[] {
  return groups.flatMap(({ wave, tokens }, group) =>
    Object.entries(tokens).flatMap(([key, squares]) => {
      const actor = actors.get(key);
      if (!actor) throw new Error(`The scene places ${key}, who is not among the actors.`);
      const id = idOf(`${ref}/wave/${group}`);
      const reserve = wave ? { hidden: true, flags: { [systemId]: { wave: { id, ...wave } } } } : {};
      return squares.map(([column, row], index) =>
        merge(actor.prototypeToken as Data, reserve, {
          _id: idOf(`${ref}/token/${group}/${key}/${index}`),
          name: squares.length > 1 ? `${String(actor.name)} ${index + 1}` : actor.name,
          actorId: actor._id,
          x: column * SQUARE,
          y: row * SQUARE,
        }),
      );
    }),
  );
}

/** The grid is left to the system's default. With no token vision, players see the map and all but hidden tokens. */
export function expandScene(ref: string, source: SceneSource, actors: Map<string, Data>, systemId: string): Data {
  const [columns, rows] = source.size;
  return {
    width: columns * SQUARE,
    height: rows * SQUARE,
    padding: 0,
    tokenVision: false,
    walls: listWalls(ref, source),
    tokens: listTokens(ref, source, actors, systemId),
  };
}
