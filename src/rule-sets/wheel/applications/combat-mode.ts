import { rollRequest, listRollRequests } from "../../../applications/chat";
import { redrawTrackers, startIn, type CombatMode, type TrackerEvent } from "../../../applications/sidebar";
import { sendCommand } from "../../../referee";
import { readNumber } from "../../../rules/character/read-number";
import { isRejection } from "../../../engine/workflow/workflow";
import { t, warn } from "../../../foundry/text";
import { WheelModel } from "../data/models";
import { wheelWorkflow } from "../rules/battle";
import { WHEEL, WHEEL_LIMITS, getCurrentGo } from "../rules/state";
import { commitViolence, rollTheBones } from "./deeds";
import { getMoveForm, readPlannedMove, prepareWheelTrackerContext } from "./tracker-context";
import { findLatestBattle, type WheelRun } from "./view";

function valueOf(target: Element | null): string {
  return (target as HTMLInputElement).value.trim();
}

function wordsIn({ root }: TrackerEvent): string {
  return valueOf(root.querySelector("[name=words]"));
}

export const wheelMode: CombatMode<WheelRun> = {
  type: WHEEL,
  model: WheelModel,
  hint: "KTB.wheel.hint",
  template: "rule-sets/wheel/tracker",
  action: findLatestBattle,
  context: prepareWheelTrackerContext,
  clicks: {
    setBattle: ({ combat }) => startIn(combat, wheelWorkflow, {}),
    violence: ({ data }) => commitViolence(data.actor ?? ""),
  },
  controls: {
    roll(battle, { data, event }) {
      const request = listRollRequests(battle).find(({ id }) => id === data.request);
      return request && rollRequest(battle, request, { adjust: (event as MouseEvent).shiftKey });
    },
    move(battle) {
      const go = getCurrentGo(battle.state);
      return go && sendCommand(battle, readPlannedMove(battle, go));
    },
    words: (battle, event) => sendCommand(battle, { type: "do", text: wordsIn(event) }),
    bones: (battle, event) => rollTheBones(battle, wordsIn(event)),
    side(battle, { data: { side, by, field = "" }, target }) {
      const rule = { label: t("KTB.wheel.deadline"), min: 1, max: WHEEL_LIMITS.deadline, integer: true };
      const typed = valueOf(target);
      const value = field !== "deadline" ? typed : typed ? readNumber(typed, rule) : null;
      if (!isRejection(value)) return sendCommand(battle, { type: "side", side: Number(side), by, [field]: value });
      warn(value);
      return redrawTrackers();
    },
    describe: (battle, { data: { by }, target }) =>
      valueOf(target) && sendCommand(battle, { type: "describe", by, text: valueOf(target) }),
    enlist: (battle, { data: { actor = "" }, target }) =>
      sendCommand(battle, { type: "enlist", actor, side: Number(valueOf(target)) }),
    form(battle, { target }) {
      const { name, type, value, checked } = target as HTMLInputElement;
      Object.assign(getMoveForm(battle), {
        [name]: type === "checkbox" ? checked : type === "text" ? value : Number(value),
      });
      if (type !== "text") redrawTrackers();
    },
  },
};
