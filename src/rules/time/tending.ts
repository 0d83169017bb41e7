/** What can be done for one fighter between fights. Each of these drafts its changes and says what they came to. */
import { PARTS, type Part } from "../body/parts";
import { isDead, maxMorale, type Character } from "../character/character";
import { endLapsedHolds } from "../character/harm";
import type { Change, Draft } from "../procedure/draft";
import { untreatedParts } from "./healing";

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

/** The world time at which these changes had someone bleed to death, or null if they did not. */
export function findHourOfDeath(changes: readonly Change[]): number | null {
  const died = changes.some(({ path, after }) => path === "system.conditions.dead" && after === true);
  const hour = changes.find(({ path }) => path === "system.conditions.bleedsOutAt")?.before;
  return died && typeof hour === "number" ? hour : null;
}

/** Points of Soak used up, on armour that is worn or not, and on Technicks. */
export function spentSoak({ armor, technicks }: Character): number {
  return [...armor, ...technicks].flatMap(({ system }) => Object.values(system.spent)).reduce((a, b) => a + b, 0);
}

export function staunch(draft: Draft, character: Character): boolean {
  draft.set(character.uuid, "system.conditions.bleeding", false);
  draft.set(character.uuid, "system.conditions.bleedsOutAt", null);
  return isBleeding(character);
}

export function repair(draft: Draft, character: Character): number {
  for (const { uuid } of [...character.armor, ...character.technicks]) {
    for (const part of PARTS) draft.set(uuid, `system.spent.${part}`, 0);
  }
  return spentSoak(character);
}

export function treat(draft: Draft, character: Character): Part[] {
  const parts = untreatedParts(character);
  for (const part of parts) draft.set(character.uuid, `system.parts.${part}.treated`, true);
  return parts;
}

const PASSING_CONDITIONS = ["stunned", "knockedDown", "offBalance", "givenUp"] as const;

/** A night's sleep brings back Morale, and ends the conditions of the moment. Returns the Morale regained. */
export function recover(draft: Draft, character: Character): number {
  const regained = Math.max(0, maxMorale(character) - character.system.morale.value);
  draft.add(character.uuid, "system.morale.value", regained);
  draft.set(character.uuid, "system.morale.uncapped", null);
  for (const condition of PASSING_CONDITIONS) draft.set(character.uuid, `system.conditions.${condition}`, false);
  return regained;
}

export function kill(draft: Draft, uuid: string): void {
  draft.set(uuid, "system.conditions.dead", true);
  draft.set(uuid, "system.conditions.bleedsOutAt", null);
  endLapsedHolds(draft, uuid);
}
