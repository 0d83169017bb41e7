import { actionOf, onAction, world } from "../../referee";
import { swordsOf } from "../../rules/swords/cut";
import { isOver } from "../../rules/swords/state";
import { swordProcedure } from "../../rules/swords/sword";
import { registerPartials } from "../../templates";
import { inform, t } from "../../text";
import type { CardView } from "../cards";
import { registerAction } from "../shared/action";
import { redrawTrackers, registerTiming } from "../tracker";
import type { SwordAction } from "./orders";
import { takeBack } from "./take-back";
import { swordTiming } from "./timing";
import { anchorText, deedText, isUnseen, nameIn, progressText } from "./words";

function view({ state: sword }: SwordAction): Partial<CardView> {
  const told = sword.played.map(({ telegraph, deeds }, index) => ({
    number: index + 1,
    telegraph,
    deeds: deeds
      .filter(({ who }) => !isUnseen(sword, who))
      .map((deed) => ({ name: nameIn(sword, deed.who), text: deedText(sword, deed) })),
  }));
  return { subtitle: progressText(sword), context: { told, announced: anchorText(sword) } };
}

/** By now the card is far up the log, and not everyone has the tracker open. */
function announceAnchors(): void {
  const running = new Set(swordsOf(world).flatMap((sword) => (isOver(sword) ? [] : sword.key)));
  onAction((key) => {
    const sword = actionOf(key, swordProcedure)?.state;
    if (sword && !isOver(sword)) running.add(key);
    else if (running.delete(key) && sword?.stage === "done") inform(anchorText(sword));
  });
}

export function registerSwords(): void {
  registerAction({
    procedure: swordProcedure,
    template: "swords/card",
    title: () => t("KTB.sword.title"),
    view,
    clicks: { undo: ({ action, data }) => takeBack(action, data.scope === "last" ? "last" : "all") },
  });
  registerTiming(swordTiming);
  registerPartials({ "ktb-blade": "swords/blade", "ktb-sword-row": "swords/row" });
  Hooks.once("ready", () => {
    announceAnchors();
    redrawTrackers();
  });
}
