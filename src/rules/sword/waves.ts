/** Groups that wait in reserve, hidden where they will arrive. */
import { groupBy, sortBy } from "es-toolkit";
import type { CombatantSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Decision } from "../../engine/workflow/workflow";
import { findPlacesToAppear } from "../space/gather";
import { SWORD_LIMITS, getCurrentCut, type Sword, type SwordEvent } from "../sword-state/state";
import { WAVE_PATH, type Wave } from "../sword-state/wave";
import { truncateName } from "../targeting/participant";

export interface Reserve extends Wave {
  members: CombatantSnapshot[];
}

/** In the order that they are due. */
export function listReserves(world: GameSnapshot, { combat }: Pick<Sword, "combat">): Reserve[] {
  const waiting = (world.document(combat)?.combatants ?? []).filter(({ wave }) => wave);
  const reserves = Object.values(groupBy(waiting, ({ wave }) => `wave ${wave?.id}`)).flatMap((members) =>
    members[0]?.wave ? { ...members[0].wave, members } : [],
  );
  return sortBy(reserves, [({ cut }): number => cut ?? Infinity]);
}

/** A wave arrives once in a Cut at most, so a token that cannot be revealed holds nothing up. */
export function listDueReserves(sword: Sword, world: GameSnapshot): Reserve[] {
  if (sword.stage !== "open") return [];
  const { called = [], arrivals = [] } = getCurrentCut(sword);
  return listReserves(world, sword).filter(
    ({ id, cut }) =>
      (called.includes(id) || (cut ?? Infinity) <= sword.played.length) && !arrivals.some(({ wave }) => wave === id),
  );
}

export function callWave(sword: Sword, wave: string, world: GameSnapshot): Decision<SwordEvent> {
  return listReserves(world, sword).some(({ id }) => id === wave) ? [{ type: "called", wave }] : reject("sword.noWave");
}

/** Reveals the waves that are due, which brings them into the fight. */
export function landArrivals(sword: Sword, batch: UpdateBatch): SwordEvent[] {
  const due = listDueReserves(sword, batch.world);
  const tokens = due.flatMap(({ members }) => members).flatMap(({ token }) => token ?? []);
  for (const [token, position] of findPlacesToAppear(batch.world, tokens)) batch.set(token, "position", position);
  return due.map(({ id: wave, telegraph, members }) => {
    for (const { id, token } of members) {
      batch.set(`${sword.combat}.Combatant.${id}`, "hidden", false);
      if (!token) continue;
      batch.set(token, "hidden", false);
      batch.set(token, WAVE_PATH, null);
    }
    const names = members.slice(0, SWORD_LIMITS.declarations).map(({ name }) => truncateName(name));
    return { type: "arrived", wave, names, telegraph };
  });
}
