import { world } from "../../referee";
import { destructionWorkflow } from "../../rules/hazard/destruction";
import { refreshThing } from "../../rules/hazard/things";
import { toActorRef } from "../../rules/targeting/actor-ref";
import { t } from "../../foundry/text";
import { prepareDiceContext, type CardDefinition, type DiceView } from "../chat";
import { identify, ownsActor } from "../targeting";
import { startDestruction } from "./destruction-dialog";
import { getThingName } from "./labels";

interface DestructionCardView {
  headline: string;
  dice: DiceView | null;
  result: { outcome: string; loss: string } | null;
  mayStrikeAgain: boolean;
}

export const DESTRUCTION_CARD: CardDefinition<typeof destructionWorkflow> = {
  workflow: destructionWorkflow,
  template: "hazard/destruction-card",
  title: () => t("KTB.destruction.title"),
  participants: ({ plan }) => [plan?.who],
  view({ state: { plan, rolled, result } }) {
    if (!plan) return {};
    const { who, thing, tool } = plan;
    const toolName = tool?.name ?? t("KTB.common.emptyHand");
    const toolLabel = tool?.smashing ? t("KTB.destruction.smashing", { name: toolName }) : toolName;
    const mayBreak = game.user.isGM || !thing.item || thing.item.startsWith(who.actor);
    const context: DestructionCardView = {
      headline: t("KTB.destruction.strikes", { name: getThingName(thing), tool: toolLabel }),
      dice: rolled ? prepareDiceContext(rolled) : null,
      result: result && {
        outcome: t(result.left > 0 ? "KTB.destruction.stands" : "KTB.destruction.broken"),
        loss: t("KTB.destruction.loss", { before: result.before, left: result.left }),
      },
      mayStrikeAgain: !!result?.left && ownsActor(who.actor) && mayBreak,
    };
    return { subtitle: identify(who).name, context };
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
