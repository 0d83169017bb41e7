/**
 * The end of any card whose procedure is `addMoraleChecks`: draw `{{> ktb-aftermath}}`. `registerWorkflowCard` does the rest.
 * With `registerCard`, put `prepareMoraleContext` in the context as `aftermath`, and give it `changes: AFTERMATH_CHANGES`.
 */
import { sendCommand, world, type WorkflowRun } from "../../referee";
import type { MoraleState } from "../../rules/morale/state";
import { findMoraleDemand } from "../../rules/morale/checks";
import { readNumber } from "../../rules/character/read-number";
import { isRejection } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { identify, type RecordedParticipant } from "../chat";
import { uniqueByActor } from "../targeting";
import { DEMAND } from "../api/form";

/** Adds to each record who its actor is, as this user may know them. */
export function attachIdentities(
  records: readonly { actor: string }[],
  parties: readonly RecordedParticipant[],
): object[] {
  return records.map((each) => ({ ...each, ...identify(parties.find(({ actor }) => actor === each.actor) ?? each) }));
}

export function prepareMoraleContext(run: WorkflowRun, parties: readonly RecordedParticipant[]): object {
  const { harms, checks } = (run.state as { aftermath: MoraleState }).aftermath;
  const isCallable = ({ actor }: RecordedParticipant): boolean =>
    findMoraleDemand(world, actor) !== null && !checks.some((check) => check.actor === actor && !check.result);
  return {
    harms: attachIdentities(harms, parties),
    checks: attachIdentities(checks, parties),
    callable: attachIdentities(uniqueByActor(harms).filter(isCallable), parties),
  };
}

export const MORALE_CHANGES = {
  moraleDemand({ run, data, target }: { run: WorkflowRun; data: DOMStringMap; target: HTMLElement }): unknown {
    const field = target as HTMLInputElement;
    const demand = readNumber(field.value, { label: t("KTB.common.demand"), ...DEMAND });
    if (!isRejection(demand)) return sendCommand(run, { type: "setMoraleDemand", check: Number(data.check), demand });
    field.value = field.defaultValue;
    return warn(demand);
  },
};
