import { world } from "../../referee";
import { destructionProcedure } from "../../rules/hazards/destruction";
import { checkDue, dropOf, hazardProcedure } from "../../rules/hazards/hazard";
import { asItIs } from "../../rules/hazards/things";
import { whoOf } from "../../rules/shooting/plan";
import { t } from "../../text";
import { personOf } from "../cards";
import type { ActionKind } from "../shared/action";
import { strikeAt } from "./destruction-dialog";
import { fallText } from "./words";

export const HAZARD_ACTION: ActionKind<typeof hazardProcedure> = {
  procedure: hazardProcedure,
  template: "hazards/card",
  title: ({ plan }) => t(plan?.flight ? "KTB.hazard.mode.knockback" : "KTB.hazard.mode.fall"),
  parties: ({ plan }) => [plan?.who],
  view({ state }) {
    const drop = dropOf(state);
    return {
      subtitle: state.plan ? personOf(state.plan.who).name : undefined,
      context: { drop, fall: typeof drop === "number" && fallText(drop), asked: checkDue(state) },
    };
  },
};

export const DESTRUCTION_ACTION: ActionKind<typeof destructionProcedure> = {
  procedure: destructionProcedure,
  template: "hazards/destruction-card",
  title: () => t("KTB.destruction.title"),
  parties: ({ plan }) => [plan?.who],
  view({ state: { plan } }) {
    if (!plan) return {};
    const { who, thing } = plan;
    return { subtitle: personOf(who).name, context: { own: !thing.item || thing.item.startsWith(who.actor) } };
  },
  clicks: {
    again({ action: { state } }) {
      const { plan, result } = state;
      if (!plan || !result) return;
      const thing = asItIs({ ...plan.thing, durability: result.left }, world);
      const extra = plan.choice.extra.filter(({ id }) => id !== "advantage");
      return strikeAt({ who: whoOf(plan.who), thing, tool: plan.tool?.id ?? null, choice: { ...plan.choice, extra } });
    },
  },
};
