import { world, type Action } from "../../referee";
import { destructionProcedure, type Destruction } from "../../rules/hazards/destruction";
import { checkDue, dropOf, hazardProcedure, type Hazard } from "../../rules/hazards/hazard";
import { asItIs } from "../../rules/hazards/things";
import { whoOf } from "../../rules/shooting/plan";
import { t } from "../../text";
import { AFTERMATH_CHANGES, aftermathContext, intentButton, rolledContext } from "../aftermath/card";
import { ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { strikeAt } from "./destruction-dialog";
import { thingName } from "./things";
import { fallText, flightLines } from "./words";

export function hazardTitle({ plan }: Hazard): string {
  return t(plan?.flight ? "KTB.hazard.mode.knockback" : "KTB.hazard.mode.fall");
}

/** What has happened so far: sentences, and the dice between them. */
function stepsOf(hazard: Hazard): object[] {
  const { plan, checks } = hazard;
  const drop = dropOf(hazard);
  const dice = (rolled: Hazard["checks"]["ledge"]): object | null =>
    rolled ? { rolled: rolledContext(rolled) } : null;
  return [
    plan?.flight && { text: flightLines(plan.flight).join(" ") },
    dice(checks.ledge),
    checks.ledge && drop === null && { text: t("KTB.hazard.hangsOn") },
    drop === "doom" && { text: t("KTB.hazard.doomed"), grave: true },
    typeof drop === "number" && { text: fallText(drop) },
    dice(checks.landing),
    checks.landing && hazard.landed && { unhurt: true },
  ].filter((step) => !!step);
}

function hazardView(action: Action<typeof hazardProcedure>): CardView {
  const { state } = action;
  const { plan, aftermath } = state;
  const check = checkDue(state);
  const mayForgo = check && plan && ownsActor(plan.who.actor);
  return {
    title: hazardTitle(state),
    subtitle: plan ? personOf(plan.who).name : undefined,
    context: {
      steps: stepsOf(state),
      unhurt: aftermath.harms.length === 0,
      asked: check && t(`KTB.hazard.asked.${check}`),
      forgo: mayForgo && intentButton(t("KTB.contest.forgo"), { type: "forgo", check }),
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
  const verdict = result && t(result.left > 0 ? "KTB.destruction.stands" : "KTB.destruction.broken");
  return {
    title,
    subtitle: personOf(who).name,
    context: {
      text: t("KTB.destruction.strikes", {
        name: thingName(thing),
        tool: tool?.smashing ? t("KTB.destruction.smashing", { name: toolName }) : toolName,
      }),
      rolled: rolled && rolledContext(rolled),
      verdict,
      loss: result && t("KTB.destruction.loss", result),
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
