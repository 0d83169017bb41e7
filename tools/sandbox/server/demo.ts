import { type Data, asData, randomID } from "../common/objects";
import type { WorldData } from "../common/protocol";
import type { Pack } from "./packs";
import { USERS } from "./users";

const GRID = 100;
const FOES = 3;

function tokenOf(actor: Data, column: number, row: number): Data {
  const prototype = asData(actor.prototypeToken);
  const look = { texture: { src: actor.img }, ...prototype, name: prototype.name || actor.name };
  return { ...look, _id: randomID(), actorId: actor._id, x: column * GRID, y: row * GRID };
}

/** Two players, each with a linked actor from the compendia, facing a few unlinked ones in a scene. */
export function demoWorld(packs: Pack[]): WorldData {
  const actors = packs.filter(({ metadata }) => metadata.type === "Actor").flatMap(({ documents }) => documents);
  const isLinked = (actor: Data): boolean => asData(actor.prototypeToken).actorLink === true;
  const players = [USERS.player1, USERS.player2];
  const imported = (actor: Data, owner = USERS.gm._id): Data => ({
    ...actor,
    folder: null,
    ownership: { default: 0, [owner]: 3 },
  });
  const heroes = actors
    .filter(isLinked)
    .slice(0, players.length)
    .map((actor, index) => imported(actor, players[index]?._id));
  const foes = actors
    .filter((actor) => !isLinked(actor))
    .slice(0, FOES)
    .map((actor) => imported(actor));
  const tokens = [
    ...heroes.map((actor, row) => tokenOf(actor, 3, 1 + 2 * row)),
    ...foes.map((actor, row) => tokenOf(actor, row < heroes.length ? 4 : 7, 1 + 2 * row)),
  ];
  return {
    users: [USERS.gm, ...players.map((user, index) => ({ ...user, character: heroes[index]?._id ?? null }))],
    actors: [...heroes, ...foes],
    scenes: [
      { _id: randomID(), name: "Courtyard", active: true, width: 10 * GRID, height: 7 * GRID, padding: 0, tokens },
    ],
  };
}
