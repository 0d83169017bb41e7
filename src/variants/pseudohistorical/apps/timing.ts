import { rowsOf, startIn, type Timing } from "../../../apps/tracker";
import { actionOf, isVisible, world } from "../../../referee";
import { RoundsModel } from "../data/models";
import { inHand } from "../rules/arms";
import { boutProcedure } from "../rules/bout";
import { ROUNDS, fighterOf, holdsOf, isBleeding } from "../rules/fighter";
import { actsLast, attackersIn, roundOf } from "../rules/rounds";
import { BOUT } from "../rules/state";
import { BoutDialog } from "./attack-dialog";
import { answerClick, boutView } from "./card";

function context(combat: Combat.Implementation): object {
  const round = roundOf(world, combat.uuid);
  const attackers = attackersIn(world, combat.uuid, round);
  const rows = rowsOf(combat).map((row) => {
    const fighter = fighterOf(world.actor(row.actor ?? ""));
    const facts = fighter && {
      ...fighter.system,
      arms: inHand(fighter),
      bleeding: isBleeding(fighter),
      ...holdsOf(fighter, world),
    };
    return { ...row, facts, last: actsLast(world, row.actor), acted: attackers.includes(row.actor ?? "") };
  });
  // All that is still being played, or else the last bout, so that nobody need turn to the chat.
  const all = world.actions(BOUT).flatMap(({ key }) => actionOf(key, boutProcedure) ?? []);
  const own = all.filter((each) => each.state.terms.combat === combat.uuid && isVisible(each));
  const open = own.filter(({ state }) => state.tasks.length > 0);
  const bouts = (open.length > 0 ? open : own.slice(-1)).map((each) => ({ key: each.key, ...boutView(each) }));
  return { round, bouts, rows: rows.sort((a, b) => Number(a.last) - Number(b.last)) };
}

export const roundsTiming: Timing = {
  type: ROUNDS,
  model: RoundsModel,
  hint: "KTB.pseudo.hint",
  template: "pseudohistorical/tracker",
  context,
  clicks: {
    answer: ({ target, data }) =>
      answerClick(actionOf(target.closest<HTMLElement>("[data-bout]")?.dataset.bout ?? "", boutProcedure), data),
    attack: ({ combatant, event }) =>
      combatant?.actor && new BoutDialog(combatant.actor).open((event as MouseEvent).shiftKey),
    // The second click of a double click would begin another round.
    next: ({ combat, event }) =>
      (event as MouseEvent).detail < 2 &&
      startIn(combat, boutProcedure, { mode: "round", round: roundOf(world, combat.uuid) + 1 }),
  },
};
