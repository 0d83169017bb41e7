import { restWorkflow } from "../../rules/rest/workflow";
import { t } from "../../foundry/text";
import type { CardDefinition, WoundsView } from "../chat";
import { identify } from "../targeting";
import { formatDays, getRestTitle } from "./labels";
import { prepareOutcomeContext } from "./outcome";

interface RestCardView {
  outcomes: WoundsView[];
  timePassed: string | null;
}

export const REST_CARD: CardDefinition<typeof restWorkflow> = {
  workflow: restWorkflow,
  template: "rest/card",
  title: ({ begun }) => (begun ? getRestTitle(begun) : ""),
  view({ state: { begun, outcomes } }) {
    const span = formatDays(begun?.days ?? 0);
    const context: RestCardView = {
      outcomes: (outcomes ?? []).flatMap((outcome) => {
        const { name, unseen } = identify(outcome.who);
        return unseen ? [] : prepareOutcomeContext(name, outcome);
      }),
      timePassed: begun?.clock ? t("KTB.care.timePassed", { span }) : null,
    };
    return { subtitle: begun?.days ? span : undefined, context };
  },
};
