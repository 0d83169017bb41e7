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
import { validateInitiativeLuck } from "../rules/declarations";
import { fightWorkflow } from "../rules/fight";
import { listIntactItems, isDropped, findSpell, getActionSpeed, hasCondition, isDown, isBound } from "../rules/fighter";
import { SEGMENTS_IN_ROUND, getCurrentTick } from "../rules/initiative";
import { listMembers, mustRoll, countFallenForMorale } from "../rules/members";
import { findMeleeWeapon, isOutOfReach, getFeetLeft, listFreeAttackTargets } from "../rules/movement";
import { listAwaitedMembers } from "../rules/segments";
import { getSetting } from "../rules/settings";
import { WEAPON, SPELL } from "../rules/shapes";
import { SEGMENTS, type Fight } from "../rules/state";
import { rollDice } from "./card";
import { promptAction } from "./dialog";

type FightRun = WorkflowRun<typeof fightWorkflow>;

function fightIn({ uuid }: Combat.Implementation): FightRun | undefined {
  return listOpenRuns(fightWorkflow).find(({ state }) => state.combat === uuid);
}

/** The combatants that this user may see. They keep their places while actions are declared, and then go by score. */
function fightContext(fight: Fight, combat?: Combat.Implementation): object {
  const members = listMembers(fight, world);
  const shown = combat ? prepareCombatantRows(combat) : [];
  const now = getCurrentTick(fight);
  const base = now - fight.segment;
  const rows = shown.flatMap((row) => {
    const member = members.find(({ id }) => id === row.id);
    if (!member) return [];
    const { fighter, plan, due, ready, able } = member;
    const score = able && due !== null ? Math.floor(due) - base : 0;
    return {
      ...member,
      ...row,
      score,
      order: able ? (due ?? 1e6) : 1e7,
      carried: score > SEGMENTS_IN_ROUND && score - SEGMENTS_IN_ROUND,
      state: ready ? "is-active" : isDown(fighter) ? "is-out" : "",
      rolls: mustRoll(member),
      lucky: !validateInitiativeLuck({ fight, member, members }, 1, world),
      item: member.weapon ?? findSpell(fighter, plan.item),
      items: listIntactItems(fighter, WEAPON, SPELL)
        .filter(({ id }) => !isDropped(fighter, id))
        .map((item) => ({
          ...item,
          speed: getActionSpeed(fighter, item.id),
        })),
      target: shown.find(({ actor }) => actor === plan.target)?.name,
      far: ready && isOutOfReach(member, members, world),
      feet: getFeetLeft(fight, member, world),
      melee: findMeleeWeapon(member),
      lostItem: plan.item !== null && !member.weapon && !findSpell(fighter, plan.item),
      bound: isBound(fighter),
      stunned: hasCondition(fighter, "stunned"),
      openings: listFreeAttackTargets({ fight, member, members }, world),
    };
  });
  return {
    ...fight,
    now,
    rows: fight.segment ? rows.sort((a, b) => a.order - b.order) : rows,
    track: Array.from({ length: SEGMENTS_IN_ROUND }, (_, index) => index + 1),
    movement: getSetting(world, "movement"),
    morale: countFallenForMorale(fight, members),
    awaited: listAwaitedMembers(fight, members, world).length,
    unrolled: rows.some(({ rolls, friendly }) => rolls && !friendly),
  };
}

/** A row's button rolls for its fighter, and the GM's for all the foes. */
function roll(fight: FightRun, { combatant }: TrackerEvent): unknown {
  const members = listMembers(fight.state, world).filter(({ id, friendly }) =>
    combatant ? id === combatant.id : !friendly,
  );
  const requests = listRollRequests(fight).filter((request) => members.some(({ actor }) => actor === request.actor));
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
  return own && promptAction(own, { mode, item, ...free }, event);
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
  title: () => t("KTB.bhakashal.encounter"),
  view: ({ state }) => ({
    context: fightContext(state, (findDocument(state.combat) as Combat.Implementation | null) ?? undefined),
    rolls: false,
    waiting: [],
  }),
  // The GM steps the segments, and needs no telling.
  asks: ({ state }) =>
    listMembers(state, world).flatMap(({ actor, ready }) =>
      ready && !game.user.isGM && answersForActor(actor) ? `${actor} acts in ${state.round}` : [],
    ),
  participants: (fight) => listMembers(fight, world).map(({ actor, name, hidden }) => ({ actor, name, hidden })),
  roll: rollDice,
};
