/** What the card and the tracker both show of a battle. */
import { identify, type Identity, type RecordedParticipant } from "../../../applications/chat";
import { getRun, listOpenRuns, world, type WorkflowRun } from "../../../referee";
import type { Participant } from "../../../rules/targeting/actor-ref";
import { reject, type Rejection } from "../../../engine/workflow/workflow";
import { listCombatants } from "../../../rules/sword/roster";
import { t } from "../../../foundry/text";
import { wheelWorkflow } from "../rules/battle";
import { validateDoSomething } from "../rules/decide";
import { WHEEL, getCurrentGo, type WheelBattle } from "../rules/state";

export type WheelRun = WorkflowRun<typeof wheelWorkflow>;

/** The Combat's battle that is under way, or else its last. */
export function findLatestBattle({ uuid }: Combat.Implementation): WheelRun | null {
  const own = world.actions(WHEEL).filter(({ state }) => (state as WheelBattle).combat === uuid);
  const found = own.find(({ state }) => (state as WheelBattle).stage !== "over") ?? own.at(-1);
  return found ? getRun(found.key, wheelWorkflow) : null;
}

/** The battle in which it is this fighter's go. */
export function findBattleAwaiting(actor: string): WheelRun | undefined {
  return listOpenRuns(wheelWorkflow).find(({ state }) => getCurrentGo(state)?.who.actor === actor);
}

/** Why this fighter cannot Do Something now, in any battle. */
export function validateOwnGo(actor: string): Rejection | null {
  const battle = findBattleAwaiting(actor);
  return battle ? validateDoSomething(battle.state, actor, world) : reject("wheel.notYourGo");
}

export function getSideName({ sides }: WheelBattle, side: number): string {
  return sides[side]?.name || t(`KTB.wheel.sides.${side}`);
}

/** A combatant may be hidden in the tracker though their token is in sight. */
function known(who: Participant): Identity {
  return identify(who.hidden ? { ...who, token: undefined } : who);
}

export function describeStatus(battle: WheelBattle): string {
  const { stage, achieved, tied } = battle;
  const go = getCurrentGo(battle);
  if (go) return t("KTB.wheel.stage.acting", { name: known(go.who).name });
  if (achieved !== null) return t("KTB.wheel.stage.achieved", { name: getSideName(battle, achieved) });
  return t(`KTB.wheel.stage.${stage === "turning" && tied.length > 0 ? "tied" : stage}`);
}

/** Everyone in the Combat, by the name and secrecy that it gives them. */
export function listBattleParticipants(battle: WheelBattle): RecordedParticipant[] {
  return listCombatants(world, battle).map(({ actor, name, hidden }) => ({ actor: actor ?? "", name, hidden }));
}

export function prepareBattleContext(battle: WheelBattle): object {
  const withPerson = (each: { who: Participant }): object => ({ ...each, ...known(each.who) });
  return {
    ...battle,
    status: describeStatus(battle),
    labels: battle.sides.map((_, side) => getSideName(battle, side)),
    details: battle.details.map((each) => ({ ...each, by: each.by && known(each.by) })),
    spins: battle.spins.map(withPerson),
    goes: battle.goes.map(withPerson),
  };
}
