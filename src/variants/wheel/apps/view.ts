/** What the card and the tracker both show of a battle. */
import { aftermathContext } from "../../../apps/aftermath/card";
import { personOf, type Person, type Someone } from "../../../apps/cards";
import { actionOf, openActions, world, type Action } from "../../../referee";
import type { Party } from "../../../rules/aftermath/party";
import { combatantsOf } from "../../../rules/swords/cut";
import { t } from "../../../text";
import { battleProcedure } from "../rules/battle";
import { WHEEL, presentGo, type Battle } from "../rules/state";
import { rollers, sideOf } from "../rules/turning";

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

export function sideName({ sides }: Battle, side: number): string {
  return sides[side]?.name || t(`KTB.wheel.sides.${side}`);
}

/** A combatant may be hidden in the tracker though their token is in sight. */
function known(who: Party): Person {
  return personOf(who.hidden ? { ...who, token: undefined } : who);
}

export function statusText(battle: Battle): string {
  const { stage, achieved, tied } = battle;
  const go = presentGo(battle);
  if (go) return t("KTB.wheel.stage.acting", { name: known(go.who).name });
  if (achieved !== null) return t("KTB.wheel.stage.achieved", { name: sideName(battle, achieved) });
  return t(`KTB.wheel.stage.${stage === "turning" && tied.length > 0 ? "tied" : stage}`);
}

export function sidesToRoll(battle: Battle): string[] {
  return [...new Set(rollers(battle, world).map((each) => sideName(battle, sideOf(battle, each))))];
}

/** Everyone in the Combat, by the name and secrecy that it gives them. */
export function partiesOf(battle: Battle): Someone[] {
  return combatantsOf(world, battle).map(({ actor, name, hidden }) => ({ actor: actor ?? "", name, hidden }));
}

export function battleContext(action: BattleAction): Record<string, unknown> & { sides: object[] } {
  const battle = action.state;
  return {
    ...battle,
    is: { [battle.stage]: true },
    status: statusText(battle),
    sides: battle.sides.map((each, side) => ({ ...each, side, label: sideName(battle, side) })),
    details: battle.details.map((each) => ({ ...each, by: each.by && known(each.by).name })),
    spins: battle.spins.map(({ who, rolled }) => ({ ...known(who), ...rolled })),
    goes: battle.goes.map(({ who, deed }) => ({ ...known(who), deed })),
    aftermath: aftermathContext(action, partiesOf(battle)),
  };
}
