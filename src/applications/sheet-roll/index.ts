import { registerPartials } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { sheetRollWorkflow } from "../../rules/sheet-roll/workflow";
import { prepareMoraleContext, registerCard } from "../chat";

export function registerReactions(): void {
  registerPartials({
    "ktb-arts": "reactions/arts",
    "ktb-art-lines": "reactions/lines",
    "ktb-art-name": "reactions/name",
  });
  registerCard({
    workflow: sheetRollWorkflow,
    template: "reactions/roll-card",
    title: () => t("KTB.reaction.rollCard"),
    participants: ({ who }) => [who],
    view: (run) => ({ context: { morale: prepareMoraleContext(run) } }),
  });
}
