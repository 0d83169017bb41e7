/** XP is awarded, spent and taken back all at once. */
import { toCharacter, type Character } from "../../../../src/rules/character/character";
import { createTechnickData } from "../../../../src/rules/character/defaults";
import { createActorSnapshot } from "../../../../src/rules/character/factories";
import { growthWorkflow } from "../../../../src/rules/growth/workflow";
import type { Chance } from "../../play/chance";
import type { Game } from "../game";

const CAST = ["hero0", "hero1"];

function chooseTerms({ system }: Character, chance: Chance): object {
  if (system.xpLog.length > 0 && chance.oneIn(3)) return { verb: "takeBack", entry: chance.pick(system.xpLog).id };
  const purchase = chance.pick([
    { kind: "core", subject: "spirit", rating: system.cores.spirit + 1 },
    { kind: "cultivation", subject: "stillness", rating: system.cultivations.stillness + 1 },
    { kind: "art", source: { type: "technick", name: "art", system: createTechnickData() } },
  ]);
  return { verb: "buy", purchase };
}

export const game: Game = {
  workflows: [growthWorkflow],
  world: () => ({ actors: CAST.map((uuid) => createActorSnapshot("wanderer", uuid, { xp: 25, foundation: 40 })) }),
  starts: 12,
  open({ chance, gm, plays, world }) {
    if (gm && chance.oneIn(2)) {
      const terms = { verb: "award", xp: chance.int(1, 20), reason: "" };
      return { workflow: growthWorkflow, start: { party: CAST.map((actor) => ({ actor })), terms } };
    }
    const actor = CAST.find((each) => plays(each)) ?? chance.pick(CAST);
    const character = toCharacter(world.actor(actor));
    return (
      character && { workflow: growthWorkflow, start: { party: [{ actor }], terms: chooseTerms(character, chance) } }
    );
  },
  move: () => null,
};
