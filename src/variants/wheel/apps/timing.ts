import { ownsActor, rollRequest, wantedRolls } from "../../../apps/cards";
import { redrawTrackers, type Timing, type TrackerEvent } from "../../../apps/tracker";
import { actorAt } from "../../../documents/views";
import { write } from "../../../documents/write";
import { act, start, undo, world } from "../../../referee";
import { readNumber } from "../../../rules/character/typed";
import { isRefusal } from "../../../rules/procedure/procedure";
import { t, warn } from "../../../text";
import { WheelModel } from "../data/models";
import { battleProcedure } from "../rules/battle";
import { WHEEL, WHEEL_LIMITS, presentGo } from "../rules/state";
import { fightersOf, sideOf } from "../rules/turning";
import { commitViolence, rollTheBones } from "./deeds";
import { formFor, plannedMove, trackerContext } from "./tracker-context";
import { battleIn, type BattleAction } from "./view";

type Handler = (battle: BattleAction, event: TrackerEvent & { field: HTMLInputElement }) => unknown;

/** Each handler gets the Combat's battle, and the control as a field. */
function inBattle(handlers: Record<string, Handler>): Timing["clicks"] {
  const wrap = (handler: Handler) => (event: TrackerEvent) => {
    const battle = battleIn(event.combat);
    return battle && handler(battle, { ...event, field: event.target as HTMLInputElement });
  };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrap(handler)]));
}

/** A player speaks through a fighter of theirs, on `side` if one is given. */
function speaker({ state }: BattleAction, side?: number): { by?: string } {
  const own = fightersOf(state, world).filter(
    (each) => ownsActor(each.actor) && (side ?? sideOf(state, each)) === sideOf(state, each),
  );
  return game.user.isGM || !own[0] ? {} : { by: own[0].actor };
}

function wordsIn({ root }: TrackerEvent): string {
  return root.querySelector<HTMLInputElement>("[name=words]")?.value.trim() ?? "";
}

function acting({ state }: BattleAction): Actor.Implementation | null {
  return actorAt(presentGo(state)?.who.actor ?? "");
}

async function setBattle({ combat }: TrackerEvent): Promise<void> {
  if (isRefusal(await start(battleProcedure, { combat: combat.uuid }))) return;
  // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
  if (!combat.started) await write(combat, { round: 1, turn: null });
}

const CLICKS: Record<string, Handler> = {
  send: (battle, { data }) => act(battle, JSON.parse(data.intent ?? "")),
  roll(battle, { data, event }) {
    const request = wantedRolls(battle).find(({ id }) => id === data.request);
    return request && rollRequest(battle, request, { adjust: (event as MouseEvent).shiftKey });
  },
  name: (battle, { combatant }) => act(battle, { type: "name", next: combatant?.actor?.uuid ?? null }),
  move(battle) {
    const go = presentGo(battle.state);
    return go && act(battle, plannedMove(battle, go));
  },
  words: (battle, event) => act(battle, { type: "do", text: wordsIn(event) }),
  bones(battle, event) {
    const actor = acting(battle);
    return actor && rollTheBones(battle, actor, wordsIn(event));
  },
  violence(battle) {
    const actor = acting(battle);
    return actor && commitViolence(actor);
  },
  undo: (battle) => undo(battle, "last"),
};

const CHANGES: Record<string, Handler> = {
  side(battle, { data, field }) {
    const side = Number(data.side);
    const rule = { label: t("KTB.wheel.deadline"), min: 1, max: WHEEL_LIMITS.deadline, integer: true };
    const typed = field.value.trim();
    const value = data.field !== "deadline" ? typed : typed ? readNumber(typed, rule) : null;
    if (!isRefusal(value))
      return act(battle, { type: "side", side, ...speaker(battle, side), [data.field ?? ""]: value });
    warn(value);
    return redrawTrackers();
  },
  describe: (battle, { field }) =>
    field.value.trim() && act(battle, { type: "describe", ...speaker(battle), text: field.value }),
  enlist: (battle, { combatant, field }) =>
    act(battle, { type: "enlist", actor: combatant?.actor?.uuid ?? "", side: Number(field.value) }),
  form(battle, { field: { name, type, value, checked } }) {
    Object.assign(formFor(battle), { [name]: type === "checkbox" ? checked : type === "text" ? value : Number(value) });
    if (type !== "text") redrawTrackers();
  },
};

export const wheelTiming: Timing = {
  type: WHEEL,
  model: WheelModel,
  hint: "KTB.wheel.hint",
  template: "wheel/tracker",
  context: trackerContext,
  clicks: { ...inBattle(CLICKS), setBattle, endCombat: ({ combat }) => combat.endCombat() },
  changes: inBattle(CHANGES),
};
