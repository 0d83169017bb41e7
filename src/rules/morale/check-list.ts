/** The Morale Checks that follow Wounds, as the exchange and every other wounding workflow keep and land them. */
import { landMorale, type MoraleResult } from "./roll";
import type { UpdateBatch } from "../../engine/workflow/update-batch";

export interface MoraleCheck {
  actor: string;
  demand: number;
  /** Null while it is owed. */
  result: MoraleResult | null;
  landed: boolean;
}

export function createOwedCheck(actor: string, demand: number): MoraleCheck {
  return { actor, demand, result: null, landed: false };
}

/** Whether an answered Check has yet to reach its fighter's sheet. */
export function hasUnlandedCheck(checks: readonly MoraleCheck[]): boolean {
  return checks.some(({ result, landed }) => result && !landed);
}

export function landMoraleChecks(batch: UpdateBatch, checks: readonly MoraleCheck[]): void {
  for (const { actor, result, landed } of checks) {
    if (result && !landed) landMorale(batch, actor, result);
  }
}

export function markChecksLanded<Check extends MoraleCheck>(checks: readonly Check[]): Check[] {
  return checks.map((check) => ({ ...check, landed: check.result !== null }));
}
