import { answersForActor, presenceNotice, rollRequest, wantedRolls } from "../../../apps/cards";
import { launch } from "../../../apps/attack/launch";
import { rowsOf, type Timing, type TrackerEvent } from "../../../apps/tracker";
import { write } from "../../../documents/write";
import { act, openActions, undo, world, type Action } from "../../../referee";
import { BattleModel } from "../data/models";
import { battleProcedure, hourOf } from "../rules/battle";
import { forceAt } from "../rules/force";
import { BATTLE, turnOf } from "../rules/records";
import { forceContext } from "./context";
import { giveOrders } from "./dialog";

type BattleAction = Action<typeof battleProcedure>;

function battleOf({ uuid }: Combat.Implementation): BattleAction | undefined {
  return openActions(battleProcedure).findLast(({ state }) => state.combat === uuid);
}

function context(combat: Combat.Implementation): object {
  const battle = battleOf(combat);
  const rows = rowsOf(combat).map((row) => {
    const force = forceAt(world, row.actor);
    const seat = force?.out || row.defeated ? undefined : turnOf(world, row.actor ?? "").seat;
    return {
      ...row,
      seat,
      force: forceContext(force),
      state: force?.out ? "is-out" : seat?.acting && "is-active",
      joins: battle && wantedRolls(battle).some(({ id }) => id === row.actor),
      order: seat?.next ?? Number.MAX_VALUE,
    };
  });
  return {
    battle: battle && { ...battle.state, ...hourOf(battle.state) },
    rows: rows.sort((a, b) => a.order - b.order),
    hour: world.stored(combat.uuid, "system.hour"),
    notice: presenceNotice(),
  };
}

async function joinWar(battle: Action, rolls: (actor: string) => boolean): Promise<void> {
  for (const request of wantedRolls(battle)) if (rolls(request.actor)) await rollRequest(battle, request);
}

function begin({ combat }: TrackerEvent): unknown {
  const start = { combat: combat.uuid, hour: Number(world.stored(combat.uuid, "system.hour")) };
  const muster = async (battle: Action): Promise<void> => {
    // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
    if (!combat.started) await write(combat, { round: 1, turn: null });
    await joinWar(battle, answersForActor);
  };
  return launch(battleProcedure, start, muster, { private: false });
}

/** By the second click of a double click, another force's button may lie under the pointer. */
function inBattle(handle: (battle: BattleAction, data: DOMStringMap) => unknown): (click: TrackerEvent) => unknown {
  return ({ combat, data, event }) => {
    const battle = battleOf(combat);
    return battle && (event as MouseEvent).detail < 2 && handle(battle, data);
  };
}

export const battleTiming: Timing = {
  type: BATTLE,
  model: BattleModel,
  hint: "KTB.heavenly.hint",
  template: "heavenly-weapons/tracker",
  context,
  clicks: {
    begin,
    orders: ({ combatant, data }) => combatant?.actor && giveOrders(combatant.actor, data.order),
    join: inBattle((battle, data) => joinWar(battle, (actor) => actor === data.actor)),
    done: inBattle((battle, { actor = "", number }) => act(battle, { type: "done", actor, action: Number(number) })),
    takeBack: inBattle((battle) => undo(battle, "last")),
    stop: inBattle((battle) => act(battle, { type: "end" })),
    end: ({ combat }) => combat.endCombat(),
  },
  changes: {
    hour: ({ combat, target }) => write(combat, { "system.hour": Number((target as HTMLSelectElement).value) }),
  },
};
