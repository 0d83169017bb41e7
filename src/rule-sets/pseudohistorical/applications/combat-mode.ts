import { getRun, startIn, world, type CombatMode } from "../../../api/toolkit/applications";
import { RoundsModel } from "../data/models";
import { boutWorkflow } from "../rules/bout";
import { ROUNDS } from "../rules/fighter";
import { getRound } from "../rules/rounds";
import { BoutDialog } from "./attack-dialog";
import { answerClick } from "./card";
import { prepareRoundsTracker } from "./tracker-context";

export const roundsMode: CombatMode = {
  type: ROUNDS,
  model: RoundsModel,
  hint: "KTB.pseudo.hint",
  template: "rule-sets/pseudohistorical/tracker",
  context: prepareRoundsTracker,
  clicks: {
    answer: ({ target, data }) =>
      answerClick(getRun(target.closest<HTMLElement>("[data-bout]")?.dataset.bout ?? "", boutWorkflow), data),
    attack: ({ combatant, event }) =>
      combatant?.actor && new BoutDialog(combatant.actor).open((event as MouseEvent).shiftKey),
    // The second click of a double click would begin another round.
    next: ({ combat, event }) =>
      (event as MouseEvent).detail < 2 &&
      startIn(combat, boutWorkflow, { mode: "round", round: getRound(world, combat.uuid) + 1 }),
  },
};
