import { compact } from "es-toolkit";
import type { WorkflowRun } from "../../referee";
import type { UnopposedPlan } from "../../rules/unopposed/plan";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import { t } from "../../foundry/text";
import { createCallOffButton, describeApprovalWait, prepareApprovalNotice, type NoticeView } from "../attack/card";
import {
  hidesResults,
  prepareDiceContext,
  prepareMoraleContext,
  type CardDefinition,
  type DiceView,
  type MoraleView,
} from "../chat";
import { identify } from "../targeting";
import { getPartLabel } from "../../foundry/part-label";

interface UnopposedCardView {
  headline: string;
  facts: string[];
  approval: NoticeView | null;
  dice: DiceView | null;
  rolledBlind: boolean;
  dealtNoWound: boolean;
  morale: MoraleView;
}

function prepareUnopposedContext(run: WorkflowRun<typeof unopposedWorkflow>, plan: UnopposedPlan): UnopposedCardView {
  const { rolled, landed, leave, aftermath } = run.state;
  const { manner, blind } = plan;
  const attacker = identify(plan.attacker);
  const demand = manner.type === "unopposed" ? manner.demand : undefined;
  const hidden = hidesResults(blind);
  return {
    headline: t(`KTB.blow.line.${manner.type}`, { attacker: attacker.name, target: identify(plan.target).name }),
    facts: compact([
      !attacker.unseen && (plan.weapon?.name ?? t("KTB.common.emptyHand")),
      getPartLabel(plan.part),
      demand !== undefined && t("KTB.common.demandOf", { demand }),
    ]),
    approval: prepareApprovalNotice(run.state, plan.attacker),
    dice: rolled && !hidden ? prepareDiceContext(rolled, attacker) : null,
    rolledBlind: hidden && rolled !== null,
    dealtNoWound: !hidden && landed && aftermath.harms.length === 0,
    morale: prepareMoraleContext(run, {
      blind,
      gmButtons: leave === "given" && !landed ? [createCallOffButton()] : [],
    }),
  };
}

export const UNOPPOSED_CARD: CardDefinition<typeof unopposedWorkflow> = {
  workflow: unopposedWorkflow,
  template: "unopposed/card",
  title: ({ plan }) => t(`KTB.blow.${plan?.manner.type ?? "surprise"}`),
  participants: ({ plan }) => [plan?.attacker, plan?.target],
  view(run) {
    const { state } = run;
    return state.plan
      ? { waiting: describeApprovalWait(state), context: prepareUnopposedContext(run, state.plan) }
      : {};
  },
};
