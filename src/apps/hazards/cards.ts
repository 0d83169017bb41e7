import { world, type Action } from "../../referee";
import { destructionProcedure, type Destruction } from "../../rules/hazards/destruction";
import { checkDue, dropOf, hazardProcedure, type Hazard } from "../../rules/hazards/hazard";
import { asItIs } from "../../rules/hazards/things";
import { whoOf } from "../../rules/shooting/plan";
import { t } from "../../text";
import { AFTERMATH_CHANGES, aftermathContext, rolledContext } from "../aftermath/card";
import { ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { strikeAt } from "./destruction-dialog";
import { thingName } from "./things";
import { fallText, flightContext } from "./words";

export function hazardTitle({ plan }: Hazard): string {
  return t(plan?.flight ? "KTB.hazard.mode.knockback" : "KTB.hazard.mode.fall");
}

function hazardView(action: Action<typeof hazardProcedure>): CardView {
  const { state } = action;
  const { plan, checks, aftermath } = state;
  const drop = dropOf(state);
  return {
    title: hazardTitle(state),
    subtitle: plan ? personOf(plan.who).name : undefined,
    context: {
      flight: plan?.flight && flightContext(plan.flight),
      ledge: checks.ledge && rolledContext(checks.ledge),
      doomed: drop === "doom",
      fall: typeof drop === "number" && fallText(drop),
      landing: checks.landing && rolledContext(checks.landing),
      unhurt: state.landed && aftermath.harms.length === 0,
      asked: checkDue(state),
      own: plan && ownsActor(plan.who.actor),
      aftermath: aftermathContext(action, plan ? [plan.who] : []),
    },
  };
}

export const hazardCard: CardKind<typeof hazardProcedure> = {
  procedure: hazardProcedure,
  template: "hazards/card",
  view: hazardView,
  changes: AFTERMATH_CHANGES,
  who: ({ state }) => state.plan?.who,
};

function destructionView({ plan, rolled, result }: Destruction): CardView {
  const title = t("KTB.destruction.title");
  if (!plan) return { title, context: {} };
  const { who, thing, tool } = plan;
  const toolName = tool?.name ?? t("KTB.common.emptyHand");
  return {
    title,
    subtitle: personOf(who).name,
    context: {
      name: thingName(thing),
      tool: tool?.smashing ? t("KTB.destruction.smashing", { name: toolName }) : toolName,
      rolled: rolled && rolledContext(rolled),
      result,
      again:
        !!result?.left && ownsActor(who.actor) && (game.user.isGM || !thing.item || thing.item.startsWith(who.actor)),
    },
  };
}

export const destructionCard: CardKind<typeof destructionProcedure> = {
  procedure: destructionProcedure,
  template: "hazards/destruction-card",
  view: ({ state }) => destructionView(state),
  who: ({ state }) => state.plan?.who,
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
