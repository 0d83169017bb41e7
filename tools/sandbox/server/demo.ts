import { type Data, asList } from "../common/objects";
import type { WorldData } from "../common/protocol";
import type { Pack } from "./packs";
import { USERS } from "./users";

/** The system's first adventure, imported, with its scene active and a Wanderer for each of two players. */
export function demoWorld(packs: Pack[]): WorldData {
  const adventure = packs.find(({ metadata }) => metadata.type === "Adventure")?.documents[0];
  const actors = asList(adventure?.actors);
  const heroes = actors.filter(({ type }) => type === "wanderer");
  const players = [USERS.player1, USERS.player2];
  const addOwner = (actor: Data): Data => {
    const owner = players[heroes.indexOf(actor)] ?? USERS.gm;
    return { ...actor, ownership: { default: 0, [owner._id]: 3 } };
  };
  return {
    users: [USERS.gm, ...players.map((user, index) => ({ ...user, character: heroes[index]?._id ?? null }))],
    actors: actors.map(addOwner),
    scenes: asList(adventure?.scenes).map((scene, index) => ({ ...scene, active: index === 0 })),
  };
}
