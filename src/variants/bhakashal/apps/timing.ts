import { answersForActor, rollRequest, wantedRolls, type CardKind } from "../../../apps/cards";
import { redrawTrackers, rowsOf, startIn, type Timing, type TrackerEvent } from "../../../apps/tracker";
import { documentAt } from "../../../documents/world";
import { act, openActions, world, type Action } from "../../../referee";
import { readNumber } from "../../../rules/character/typed";
import { isRefusal } from "../../../rules/procedure/procedure";
import { t, warn } from "../../../text";
import { SegmentsModel } from "../data/models";
import { awaited, fightProcedure } from "../rules/fight";
import { SPELL, WEAPON, isDown, itemsOf, setting } from "../rules/fighter";
import { SEGMENTS, type Fight } from "../rules/state";
import { ROUND, feetLeft, isOutOfReach, meleeWeaponOf, moraleDue, mustRoll, nowOf } from "../rules/turns";
import { opportunities, seatsOf, speedOf } from "../rules/turns";
import { rollDice } from "./card";
import { ask } from "./dialog";

type FightAction = Action<typeof fightProcedure>;

function fightIn({ uuid }: Combat.Implementation): FightAction | undefined {
  return openActions(fightProcedure).find(({ state }) => state.combat === uuid);
}

/** The combatants that this user may see. They keep their places while actions are declared, and then go by score. */
function fightContext(fight: Fight, combat?: Combat.Implementation): object {
  const seats = seatsOf(fight, world);
  const shown = combat ? rowsOf(combat) : [];
  const now = nowOf(fight);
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
      items: itemsOf(fighter, WEAPON, SPELL).map((item) => ({ ...item, speed: speedOf(fighter, item.id) })),
      target: shown.find(({ actor }) => actor === plan.target)?.name,
      far: ready && isOutOfReach(seat, seats, world),
      feet: feetLeft(fight, seat, world),
      melee: meleeWeaponOf(seat),
      openings: opportunities(fight, seat, seats, world),
    };
  });
  return {
    ...fight,
    now,
    rows: fight.segment ? rows.sort((a, b) => a.order - b.order) : rows,
    track: Array.from({ length: ROUND }, (_, index) => index + 1),
    movement: setting(world, "movement"),
    morale: moraleDue(fight, seats),
    awaited: awaited(fight, seats, world).length,
    unrolled: rows.some(({ rolls, friendly }) => rolls && !friendly),
  };
}

/** A row's button rolls for its fighter, and the GM's for all the foes. */
function roll(fight: FightAction, { combatant }: TrackerEvent): unknown {
  const seats = seatsOf(fight.state, world).filter(({ id, friendly }) => (combatant ? id === combatant.id : !friendly));
  const requests = wantedRolls(fight).filter((request) => seats.some(({ actor }) => actor === request.actor));
  return Promise.all(requests.map((request) => rollRequest(fight, request)));
}

function declare(fight: FightAction, { combatant, target }: TrackerEvent): unknown {
  const { name, value: typed } = target as HTMLInputElement;
  const rule = { label: t("KTB.bhakashal.feet"), min: 0, max: 9999, integer: true };
  const value = name === "feet" ? readNumber(typed, rule) : typed;
  if (!isRefusal(value)) {
    return act(fight, { type: "declare", actor: combatant?.actor?.uuid ?? "", [name]: value }).then(redrawTrackers);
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
  return own && ask(own, { mode, item, ...free }, event);
}

export const segmentsTiming: Timing<FightAction> = {
  type: SEGMENTS,
  model: SegmentsModel,
  hint: "KTB.bhakashal.hint",
  template: "bhakashal/tracker",
  action: fightIn,
  context: (combat, action) => ({
    fight: action && fightContext(action.state, combat),
    rows: rowsOf(combat),
    odds,
    sixths: [0, 1, 2, 3, 4, 5, 6],
  }),
  clicks: { begin: ({ combat }) => startIn(combat, fightProcedure, { odds: [...odds] }), strike },
  changes: { keepOdds },
  controls: { roll, declare },
};

export const FIGHT_CARD: CardKind<typeof fightProcedure> = {
  procedure: fightProcedure,
  template: "bhakashal/fight",
  view: ({ state }) => ({
    title: t("KTB.bhakashal.encounter"),
    context: fightContext(state, (documentAt(state.combat) as Combat.Implementation | null) ?? undefined),
    rolls: false,
    waiting: [],
  }),
  // The GM steps the segments, and needs no telling.
  asks: ({ state }) =>
    seatsOf(state, world).flatMap(({ actor, ready }) =>
      ready && !game.user.isGM && answersForActor(actor) ? `${actor} acts in ${state.round}` : [],
    ),
  who: ({ state }, actor) => {
    const seat = seatsOf(state, world).find((each) => each.actor === actor);
    return seat && { actor, name: seat.name, hidden: seat.hidden };
  },
  roll: rollDice,
};
