/**
 * Names the stretch of play that a use counts in, or that a mark lasts for. With no Sword drawn, a Sword is the world
 * time that a usual one takes, and a Cut is the exchange at hand or else a usual Cut's time.
 */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Duration, UsePeriod } from "../character/art-shape";
import { listSwords } from "../sword-state/queries";
import { USUAL_SWORD, isSwordOver, type Sword } from "../sword-state/state";
import type { Situation } from "./kinds";

export function findDrawnSword(world: GameSnapshot, actor: string): Sword | undefined {
  return listSwords(world).findLast(
    (sword) => !isSwordOver(sword) && world.document(sword.combat)?.combatants?.some((each) => each.actor === actor),
  );
}

export function nameExchangePeriod(key: string): string {
  return `exchange:${key}`;
}

export function nameCutPeriod({ key, played }: Sword, cutsAhead = 0): string {
  return `cut:${key}:${played.length + cutsAhead}`;
}

export function nameSwordPeriod({ key }: Sword): string {
  return `sword:${key}`;
}

/** The period of this length that is running for the user. One that is timed by the clock starts now. */
export function getPeriod(
  world: GameSnapshot,
  length: UsePeriod | Duration,
  { user, exchange, trigger }: Pick<Situation, "user" | "exchange"> & Partial<Pick<Situation, "trigger">>,
): string {
  if (length === "rest" || length === "removed" || length === "released") return length;
  const sword = findDrawnSword(world, user.actor);
  if (length === "sword" || length === "swordEnd") {
    return sword ? nameSwordPeriod(sword) : `time:${world.time + USUAL_SWORD.cuts * USUAL_SWORD.seconds}`;
  }
  if (exchange && !(sword && length === "cutEnd")) return nameExchangePeriod(exchange);
  // What begins as a Cut ends belongs to the next.
  const cutsAhead = trigger === "cutEnd" && sword?.stage !== "open" ? 1 : 0;
  return sword ? nameCutPeriod(sword, cutsAhead) : `time:${world.time + USUAL_SWORD.seconds}`;
}

/** The world time at which a period ends; null for one that the clock does not time. */
export function getEndTime(period: string): number | null {
  return period.startsWith("time:") ? Number(period.slice("time:".length)) : null;
}

/** Whether a stored period is the one that is running now. */
export function isSamePeriod(stored: string, running: string, time: number): boolean {
  const end = getEndTime(stored);
  return end === null ? stored === running : getEndTime(running) !== null && time < end;
}

/** Whether the clock or the Sword has left a period behind. An exchange says itself when it ends. */
export function hasPeriodPassed(world: GameSnapshot, period: string, time = world.time): boolean {
  const end = getEndTime(period);
  if (end !== null) return time >= end;
  if (!/^(cut|sword):/.test(period)) return false;
  const drawn = listSwords(world).filter((sword) => !isSwordOver(sword) && world.document(sword.combat));
  return !drawn.some((sword) =>
    [nameSwordPeriod(sword), nameCutPeriod(sword), nameCutPeriod(sword, 1)].includes(period),
  );
}
