import { rollRequest, wantedRolls } from "../../../apps/cards";
import { redrawTrackers, startIn, type Timing, type TrackerEvent } from "../../../apps/tracker";
import { act } from "../../../referee";
import { readNumber } from "../../../rules/character/typed";
import { isRefusal } from "../../../rules/procedure/procedure";
import { t, warn } from "../../../text";
import { WheelModel } from "../data/models";
import { battleProcedure } from "../rules/battle";
import { WHEEL, WHEEL_LIMITS, presentGo } from "../rules/state";
import { commitViolence, rollTheBones } from "./deeds";
import { formFor, plannedMove, trackerContext } from "./tracker-context";
import { battleIn, type BattleAction } from "./view";

function valueOf(target: Element | null): string {
  return (target as HTMLInputElement).value.trim();
}

function wordsIn({ root }: TrackerEvent): string {
  return valueOf(root.querySelector("[name=words]"));
}

export const wheelTiming: Timing<BattleAction> = {
  type: WHEEL,
  model: WheelModel,
  hint: "KTB.wheel.hint",
  template: "wheel/tracker",
  action: battleIn,
  context: trackerContext,
  clicks: {
    setBattle: ({ combat }) => startIn(combat, battleProcedure, {}),
    violence: ({ data }) => commitViolence(data.actor ?? ""),
  },
  controls: {
    roll(battle, { data, event }) {
      const request = wantedRolls(battle).find(({ id }) => id === data.request);
      return request && rollRequest(battle, request, { adjust: (event as MouseEvent).shiftKey });
    },
    move(battle) {
      const go = presentGo(battle.state);
      return go && act(battle, plannedMove(battle, go));
    },
    words: (battle, event) => act(battle, { type: "do", text: wordsIn(event) }),
    bones: (battle, event) => rollTheBones(battle, wordsIn(event)),
    side(battle, { data: { side, by, field = "" }, target }) {
      const rule = { label: t("KTB.wheel.deadline"), min: 1, max: WHEEL_LIMITS.deadline, integer: true };
      const typed = valueOf(target);
      const value = field !== "deadline" ? typed : typed ? readNumber(typed, rule) : null;
      if (!isRefusal(value)) return act(battle, { type: "side", side: Number(side), by, [field]: value });
      warn(value);
      return redrawTrackers();
    },
    describe: (battle, { data: { by }, target }) =>
      valueOf(target) && act(battle, { type: "describe", by, text: valueOf(target) }),
    enlist: (battle, { data: { actor = "" }, target }) =>
      act(battle, { type: "enlist", actor, side: Number(valueOf(target)) }),
    form(battle, { target }) {
      const { name, type, value, checked } = target as HTMLInputElement;
      Object.assign(formFor(battle), {
        [name]: type === "checkbox" ? checked : type === "text" ? value : Number(value),
      });
      if (type !== "text") redrawTrackers();
    },
  },
};
