/**
 * Tests an art's `when`. It lies here, below `effects/`, because pools and Soak ask it about passive arts. The kinds
 * themselves are in `effects/conditions/`.
 */
import type { Severity } from "../body/track";
import type { Rank } from "../strikes/strikes";
import type { Character } from "./character";

/** What is going on, as far as the trigger knows. A condition that asks about something absent does not hold. */
export interface Circumstances {
  /** The Strike that Counters, is Countered, Wounds or buys the Option. */
  rank?: Rank;
  /** The kind of Check being rolled. */
  check?: string;
  /** The id of the weapon in use, or null for Empty Hand. Absent, whatever is readied counts. */
  weapon?: string | null;
  /** Of the Wound. */
  part?: string;
  severity?: Severity;
}

export interface ConditionContext extends Circumstances {
  /** Absent for a passive art. */
  trigger?: string;
  me: Character;
  foe: Character | null;
}

export interface ConditionTest {
  holds(value: unknown, context: ConditionContext): boolean;
}

/** Filled by `effects/registry.ts`, which gives it its full type. */
export const conditionTests = new Map<string, ConditionTest>();

/** Foundry merges an update into an object, so a sheet takes a condition off by setting it to null. */
export function listConditions(when: Record<string, unknown>): [string, unknown][] {
  return Object.entries(when).filter(([, value]) => value !== null && value !== undefined && value !== "");
}

/** A condition of a module that is off does not hold. */
export function meetsConditions(when: Record<string, unknown>, context: ConditionContext): boolean {
  return listConditions(when).every(([id, value]) => conditionTests.get(id)?.holds(value, context) ?? false);
}
