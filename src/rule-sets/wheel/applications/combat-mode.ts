import {
  listRollRequests,
  redrawTrackers,
  rollRequest,
  sendCommand,
  startIn,
  type CombatMode,
  type TrackerEvent,
} from "../../../api/toolkit/applications";
import { t, warn } from "../../../api/toolkit/data";
import { isRejection, readNumber, type Rejection } from "../../../api/toolkit/rules";
import { WheelModel } from "../data/models";
import { wheelWorkflow } from "../rules/battle";
import { WHEEL, WHEEL_LIMITS, getCurrentGo } from "../rules/state";
import { commitViolence, rollTheBones } from "./do-something";
import { getGoForm, readPlannedMove } from "./go-panel";
import { prepareWheelTrackerContext } from "./tracker-context";
import { findLatestBattle, type WheelRun } from "./runs";

function readValue(target: Element | null): string {
  return (target as HTMLInputElement).value.trim();
}

function readDescription({ root }: TrackerEvent): string {
  return readValue(root.querySelector("[name=description]"));
}

function readDeadline(typed: string): number | null | Rejection {
  if (!typed) return null;
  return readNumber(typed, { label: t("KTB.wheel.deadline"), min: 1, max: WHEEL_LIMITS.deadline, integer: true });
}

/** `data-by` is the fighter through whom a player speaks, and is blank for the GM. */
function readSpeaker({ by }: DOMStringMap): string | undefined {
  return by === "" ? undefined : by;
}

function editSide(battle: WheelRun, { data, target }: TrackerEvent): unknown {
  const { field = "" } = data;
  const value = field === "deadline" ? readDeadline(readValue(target)) : readValue(target);
  if (isRejection(value)) {
    warn(value);
    return redrawTrackers();
  }
  return sendCommand(battle, { type: "side", side: Number(data.side), by: readSpeaker(data), [field]: value });
}

function editGoForm(battle: WheelRun, { target }: TrackerEvent): void {
  const { name, type, value, checked } = target as HTMLInputElement;
  const form = getGoForm(battle);
  if (type === "text") {
    form.description = value;
    return;
  }
  Object.assign(form, { [name]: type === "checkbox" ? checked : Number(value) });
  redrawTrackers();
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
    doSomething: (battle, event) => sendCommand(battle, { type: "do", text: readDescription(event) }),
    bones: (battle, event) => rollTheBones(battle, readDescription(event)),
    side: editSide,
    // The GM is answering the tracker's own question, so this does not ask again as `send` would.
    achieve: (battle, { data }) => sendCommand(battle, { type: "end", side: Number(data.side) }),
    describe(battle, { data, target }) {
      const text = readValue(target);
      return text && sendCommand(battle, { type: "describe", by: readSpeaker(data), text });
    },
    enlist: (battle, { data: { actor = "" }, target }) =>
      sendCommand(battle, { type: "enlist", actor, side: Number(readValue(target)) }),
    form: editGoForm,
  },
};
