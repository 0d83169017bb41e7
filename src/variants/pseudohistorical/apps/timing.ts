import { presenceNotice } from "../../../apps/cards";
import { rowsOf, type Timing } from "../../../apps/tracker";
import { write } from "../../../documents/write";
import { actionOf, isVisible, start, world } from "../../../referee";
import { isRefusal } from "../../../rules/procedure/procedure";
import { RoundsModel } from "../data/models";
import { inHand } from "../rules/arms";
import { boutProcedure } from "../rules/bout";
import { ROUNDS, fighterOf, holderOf, isBleeding } from "../rules/fighter";
import { actsLast, attackersIn } from "../rules/rounds";
import { BOUT } from "../rules/state";
import { BoutDialog } from "./attack-dialog";
import { BOUT_CARD, answerClick } from "./card";

function roundOf({ uuid }: Combat.Implementation): number {
  return Number(world.stored(uuid, "system.round"));
}

function context(combat: Combat.Implementation): object {
  const round = roundOf(combat);
  const attackers = attackersIn(world, combat.uuid, round);
  const rows = rowsOf(combat).map((row) => {
    const fighter = fighterOf(world.actor(row.actor ?? ""));
    const facts = fighter && {
      ...fighter.system,
      arms: inHand(fighter),
      bleeding: isBleeding(fighter),
      grappled: holderOf(fighter, "grappledBy", world),
      atMercy: holderOf(fighter, "atMercyOf", world),
    };
    const state = facts && facts.state !== "standing" ? "is-out" : "";
    return { ...row, facts, state, last: actsLast(world, row.actor), acted: attackers.includes(row.actor ?? "") };
  });
  // All that is still being played, or else the last bout, so that nobody need turn to the chat.
  const all = world.actions(BOUT).flatMap(({ key }) => actionOf(key, boutProcedure) ?? []);
  const own = all.filter((each) => each.state.terms.combat === combat.uuid && isVisible(each));
  const open = own.filter(({ state }) => state.tasks.length > 0);
  const bouts = (open.length > 0 ? open : own.slice(-1)).map((each) => ({ key: each.key, ...BOUT_CARD.view(each) }));
  return { round, bouts, rows: rows.sort((a, b) => Number(a.last) - Number(b.last)), notice: presenceNotice() };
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
    async next({ combat, event }) {
      // The second click of a double click would begin another round.
      if ((event as MouseEvent).detail > 1) return;
      const outcome = await start(boutProcedure, { mode: "round", combat: combat.uuid, round: roundOf(combat) + 1 });
      // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
      if (!isRefusal(outcome) && !combat.started) await write(combat, { round: 1, turn: null });
    },
    endCombat: ({ combat }) => combat.endCombat(),
  },
};
