/** Finding the battle that a Combat or a fighter is in. */
import {
  getRun,
  listOpenRuns,
  world,
  type RecordedParticipant,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { listCombatants, listRuns, reject, type Rejection } from "../../../api/toolkit/rules";
import { wheelWorkflow } from "../rules/battle";
import { validateDoSomething } from "../rules/decide";
import { WHEEL, type WheelBattle } from "../rules/state";
import { findActiveGo } from "../rules/turning";

export type WheelRun = WorkflowRun<typeof wheelWorkflow>;

/** The Combat's battle that is under way, or else its last. */
export function findLatestBattle({ uuid }: Combat.Implementation): WheelRun | null {
  const battles = listRuns(world, WHEEL).filter(({ state }) => state.combat === uuid);
  const found = battles.find(({ state }) => state.stage !== "over") ?? battles.at(-1);
  return found ? getRun(found.key, wheelWorkflow) : null;
}

/** The battle in which it is this fighter's go. */
export function findBattleAwaiting(actor: string): WheelRun | undefined {
  return listOpenRuns(wheelWorkflow).find(({ state }) => findActiveGo(state, world)?.who.actor === actor);
}

/** Why this fighter cannot Do Something now, in any battle. */
export function validateOwnGo(actor: string): Rejection | null {
  const battle = findBattleAwaiting(actor);
  return battle ? validateDoSomething(battle.state, actor, world) : reject("wheel.notYourGo");
}

/** Everyone in the Combat, by the name and secrecy that it gives them. */
export function listBattleParticipants(battle: WheelBattle): RecordedParticipant[] {
  return listCombatants(world, battle).map(({ actor, name, hidden }) => ({ actor: actor ?? "", name, hidden }));
}
