import { getRun, onRunChange, world } from "../../referee";
import { listSwords } from "../../rules/sword-state/queries";
import { isSwordOver, type Sword, type WaveArrival } from "../../rules/sword-state/state";
import { swordWorkflow } from "../../rules/sword/workflow";
import { createParticipant } from "../../rules/targeting/participant";
import { registerPartials } from "../../foundry/templates";
import { inform, t } from "../../foundry/text";
import { prepareMoraleContext, registerCard } from "../chat";
import { redrawTrackers, registerCombatMode } from "../sidebar";
import { findKnownRef } from "../targeting";
import { prepareSwordCardContext } from "./card";
import { takeBackCut } from "./take-back";
import { swordMode } from "./combat-mode";
import { describeAnchor, describeArrival, describeProgress } from "./labels";

/** By now the card is far up the log, and not everyone has the tracker open. */
function announceAnchors(): void {
  const running = new Set(listSwords(world).flatMap((sword) => (isSwordOver(sword) ? [] : sword.key)));
  onRunChange((key) => {
    const sword = getRun(key, swordWorkflow)?.state;
    if (sword && !isSwordOver(sword)) running.add(key);
    else if (running.delete(key) && sword?.stage === "done") inform(describeAnchor(sword));
  });
}

/** A wave's telegraph is what the players must react to, whichever tab they have open. */
function announceArrivals(): void {
  const listArrivals = ({ played }: Sword): WaveArrival[] => played.flatMap(({ arrivals = [] }) => arrivals);
  const announced = new Map(listSwords(world).map((sword) => [sword.key, listArrivals(sword).length]));
  onRunChange((key) => {
    const sword = getRun(key, swordWorkflow)?.state;
    if (!sword) return;
    const arrivals = listArrivals(sword);
    for (const arrival of arrivals.slice(announced.get(key) ?? 0)) inform(describeArrival(arrival));
    announced.set(key, arrivals.length);
  });
}

export function registerSwords(): void {
  registerCard({
    workflow: swordWorkflow,
    template: "sword/card",
    title: () => t("KTB.sword.title"),
    participants: ({ aftermath }) => aftermath.harms.map(({ actor }) => createParticipant(world, findKnownRef(actor))),
    view(run) {
      // Each Cut's own lines tell the Wounds.
      const morale = { ...prepareMoraleContext(run), wounded: [] };
      return { subtitle: describeProgress(run.state), context: { ...prepareSwordCardContext(run.state), morale } };
    },
    clicks: { undo: ({ run, data }) => takeBackCut(run, data.scope === "last" ? "last" : "all") },
  });
  registerCombatMode(swordMode);
  registerPartials({ "ktb-blade": "sword/blade", "ktb-sword-row": "sword/row", "ktb-sword-reserve": "sword/reserve" });
  Hooks.once("ready", () => {
    announceAnchors();
    announceArrivals();
    redrawTrackers();
  });
}
