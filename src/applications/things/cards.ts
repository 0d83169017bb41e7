/** The cards of a hand-over and of gear that is used up. */
import { t } from "../../foundry/text";
import { handOverWorkflow } from "../../rules/things/hand-over";
import { useGearWorkflow } from "../../rules/things/use-gear";
import { describeFact } from "../art-facts/describe";
import { prepareMoraleContext, type MoraleView } from "../chat";
import { identifyInRun, type CardDefinition } from "../runs/card-definitions";
import { identify, joinNames } from "../targeting";
import { describeCoins, describeStack } from "./labels";

interface LinesView {
  lines: string[];
  morale?: MoraleView;
}

export const HAND_OVER_CARD: CardDefinition<typeof handOverWorkflow> = {
  workflow: handOverWorkflow,
  template: "things/card",
  title: ({ begun }) => t(`KTB.things.title.${begun?.how ?? "give"}`),
  participants: ({ begun }) => [begun?.from, begun?.to],
  view({ state: { begun, landed, moved } }) {
    if (!begun || !landed) return { context: { lines: [] } };
    const goods = (moved ?? []).map(({ name, quantity }) => describeStack(name, quantity));
    if (begun.coins > 0) goods.push(describeCoins(begun.coins));
    const data = { from: identify(begun.from).name, to: identify(begun.to).name, goods: joinNames(goods) };
    const context: LinesView = { lines: [t(`KTB.things.moved.${moved ? begun.how : "late"}`, data)] };
    return { context };
  },
};

export const USE_GEAR_CARD: CardDefinition<typeof useGearWorkflow> = {
  workflow: useGearWorkflow,
  template: "things/card",
  title: () => t("KTB.things.title.use"),
  participants: ({ begun }) => [begun?.who, begun?.target],
  view(run) {
    const { begun, facts } = run.state;
    if (!begun) return { context: { lines: [] } };
    const getName = (actor: string): string => identifyInRun(run, actor).name;
    // The Morale section lists the Wounds.
    const told = (facts ?? []).filter(({ key }) => key !== "wound" && key !== "soaked");
    const used = t("KTB.things.used", { name: getName(begun.who.actor), item: begun.name });
    const lines = [used, ...told.map((fact) => describeFact(fact, getName))];
    const context: LinesView = { lines, morale: prepareMoraleContext(run) };
    return { context };
  },
};
