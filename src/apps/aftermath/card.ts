/**
 * The end of any card whose procedure is `withAftermath`: draw `{{> ktb-aftermath}}`. `registerAction` does the rest.
 * With `registerCard`, put `aftermathContext` in the context as `aftermath`, and give it `changes: AFTERMATH_CHANGES`.
 */
import { act, world, type Action } from "../../referee";
import type { Aftermath } from "../../rules/aftermath/aftermath";
import { demandOn } from "../../rules/aftermath/morale-checks";
import { readNumber } from "../../rules/character/typed";
import { isRefusal } from "../../rules/procedure/procedure";
import { t, warn } from "../../text";
import { personOf, type Someone } from "../cards";
import { oncePerActor } from "../targeting";
import { DEMAND } from "../shared/form";

/** Adds to each record who its actor is, as this user may know them. */
export function withPeople(records: readonly { actor: string }[], parties: readonly Someone[]): object[] {
  return records.map((each) => ({ ...each, ...personOf(parties.find(({ actor }) => actor === each.actor) ?? each) }));
}

export function aftermathContext(action: Action, parties: readonly Someone[]): object {
  const { harms, checks } = (action.state as { aftermath: Aftermath }).aftermath;
  const isCallable = ({ actor }: Someone): boolean =>
    demandOn(world, actor) !== null && !checks.some((check) => check.actor === actor && !check.result);
  return {
    harms: withPeople(harms, parties),
    checks: withPeople(checks, parties),
    callable: withPeople(oncePerActor(harms).filter(isCallable), parties),
  };
}

export const AFTERMATH_CHANGES = {
  moraleDemand({ action, data, target }: { action: Action; data: DOMStringMap; target: HTMLElement }): unknown {
    const field = target as HTMLInputElement;
    const demand = readNumber(field.value, { label: t("KTB.common.demand"), ...DEMAND });
    if (!isRefusal(demand)) return act(action, { type: "setMoraleDemand", check: Number(data.check), demand });
    field.value = field.defaultValue;
    return warn(demand);
  },
};
