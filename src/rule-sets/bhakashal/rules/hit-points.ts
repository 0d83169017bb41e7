/** Losing HP, to blows and to luck. */
import { sumBy } from "es-toolkit";
import { type GameSnapshot, type UpdateBatch, reject, type Rejection } from "../../../api/toolkit/rules";
import { countExhaustionCards, findFighter, isDown, toFighter, type Fighter } from "./fighter";
import { CARDS, MIN_HP } from "./shapes";
import type { LuckCost } from "./state";

const HP = "system.hp.value";

/** A fighter with the batch's changes. The batch holds stored HP, so what Active Effects add is put back. */
export function findPendingFighter(batch: UpdateBatch, uuid: string): Fighter | null {
  const { world } = batch;
  const live = findFighter(world, uuid);
  const pending = toFighter(batch.actor(uuid), world.time);
  if (!live || !pending) return null;
  const lost = Number(world.stored(uuid, HP)) - Number(batch.get(uuid, HP));
  const hp = { ...live.system.hp, value: live.system.hp.value - lost };
  return { ...pending, system: { ...pending.system, hp } };
}

/** Only a blow turns up any card after the Jack. */
export function loseHp(batch: UpdateBatch, actor: string, points: number, cause: "blow" | "luck"): void {
  const system = findPendingFighter(batch, actor)?.system;
  if (!system || points <= 0) return;
  const hp = { ...system.hp, value: system.hp.value - points };
  const cards = Math.min(CARDS.length, countExhaustionCards(system) + (cause === "blow" ? 1 : 0));
  batch.set(actor, HP, Math.max(MIN_HP, Number(batch.get(actor, HP)) - points));
  batch.set(actor, "system.cards", countExhaustionCards({ hp, cards }));
}

/** `owed` is luck that has been spent and not yet taken off the sheet. */
export function validateLuck(world: GameSnapshot, owed: readonly LuckCost[], cost: LuckCost): Rejection | null {
  const fighter = findFighter(world, cost.actor);
  const spent = sumBy(owed, ({ actor, points }) => (actor === cost.actor ? points : 0));
  const hp = fighter && !isDown(fighter) ? fighter.system.hp.value - spent : 0;
  return hp > cost.points ? null : reject("bhakashal.lastHp", { points: cost.points, hp });
}

/** Returns what was paid: a blow may have landed since the luck was allowed, and luck never takes the last HP. */
export function payLuck(batch: UpdateBatch, owed: readonly LuckCost[]): LuckCost[] {
  return owed.map(({ actor, points }) => {
    const hp = findPendingFighter(batch, actor)?.system.hp.value ?? 0;
    const paid = Math.max(0, Math.min(points, hp - 1));
    loseHp(batch, actor, paid, "luck");
    return { actor, points: paid };
  });
}
