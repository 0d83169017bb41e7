/**
 * What can be done for one fighter between fights. Each of these adds its changes to the batch and returns what it did.
 */
import type { Part } from "../body/parts";
import { isDead, getMaxMorale, type Character } from "../character/character";
import { BLEED_OUT_SECONDS, endLapsedHolds } from "../character/apply-wounds";
import type { Change, UpdateBatch } from "../../engine/workflow/update-batch";
import { listUntreatedParts } from "./healing";

export function isBleeding({ system: { conditions } }: Character): boolean {
  return conditions.bleeding || conditions.bleedsOutAt !== null;
}

export function hasBledOut(character: Character, time: number): boolean {
  const { bleedsOutAt } = character.system.conditions;
  return bleedsOutAt !== null && bleedsOutAt <= time && !isDead(character);
}

export function bleedsOutWithin(character: Character, time: number, seconds: number): boolean {
  return !hasBledOut(character, time) && hasBledOut(character, time + seconds);
}

/**
 * A bleed-out deadline once the clock has been turned back by `seconds` to `time`. One that was set in the time taken
 * back moves with the clock, or the fighter would have all of that time to live.
 */
export function rewindBleedOut(deadline: number, time: number, seconds: number): number {
  const setAt = deadline - BLEED_OUT_SECONDS;
  return setAt > time ? Math.max(deadline - seconds, time + 1) : deadline;
}

/** The world time at which these changes had someone bleed to death, or null if they did not. */
export function findHourOfDeath(changes: readonly Change[]): number | null {
  const died = changes.some(({ path, after }) => path === "system.conditions.dead" && after === true);
  const hour = changes.find(({ path }) => path === "system.conditions.bleedsOutAt")?.before;
  return died && typeof hour === "number" ? hour : null;
}

/** Points of Soak used up, on armour that is worn or not, and on Technicks. */
export function countSpentSoak({ armor, technicks }: Character): number {
  return [...armor, ...technicks].flatMap(({ system }) => Object.values(system.spent)).reduce((a, b) => a + b, 0);
}

export function staunch(batch: UpdateBatch, character: Character): boolean {
  batch.set(character.uuid, "system.conditions.bleeding", false);
  batch.set(character.uuid, "system.conditions.bleedsOutAt", null);
  return isBleeding(character);
}

export function repair(batch: UpdateBatch, character: Character): number {
  for (const { uuid, system } of [...character.armor, ...character.technicks]) {
    for (const part of Object.keys(system.spent)) batch.set(uuid, `system.spent.${part}`, 0);
  }
  return countSpentSoak(character);
}

export function treat(batch: UpdateBatch, character: Character): Part[] {
  const parts = listUntreatedParts(character);
  for (const part of parts) batch.set(character.uuid, `system.parts.${part}.treated`, true);
  return parts;
}

const PASSING_CONDITIONS = ["stunned", "knockedDown", "offBalance", "givenUp"] as const;

/** A night's sleep brings back Morale, and ends the conditions of the moment. Returns the Morale regained. */
export function recover(batch: UpdateBatch, character: Character): number {
  const stored = Number(batch.get(character.uuid, "system.morale.value"));
  const regained = Math.max(0, getMaxMorale(character) - stored);
  batch.add(character.uuid, "system.morale.value", regained);
  batch.set(character.uuid, "system.morale.uncapped", null);
  batch.set(character.uuid, "system.morale.extraSpent", 0);
  for (const condition of PASSING_CONDITIONS) batch.set(character.uuid, `system.conditions.${condition}`, false);
  return regained;
}

export function kill(batch: UpdateBatch, uuid: string): void {
  batch.set(uuid, "system.conditions.dead", true);
  batch.set(uuid, "system.conditions.bleedsOutAt", null);
  endLapsedHolds(batch, uuid);
}
