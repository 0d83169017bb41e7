import { answersForActor, rollRequest, wantedRolls } from "../../../apps/cards";
import { arrival } from "../../../apps/shared/arrival";
import { rowsOf, startIn, type Timing, type TrackerEvent } from "../../../apps/tracker";
import { write } from "../../../documents/write";
import { act, openActions, world, type Action } from "../../../referee";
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

function context(combat: Combat.Implementation, battle?: BattleAction | null): object {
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
  };
}

async function joinWar(battle: Action, rolls: (actor: string) => boolean): Promise<void> {
  for (const request of wantedRolls(battle)) if (rolls(request.actor)) await rollRequest(battle, request);
}

async function begin({ combat }: TrackerEvent): Promise<void> {
  const key = await startIn(combat, battleProcedure, { hour: Number(world.stored(combat.uuid, "system.hour")) });
  if (key) await joinWar(await arrival(key), answersForActor);
}

export const battleTiming: Timing<BattleAction> = {
  type: BATTLE,
  model: BattleModel,
  hint: "KTB.heavenly.hint",
  template: "heavenly-weapons/tracker",
  action: battleOf,
  context,
  clicks: {
    begin,
    orders: ({ combatant, data }) => combatant?.actor && giveOrders(combatant.actor, data.order),
  },
  controls: {
    join: (battle, { data }) => joinWar(battle, (actor) => actor === data.actor),
    done: (battle, { data: { actor = "", number } }) => act(battle, { type: "done", actor, action: Number(number) }),
  },
  changes: {
    hour: ({ combat, target }) => write(combat, { "system.hour": Number((target as HTMLSelectElement).value) }),
  },
};
