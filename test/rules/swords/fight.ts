import { exchange } from "../../../src/rules/exchange/exchange";
import { LocalAction } from "../../../src/rules/procedure/local-action";
import type { ActorView, CombatantView } from "../../../src/rules/procedure/world";
import type { SwordStart } from "../../../src/rules/swords/state";
import { swordProcedure } from "../../../src/rules/swords/sword";
import { loaded, worldOf } from "../aftermath/cast";
import { lineUp, who } from "../shooting/range";

interface Setup extends Partial<SwordStart> {
  /** Columns on a 1 m grid. Without them there is no map. */
  places?: Parameters<typeof lineUp>[0];
  combatants?: Record<string, Partial<CombatantView>>;
}

/** A Sword drawn over a Combat of all these actors. */
export function drawn(actors: ActorView[], { places, combatants = {}, ...terms }: Setup = {}) {
  const world = worldOf(actors, places && lineUp(places));
  const roster = actors.map(({ uuid, type }) => ({
    ...{ id: uuid, name: uuid, ...who(uuid), hidden: false, defeated: false, friendly: type === "wanderer" },
    ...combatants[uuid],
  }));
  world.data.documents = [{ uuid: "Combat", type: "sword", system: {}, combatants: roster }];
  const sword = new LocalAction(swordProcedure, world, loaded());
  const start = { combat: "Combat", anchor: "Dawn", cuts: 4, seconds: 3, ...terms };
  return { world, sword, start, refusal: sword.open(start)?.refused };
}

/** Starts an exchange between the first and the others. `faces` are the goons'. */
export function brawl({ world, sword }: ReturnType<typeof drawn>, actors: string[], faces: number[] = []) {
  const action = new LocalAction(exchange, world, loaded(...faces));
  const fighters = actors.map((actor, index) => ({ actor, side: Math.min(index, 1) }));
  action.open({ fighters, ground: { by: "none" } });
  sword.settle();
  return action;
}
