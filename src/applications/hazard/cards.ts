import { world } from "../../referee";
import { destructionWorkflow } from "../../rules/hazard/destruction";
import { findDueCheck, getDrop, hazardWorkflow } from "../../rules/hazard/workflow";
import { refreshThing } from "../../rules/hazard/things";
import { toActorRef } from "../../rules/shot/plan";
import { t } from "../../foundry/text";
import { identify } from "../chat";
import type { WorkflowDefinition } from "../chat/register-workflow-card";
import { startDestruction } from "./destruction-dialog";
import { describeFall } from "./labels";

export const HAZARD_CARD: WorkflowDefinition<typeof hazardWorkflow> = {
  workflow: hazardWorkflow,
  template: "hazard/card",
  title: ({ plan }) => t(plan?.flight ? "KTB.hazard.mode.knockback" : "KTB.hazard.mode.fall"),
  parties: ({ plan }) => [plan?.who],
  view({ state }) {
    const drop = getDrop(state);
    return {
      subtitle: state.plan ? identify(state.plan.who).name : undefined,
      context: { drop, fall: typeof drop === "number" && describeFall(drop), asked: findDueCheck(state) },
    };
  },
};

export const DESTRUCTION_CARD: WorkflowDefinition<typeof destructionWorkflow> = {
  workflow: destructionWorkflow,
  template: "hazard/destruction-card",
  title: () => t("KTB.destruction.title"),
  parties: ({ plan }) => [plan?.who],
  view({ state: { plan } }) {
    if (!plan) return {};
    const { who, thing } = plan;
    return { subtitle: identify(who).name, context: { own: !thing.item || thing.item.startsWith(who.actor) } };
  },
  clicks: {
    again({ run: { state } }) {
      const { plan, result } = state;
      if (!plan || !result) return;
      const thing = refreshThing({ ...plan.thing, durability: result.left }, world);
      const extra = plan.choice.extra.filter(({ id }) => id !== "advantage");
      return startDestruction({
        who: toActorRef(plan.who),
        thing,
        tool: plan.tool?.id ?? null,
        choice: { ...plan.choice, extra },
      });
    },
  },
};
