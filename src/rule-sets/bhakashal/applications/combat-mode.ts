import {
  answersForActor,
  findDocument,
  listOpenRuns,
  listRollRequests,
  prepareCombatantRows,
  redrawTrackers,
  rollRequest,
  sendCommand,
  startIn,
  world,
  type CardDefinition,
  type CombatMode,
  type TrackerEvent,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { t, warn } from "../../../api/toolkit/data";
import { isRejection, readNumber } from "../../../api/toolkit/rules";
import { SegmentsModel } from "../data/models";
import { listAwaitedMembers, fightWorkflow } from "../rules/fight";
import { SPELL, WEAPON, isDown, listIntactItems, getBhakashalSetting } from "../rules/fighter";
import { SEGMENTS, type Fight } from "../rules/state";
import {
  ROUND,
  getFeetLeft,
  isOutOfReach,
  findMeleeWeapon,
  countFallenForMorale,
  mustRoll,
  getCurrentTick,
} from "../rules/turns";
import { listFreeAttackTargets, listMembers, getActionSpeed } from "../rules/turns";
import { rollDice } from "./card";
import { promptDeed } from "./dialog";

type FightRun = WorkflowRun<typeof fightWorkflow>;

function fightIn({ uuid }: Combat.Implementation): FightRun | undefined {
  return listOpenRuns(fightWorkflow).find(({ state }) => state.combat === uuid);
}

/** The combatants that this user may see. They keep their places while actions are declared, and then go by score. */
function fightContext(fight: Fight, combat?: Combat.Implementation): object {
  const seats = listMembers(fight, world);
  const shown = combat ? prepareCombatantRows(combat) : [];
  const now = getCurrentTick(fight);
  const base = now - fight.segment;
  const rows = shown.flatMap((row) => {
    const seat = seats.find(({ id }) => id === row.id);
    if (!seat) return [];
    const { fighter, plan, due, ready, able } = seat;
    const score = able && due !== null ? Math.floor(due) - base : 0;
    return {
      ...seat,
      ...row,
      score,
      order: able ? (due ?? 1e6) : 1e7,
      carried: score > ROUND && score - ROUND,
      state: ready ? "is-active" : isDown(fighter) ? "is-out" : "",
      rolls: mustRoll(seat),
      lucky: !fight.segment && plan.start === base && due === base + plan.face - plan.luck + plan.speed,
      item: fighter.items.find(({ id }) => id === plan.item),
      items: listIntactItems(fighter, WEAPON, SPELL).map((item) => ({
        ...item,
        speed: getActionSpeed(fighter, item.id),
      })),
      target: shown.find(({ actor }) => actor === plan.target)?.name,
      far: ready && isOutOfReach(seat, seats, world),
      feet: getFeetLeft(fight, seat, world),
      melee: findMeleeWeapon(seat),
      openings: listFreeAttackTargets(fight, seat, seats, world),
    };
  });
  return {
    ...fight,
    now,
    rows: fight.segment ? rows.sort((a, b) => a.order - b.order) : rows,
    track: Array.from({ length: ROUND }, (_, index) => index + 1),
    movement: getBhakashalSetting(world, "movement"),
    morale: countFallenForMorale(fight, seats),
    awaited: listAwaitedMembers(fight, seats, world).length,
    unrolled: rows.some(({ rolls, friendly }) => rolls && !friendly),
  };
}

/** A row's button rolls for its fighter, and the GM's for all the foes. */
function roll(fight: FightRun, { combatant }: TrackerEvent): unknown {
  const seats = listMembers(fight.state, world).filter(({ id, friendly }) =>
    combatant ? id === combatant.id : !friendly,
  );
  const requests = listRollRequests(fight).filter((request) => seats.some(({ actor }) => actor === request.actor));
  return Promise.all(requests.map((request) => rollRequest(fight, request)));
}

function declare(fight: FightRun, { combatant, target }: TrackerEvent): unknown {
  const { name, value: typed } = target as HTMLInputElement;
  const rule = { label: t("KTB.bhakashal.feet"), min: 0, max: 9999, integer: true };
  const value = name === "feet" ? readNumber(typed, rule) : typed;
  if (!isRejection(value)) {
    return sendCommand(fight, { type: "declare", actor: combatant?.actor?.uuid ?? "", [name]: value }).then(
      redrawTrackers,
    );
  }
  return warn(value);
}

/** The chances of surprise that the GM has picked, which must outlast a redraw. */
const odds: [party: number, foes: number] = [2, 2];

function keepOdds({ data, target }: TrackerEvent): void {
  odds[Number(data.side)] = Number((target as HTMLSelectElement).value);
}

function strike({ combatant, data: { item, actor, token }, event }: TrackerEvent): unknown {
  const own = combatant?.actor;
  const mode = own?.items.get(item ?? "")?.type === SPELL ? "cast" : "attack";
  const free = actor && { tags: ["opportunity"], targets: [token ? { actor, token } : { actor }] };
  return own && promptDeed(own, { mode, item, ...free }, event);
}

export const segmentsMode: CombatMode<FightRun> = {
  type: SEGMENTS,
  model: SegmentsModel,
  hint: "KTB.bhakashal.hint",
  template: "rule-sets/bhakashal/tracker",
  action: fightIn,
  context: (combat, run) => ({
    fight: run && fightContext(run.state, combat),
    rows: prepareCombatantRows(combat),
    odds,
    sixths: [0, 1, 2, 3, 4, 5, 6],
  }),
  clicks: { begin: ({ combat }) => startIn(combat, fightWorkflow, { odds: [...odds] }), strike },
  changes: { keepOdds },
  controls: { roll, declare },
};

export const FIGHT_CARD: CardDefinition<typeof fightWorkflow> = {
  workflow: fightWorkflow,
  template: "rule-sets/bhakashal/fight",
  view: ({ state }) => ({
    title: t("KTB.bhakashal.encounter"),
    context: fightContext(state, (findDocument(state.combat) as Combat.Implementation | null) ?? undefined),
    rolls: false,
    waiting: [],
  }),
  // The GM steps the segments, and needs no telling.
  asks: ({ state }) =>
    listMembers(state, world).flatMap(({ actor, ready }) =>
      ready && !game.user.isGM && answersForActor(actor) ? `${actor} acts in ${state.round}` : [],
    ),
  who: ({ state }, actor) => {
    const seat = listMembers(state, world).find((each) => each.actor === actor);
    return seat && { actor, name: seat.name, hidden: seat.hidden };
  },
  roll: rollDice,
};
