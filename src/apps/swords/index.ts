import { actionOf, onAction, registerProcedure, world } from "../../referee";
import { swordsOf } from "../../rules/swords/cut";
import { isOver, type Sword } from "../../rules/swords/state";
import { swordProcedure } from "../../rules/swords/sword";
import { registerPartials } from "../../templates";
import { inform, t } from "../../text";
import { registerCard, type CardView } from "../cards";
import { redrawTrackers, registerTiming } from "../tracker";
import { takeBack } from "./take-back";
import { swordTiming } from "./timing";
import { anchorText, bladeOf, deedText, isUnseen, nameIn, progressText } from "./words";

export { drawSword, type SwordOptions } from "./timing";

function view(sword: Sword): CardView {
  const cuts = sword.played.map(({ telegraph, deeds }, index) => ({
    number: index + 1,
    telegraph,
    deeds: deeds
      .filter(({ who }) => !isUnseen(sword, who))
      .map((deed) => ({ name: nameIn(sword, deed.who), text: deedText(sword, deed) })),
  }));
  const context = {
    blade: bladeOf(sword),
    announced: sword.stage === "done" && anchorText(sword),
    anchor: sword.anchor,
    cuts: cuts.filter(({ telegraph, deeds }) => telegraph || deeds.length > 0),
  };
  return { title: t("KTB.sword.title"), subtitle: progressText(sword), context };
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
  registerProcedure(swordProcedure, () => t("KTB.sword.title"));
  registerCard({
    procedure: swordProcedure,
    template: "swords/card",
    view: ({ state }) => view(state),
    clicks: { undo: ({ action, data }) => takeBack(action, data.scope === "last" ? "last" : "all") },
  });
  registerTiming(swordTiming);
  registerPartials({ "ktb-blade": "swords/blade", "ktb-sword-row": "swords/row" });
  Hooks.once("ready", () => {
    announceAnchors();
    redrawTrackers();
  });
}
