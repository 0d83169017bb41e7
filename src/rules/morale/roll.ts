import * as v from "valibot";
import { countWounds } from "../body/body";
import { chooseBestRollConfig, buildCheckSpending } from "../checks/pool";
import { RollResultSchema, type CheckRequest, type RollResult } from "../checks/request";
import { countStrikes } from "../strikes/strikes";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { integerSchema } from "../schemas";
import { isDead, type Character } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";

export const DemandSchema = integerSchema(0, 99);

/** How a Morale Check ended. Without `rolled`, the fighter declined it, had no Morale, or was let off by the GM. */
export const MoraleResultSchema = v.strictObject({ stands: v.boolean(), rolled: v.optional(RollResultSchema) });
export type MoraleResult = v.InferOutput<typeof MoraleResultSchema>;

/** The Demand of the Morale Check that a shaken fighter owes, or null for one who is dead or has given up. */
export function getMoraleDemand(character: Character): number | null {
  return isDead(character) || character.system.conditions.givenUp ? null : countWounds(character.body);
}

export function canRollMorale(character: Character): boolean {
  return character.system.morale.value > 0;
}

export function createMoraleRequest(id: string, character: Character, demand: number): CheckRequest {
  return {
    id,
    actor: character.uuid,
    kind: "morale",
    choice: chooseBestRollConfig(character, "morale"),
    imposed: [],
    demand,
  };
}

export function getMoraleResult(rolled: RollResult, demand: number): MoraleResult {
  return { stands: countStrikes(rolled.strikes) >= demand, rolled };
}

/** Spends what a Check uses up: being off-balance, and the advantages that it counted. */
export function landCheck(batch: UpdateBatch, uuid: string, { modifiers = [] }: RollResult): void {
  const character = getPendingCharacter(batch, uuid);
  if (!character) return;
  for (const [path, value] of Object.entries(buildCheckSpending(character, modifiers))) batch.set(uuid, path, value);
}

/** Morale that an Active Effect adds goes first. It is not in the stored value, so its spending is counted apart. */
function spendMorale(batch: UpdateBatch, uuid: string): void {
  const shown = getPendingCharacter(batch, uuid)?.system.morale.value ?? 0;
  if (shown > Number(batch.get(uuid, "system.morale.value"))) batch.add(uuid, "system.morale.extraSpent", 1);
  else batch.add(uuid, "system.morale.value", -1);
}

/** A rolled Check costs 1 Morale, and whoever does not stand gives up. */
export function landMorale(batch: UpdateBatch, uuid: string, { stands, rolled }: MoraleResult): void {
  if (rolled) {
    spendMorale(batch, uuid);
    landCheck(batch, uuid, rolled);
  }
  if (!stands) batch.set(uuid, "system.conditions.givenUp", true);
}
