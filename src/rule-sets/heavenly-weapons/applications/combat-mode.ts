import { answersForActor, rollRequest, listRollRequests } from "../../../applications/chat";
import { waitForRun } from "../../../applications/api/wait-for-run";
import { prepareCombatantRows, startIn, type CombatMode, type TrackerEvent } from "../../../applications/sidebar";
import { updateDocument } from "../../../documents/write";
import { sendCommand, listOpenRuns, world, type WorkflowRun } from "../../../referee";
import { BattleModel } from "../data/models";
import { battleWorkflow, getBattleHour } from "../rules/battle";
import { findForce } from "../rules/force";
import { BATTLE, getTurn } from "../rules/records";
import { prepareForceContext } from "./context";
import { giveOrders } from "./dialog";

type BattleRun = WorkflowRun<typeof battleWorkflow>;

function battleOf({ uuid }: Combat.Implementation): BattleRun | undefined {
  return listOpenRuns(battleWorkflow).findLast(({ state }) => state.combat === uuid);
}

function context(combat: Combat.Implementation, battle?: BattleRun | null): object {
  const rows = prepareCombatantRows(combat).map((row) => {
    const force = findForce(world, row.actor);
    const seat = force?.out || row.defeated ? undefined : getTurn(world, row.actor ?? "").seat;
    return {
      ...row,
      seat,
      force: prepareForceContext(force),
      state: force?.out ? "is-out" : seat?.acting && "is-active",
      joins: battle && listRollRequests(battle).some(({ id }) => id === row.actor),
      order: seat?.next ?? Number.MAX_VALUE,
    };
  });
  return {
    battle: battle && { ...battle.state, ...getBattleHour(battle.state) },
    rows: rows.sort((a, b) => a.order - b.order),
    hour: world.stored(combat.uuid, "system.hour"),
  };
}

async function joinWar(battle: WorkflowRun, rolls: (actor: string) => boolean): Promise<void> {
  for (const request of listRollRequests(battle)) if (rolls(request.actor)) await rollRequest(battle, request);
}

async function begin({ combat }: TrackerEvent): Promise<void> {
  const key = await startIn(combat, battleWorkflow, { hour: Number(world.stored(combat.uuid, "system.hour")) });
  if (key) await joinWar(await waitForRun(key), answersForActor);
}

export const battleMode: CombatMode<BattleRun> = {
  type: BATTLE,
  model: BattleModel,
  hint: "KTB.heavenly.hint",
  template: "rule-sets/heavenly-weapons/tracker",
  action: battleOf,
  context,
  clicks: {
    begin,
    orders: ({ combatant, data }) => combatant?.actor && giveOrders(combatant.actor, data.order),
  },
  controls: {
    join: (battle, { data }) => joinWar(battle, (actor) => actor === data.actor),
    done: (battle, { data: { actor = "", number } }) =>
      sendCommand(battle, { type: "done", actor, action: Number(number) }),
  },
  changes: {
    hour: ({ combat, target }) =>
      updateDocument(combat, { "system.hour": Number((target as HTMLSelectElement).value) }),
  },
};
