import { prepareCombatantRows, startIn, type CombatMode } from "../../../applications/sidebar";
import { getRun, isVisible, world } from "../../../referee";
import { RoundsModel } from "../data/models";
import { listWeaponsInHand } from "../rules/arms";
import { boutWorkflow } from "../rules/bout";
import { ROUNDS, toPseudoFighter, getHolders, hasBleedingInjury } from "../rules/fighter";
import { actsLast, listAttackers, getRound } from "../rules/rounds";
import { BOUT } from "../rules/state";
import { BoutDialog } from "./attack-dialog";
import { answerClick, prepareBoutCard } from "./card";

function context(combat: Combat.Implementation): object {
  const round = getRound(world, combat.uuid);
  const attackers = listAttackers(world, combat.uuid, round);
  const rows = prepareCombatantRows(combat).map((row) => {
    const fighter = toPseudoFighter(world.actor(row.actor ?? ""));
    const facts = fighter && {
      ...fighter.system,
      arms: listWeaponsInHand(fighter),
      bleeding: hasBleedingInjury(fighter),
      ...getHolders(fighter, world),
    };
    return { ...row, facts, last: actsLast(world, row.actor), acted: attackers.includes(row.actor ?? "") };
  });
  // All that is still being played, or else the last bout, so that nobody need turn to the chat.
  const all = world.actions(BOUT).flatMap(({ key }) => getRun(key, boutWorkflow) ?? []);
  const own = all.filter((each) => each.state.terms.combat === combat.uuid && isVisible(each));
  const open = own.filter(({ state }) => state.tasks.length > 0);
  const bouts = (open.length > 0 ? open : own.slice(-1)).map((each) => ({ key: each.key, ...prepareBoutCard(each) }));
  return { round, bouts, rows: rows.sort((a, b) => Number(a.last) - Number(b.last)) };
}

export const roundsMode: CombatMode = {
  type: ROUNDS,
  model: RoundsModel,
  hint: "KTB.pseudo.hint",
  template: "rule-sets/pseudohistorical/tracker",
  context,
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
