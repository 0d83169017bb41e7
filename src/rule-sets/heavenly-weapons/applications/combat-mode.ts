import {
  answersForActor,
  listOpenRuns,
  listRollRequests,
  rollRequest,
  startIn,
  startRun,
  undoRun,
  updateDocument,
  waitForRun,
  world,
  type CombatMode,
  type TrackerEvent,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { BattleModel } from "../data/models";
import { battleWorkflow } from "../rules/battle";
import { BATTLE } from "../rules/battle-state";
import { warRestWorkflow } from "../rules/rest";
import { openAttackDialog } from "./attack-dialog";
import { openDeclarationDialog } from "./declaration-dialog";
import { listWearyChampions, prepareBattleTracker, type BattleRun } from "./tracker-context";

async function rollJoinWar(battle: WorkflowRun, shouldRoll: (actor: string) => boolean): Promise<void> {
  const requests = listRollRequests(battle).filter(({ actor }) => shouldRoll(actor));
  await Promise.all(requests.map((request) => rollRequest(battle, request)));
}

async function beginBattle({ combat }: TrackerEvent): Promise<void> {
  const key = await startIn(combat, battleWorkflow, { hour: Number(world.stored(combat.uuid, "system.hour")) });
  if (key) await rollJoinWar(await waitForRun(key), answersForActor);
}

export const battleMode: CombatMode<BattleRun> = {
  type: BATTLE,
  model: BattleModel,
  hint: "KTB.heavenly.hint",
  template: "rule-sets/heavenly-weapons/tracker",
  action: ({ uuid }) => listOpenRuns(battleWorkflow).findLast(({ state }) => state.combat === uuid),
  context: prepareBattleTracker,
  clicks: {
    begin: beginBattle,
    attack: ({ combatant }) => combatant?.actor && openAttackDialog(combatant.actor),
    declare: ({ combatant }) => combatant?.actor && openDeclarationDialog(combatant.actor),
    rest: ({ combat }) => startRun(warRestWorkflow, { champions: listWearyChampions(combat) }),
  },
  controls: { join: (battle, { data }) => rollJoinWar(battle, (actor) => actor === data.actor) },
  rounds: { previousRound: (battle) => undoRun(battle, "last") },
  changes: {
    hour: ({ combat, target }) =>
      updateDocument(combat, { "system.hour": Number((target as HTMLSelectElement).value) }),
  },
};
