import type { WorkflowRun } from "../../referee";
import { findDueCheck, getDrop, hazardWorkflow, type Hazard, type HazardPlan } from "../../rules/hazard/workflow";
import { t } from "../../foundry/text";
import { createCommandButton, type ButtonView } from "../api/buttons";
import {
  prepareDiceContext,
  prepareMoraleContext,
  hidesResults,
  type CardDefinition,
  type DiceView,
  type MoraleView,
} from "../chat";
import { identify, ownsActor } from "../targeting";
import { describeFall, describeFlight } from "./labels";

interface HazardCardView {
  flight: string | null;
  ledge: DiceView | null;
  hangsOn: boolean;
  doomed: boolean;
  fall: string | null;
  landing: DiceView | null;
  unhurt: boolean;
  dueCheck: { text: string; forgo: ButtonView | null } | null;
  morale: MoraleView;
}

function prepareDueCheck(hazard: Hazard, actor: string): HazardCardView["dueCheck"] {
  const check = findDueCheck(hazard);
  if (!check) return null;
  const forgo = createCommandButton(t("KTB.contest.forgo"), { type: "forgo", check }, { cssClass: "ktb-quiet" });
  return { text: t(`KTB.hazard.asked.${check}`), forgo: ownsActor(actor) ? forgo : null };
}

function prepareHazardContext(run: WorkflowRun<typeof hazardWorkflow>, plan: HazardPlan): HazardCardView {
  const { landed, aftermath } = run.state;
  // Without its Checks, the run reads as it did before anyone rolled.
  const checks = hidesResults(plan.blind) ? {} : run.state.checks;
  const drop = getDrop({ ...run.state, checks });
  return {
    flight: plan.flight && describeFlight(plan.flight),
    ledge: checks.ledge ? prepareDiceContext(checks.ledge, { name: t("KTB.hazard.rolled.ledge") }) : null,
    hangsOn: !!checks.ledge && drop === null,
    doomed: drop === "doom",
    fall: typeof drop === "number" ? describeFall(drop) : null,
    landing: checks.landing ? prepareDiceContext(checks.landing, { name: t("KTB.hazard.rolled.landing") }) : null,
    unhurt: !!checks.landing && landed && aftermath.harms.length === 0,
    dueCheck: prepareDueCheck(run.state, plan.who.actor),
    morale: prepareMoraleContext(run, { blind: plan.blind }),
  };
}

export const HAZARD_CARD: CardDefinition<typeof hazardWorkflow> = {
  workflow: hazardWorkflow,
  template: "hazard/card",
  title: ({ plan }) => t(plan?.flight ? "KTB.hazard.mode.knockback" : "KTB.hazard.mode.fall"),
  participants: ({ plan }) => [plan?.who],
  view(run) {
    const { plan } = run.state;
    return plan ? { subtitle: identify(plan.who).name, context: prepareHazardContext(run, plan) } : {};
  },
};
