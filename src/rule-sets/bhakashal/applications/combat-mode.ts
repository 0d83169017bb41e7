import {
  answersForActor,
  findDocument,
  listOpenRuns,
  listRollRequests,
  redrawTrackers,
  rollRequest,
  sendCommand,
  startIn,
  world,
  type CardDefinition,
  type CombatMode,
  type TrackerEvent,
} from "../../../api/toolkit/applications";
import { t, warn } from "../../../api/toolkit/data";
import { isRejection, readNumber } from "../../../api/toolkit/rules";
import { SegmentsModel } from "../data/models";
import { fightWorkflow } from "../rules/fight";
import { listMembers } from "../rules/members";
import { SPELL } from "../rules/shapes";
import { SEGMENTS } from "../rules/state";
import { rollDice } from "./card";
import { promptAction } from "./dialog";
import { prepareFightContext, prepareTrackerContext, type FightRun } from "./tracker-context";

function findFight({ uuid }: Combat.Implementation): FightRun | undefined {
  return listOpenRuns(fightWorkflow).find(({ state }) => state.combat === uuid);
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
  action: findFight,
  context: (combat, run) => prepareTrackerContext(combat, run, odds),
  clicks: { begin: ({ combat }) => startIn(combat, fightWorkflow, { odds: [...odds] }), strike },
  changes: { keepOdds },
  controls: { roll, declare },
};

export const FIGHT_CARD: CardDefinition<typeof fightWorkflow> = {
  workflow: fightWorkflow,
  template: "rule-sets/bhakashal/fight",
  title: () => t("KTB.bhakashal.encounter"),
  view: ({ state }) => ({
    context: prepareFightContext(state, findDocument(state.combat) as Combat.Implementation | null),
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
