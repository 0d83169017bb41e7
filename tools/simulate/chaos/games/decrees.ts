/** Wounds dealt and lifted outright, as macros do, on so few Parts that they collide. */
import type { MoraleState } from "../../../../src/rules/morale/state";
import { listOwedChecks } from "../../../../src/rules/morale-checks/checks";
import { SEVERITIES } from "../../../../src/rules/body/track";
import { toCharacter } from "../../../../src/rules/character/character";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import { directWoundWorkflow } from "../../../../src/rules/direct-wound/workflow";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import type { Game } from "../game";

const CAST = ["hero0", "hero1", "goon"];

export const game: Game = {
  workflows: [directWoundWorkflow],
  world: (chance) => ({ actors: CAST.map((uuid) => randomFighter(uuid === "goon" ? uuid : "wanderer", uuid, chance)) }),
  open({ chance, gm, plays }) {
    const party = CAST.filter((actor) => plays(actor) || (gm && chance.oneIn(2))).map((actor) => ({ actor }));
    const where = chance.pick([{}, { part: "torso" }, { part: "leftArm" }]);
    const what = chance.oneIn(3) ? { verb: "heal" } : { verb: "wound", severity: chance.pick(SEVERITIES) };
    const terms = { ...what, ...where, count: chance.int(1, 2), reason: "" };
    return { workflow: directWoundWorkflow, start: { party, terms } };
  },
  move({ chance, plays, world }, { workflow, state }) {
    const owed = listOwedChecks((state as { aftermath: MoraleState }).aftermath).find(([, { actor }]) => plays(actor));
    if (owed && chance.oneIn(4)) return { command: { type: "giveUp", check: owed[0] } };
    const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
    const character = roll && toCharacter(world.actor(roll.actor));
    return character ? { roll, card: randomCard(character, roll as CheckRequest, chance) } : null;
  },
};
