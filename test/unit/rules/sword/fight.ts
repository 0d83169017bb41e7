import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot, CombatantSnapshot } from "../../../../src/engine/workflow/snapshot";
import type { SwordStart } from "../../../../src/rules/sword-state/state";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { loaded, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";

interface Setup extends Partial<SwordStart> {
  /** Columns on a 1 m grid. Without them there is no map. */
  places?: Parameters<typeof lineUp>[0];
  combatants?: Record<string, Partial<CombatantSnapshot>>;
}

/** A Sword drawn over a Combat of all these actors. */
export function drawn(actors: ActorSnapshot[], { places, combatants = {}, ...terms }: Setup = {}) {
  const world = worldOf(actors, places && lineUp(places));
  const roster = actors.map(({ uuid, type }) => ({
    ...{ id: uuid, name: uuid, ...who(uuid), hidden: false, defeated: false, friendly: type === "wanderer" },
    ...combatants[uuid],
  }));
  world.data.documents = [{ uuid: "Combat", type: "sword", system: {}, round: 1, combatants: roster }];
  const sword = new LocalRun(swordWorkflow, world, loaded());
  const start = { combat: "Combat", anchor: "Dawn", cuts: 4, seconds: 3, ...terms };
  return { world, sword, start, rejection: sword.open(start)?.refused };
}

/** Starts an exchange between the first and the others. `faces` are the goons'. */
export function brawl({ world, sword }: ReturnType<typeof drawn>, actors: string[], faces: number[] = []) {
  const action = new LocalRun(exchangeWorkflow, world, loaded(...faces));
  const fighters = actors.map((actor, index) => ({ actor, side: Math.min(index, 1) }));
  action.open({ fighters, ground: { by: "none" } });
  sword.settle();
  return action;
}
