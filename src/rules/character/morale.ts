import * as v from "valibot";
import { woundCount } from "../body/body";
import { bestChoice, spentByCheck } from "../checks/pool";
import { RolledSchema, type CheckRequest, type Rolled } from "../checks/request";
import { countStrikes } from "../checks/strikes";
import type { Draft } from "../procedure/draft";
import { integer } from "../schemas";
import { isDead, type Character } from "./character";
import { drafted } from "./harm";

export const Demand = integer(0, 99);

/** How a Morale Check ended. Without `rolled`, the fighter declined it, had no Morale, or was let off by the GM. */
export const MoraleResultSchema = v.strictObject({ stands: v.boolean(), rolled: v.optional(RolledSchema) });
export type MoraleResult = v.InferOutput<typeof MoraleResultSchema>;

/** The Demand of the Morale Check that a shaken fighter owes, or null for one who is past caring. */
export function moraleDemand(character: Character): number | null {
  return isDead(character) || character.system.conditions.givenUp ? null : woundCount(character.body);
}

export function canRollMorale(character: Character): boolean {
  return character.system.morale.value > 0;
}

export function moraleRequest(id: string, character: Character, demand: number): CheckRequest {
  return { id, actor: character.uuid, kind: "morale", choice: bestChoice(character, "morale"), imposed: [], demand };
}

export function moraleResult(rolled: Rolled, demand: number): MoraleResult {
  return { stands: countStrikes(rolled.strikes) >= demand, rolled };
}

/** Drafts what a Check uses up: being off-balance, and the advantages that it counted. */
export function landCheck(draft: Draft, uuid: string, { modifiers = [] }: Rolled): void {
  const character = drafted(draft, uuid);
  if (!character) return;
  for (const [path, value] of Object.entries(spentByCheck(character, modifiers))) draft.set(uuid, path, value);
}

/** A rolled Check costs 1 Morale, and whoever does not stand gives up. */
export function landMorale(draft: Draft, uuid: string, { stands, rolled }: MoraleResult): void {
  if (rolled) {
    draft.add(uuid, "system.morale.value", -1);
    landCheck(draft, uuid, rolled);
  }
  if (!stands) draft.set(uuid, "system.conditions.givenUp", true);
}
