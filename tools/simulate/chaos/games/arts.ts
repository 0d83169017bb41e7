/** Random arts used as actions by fighters with little Flame, whose reactions set each other off. */
import { artWorkflow } from "../../../../src/rules/art/workflow";
import { toCharacter } from "../../../../src/rules/character/character";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import { teachRandomArts } from "../../play/random-art";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import { randomReaction } from "../../play/random-reactions";
import type { Game } from "../game";

const CAST = ["hero0", "hero1", "goon"];
const TRIGGERS = ["action", "action", "installed", "wounded", "wounding"];

export const game: Game = {
  workflows: [artWorkflow],
  world: (chance) => ({
    actors: CAST.map((uuid) =>
      teachRandomArts(randomFighter(uuid === "goon" ? uuid : "wanderer", uuid, chance), TRIGGERS, chance),
    ),
  }),
  starts: 8,
  open({ chance, plays, world }) {
    const actor = CAST.find(plays);
    const arts = toCharacter(world.actor(actor ?? ""))?.technicks.slice(0, 3) ?? [];
    if (arts.length === 0) return null;
    const { id, system } = chance.pick(arts);
    const targets = [{ actor: chance.pick(CAST.filter((other) => other !== actor)) }];
    return {
      workflow: artWorkflow,
      start: { user: { actor }, art: id, verb: system.installed ? "release" : "use", targets },
    };
  },
  move({ chance, plays, world }, { workflow, state }) {
    const offers = artWorkflow.listArtOffers(state as Parameters<typeof artWorkflow.listArtOffers>[0], world);
    const reaction = randomReaction(
      offers.filter(({ moment }) => plays(moment.situation.user.actor)),
      chance,
    );
    if (reaction) return { command: reaction };
    const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
    const character = roll && toCharacter(world.actor(roll.actor));
    if (!character) return null;
    if (chance.oneIn(4)) return { command: { type: "forgo", id: roll.id, actor: roll.actor } };
    return chance.oneIn(4)
      ? { command: { type: "callOff" } }
      : { roll, card: randomCard(character, roll as CheckRequest, chance) };
  },
};
