/** What the card and the tracker both show of a battle. */
import { personOf, type Person, type Someone } from "../../../apps/cards";
import { actionOf, openActions, world, type Action } from "../../../referee";
import type { Participant } from "../../../rules/targeting/actor-ref";
import { refuse, type Refusal } from "../../../rules/procedure/procedure";
import { combatantsOf } from "../../../rules/swords/cut";
import { t } from "../../../text";
import { battleProcedure } from "../rules/battle";
import { whyNotDo } from "../rules/decide";
import { WHEEL, presentGo, type Battle } from "../rules/state";

export type BattleAction = Action<typeof battleProcedure>;

/** The Combat's battle that is under way, or else its last. */
export function battleIn({ uuid }: Combat.Implementation): BattleAction | null {
  const own = world.actions(WHEEL).filter(({ state }) => (state as Battle).combat === uuid);
  const found = own.find(({ state }) => (state as Battle).stage !== "over") ?? own.at(-1);
  return found ? actionOf(found.key, battleProcedure) : null;
}

/** The battle in which it is this fighter's go. */
export function battleAwaiting(actor: string): BattleAction | undefined {
  return openActions(battleProcedure).find(({ state }) => presentGo(state)?.who.actor === actor);
}

/** Why this fighter cannot Do Something now, in any battle. */
export function whyNotNow(actor: string): Refusal | null {
  const battle = battleAwaiting(actor);
  return battle ? whyNotDo(battle.state, actor, world) : refuse("wheel.notYourGo");
}

export function sideName({ sides }: Battle, side: number): string {
  return sides[side]?.name || t(`KTB.wheel.sides.${side}`);
}

/** A combatant may be hidden in the tracker though their token is in sight. */
function known(who: Participant): Person {
  return personOf(who.hidden ? { ...who, token: undefined } : who);
}

export function statusText(battle: Battle): string {
  const { stage, achieved, tied } = battle;
  const go = presentGo(battle);
  if (go) return t("KTB.wheel.stage.acting", { name: known(go.who).name });
  if (achieved !== null) return t("KTB.wheel.stage.achieved", { name: sideName(battle, achieved) });
  return t(`KTB.wheel.stage.${stage === "turning" && tied.length > 0 ? "tied" : stage}`);
}

/** Everyone in the Combat, by the name and secrecy that it gives them. */
export function partiesOf(battle: Battle): Someone[] {
  return combatantsOf(world, battle).map(({ actor, name, hidden }) => ({ actor: actor ?? "", name, hidden }));
}

export function battleContext(battle: Battle): object {
  const withPerson = (each: { who: Participant }): object => ({ ...each, ...known(each.who) });
  return {
    ...battle,
    status: statusText(battle),
    labels: battle.sides.map((_, side) => sideName(battle, side)),
    details: battle.details.map((each) => ({ ...each, by: each.by && known(each.by) })),
    spins: battle.spins.map(withPerson),
    goes: battle.goes.map(withPerson),
  };
}
