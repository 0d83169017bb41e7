/** The luck that a card offers. */
import { type GameSnapshot } from "../../../api/toolkit/rules";
import { validateLuck } from "./hit-points";
import { ATTACK_TIERS, getLineOutcome } from "./lines";
import type { Action, RollLine } from "./state";

export interface LuckOffer {
  on: keyof RollLine["luck"];
  points: number;
  /** The tier that it would buy. */
  tier: number;
}

/** The participant who decides about a line at the action's present step. */
export function getChooser({ step }: Action, line: RollLine): number {
  return step === "targets" ? (line.target ?? line.roller) : line.roller;
}

/** The least luck that would change a line, whether or not its chooser can pay. */
export function listLuckUses({ step, lines, tags }: Action, line: RollLine): LuckOffer[] {
  const outcome = getLineOutcome(line, lines);
  if (!outcome) return [];
  const { total, tier, idle } = outcome;
  if (step === "targets") {
    const least = ATTACK_TIERS[tier - 1];
    if (line.kind !== "attack" || least === undefined || tags.includes("rope")) return [];
    return [{ on: "ac", points: total - least + 1, tier: tier - 1 }];
  }
  if (line.kind === "save" || line.kind === "corrode") {
    return tier === 0 ? [{ on: "roll", points: (line.need ?? 0) - total, tier: 1 }] : [];
  }
  if (line.kind !== "attack" || idle) return [];
  const offers: LuckOffer[] = [];
  const next = ATTACK_TIERS[tier];
  if (next !== undefined) offers.push({ on: "roll", points: next - total, tier: tier + 1 });
  if (tier > 0) offers.push({ on: "damage", points: 1, tier });
  return offers;
}

/** Those that its chooser can pay for. */
export function listLuckOffers(action: Action, line: RollLine, world: GameSnapshot): LuckOffer[] {
  const actor = action.participants[getChooser(action, line)]?.actor ?? "";
  return listLuckUses(action, line).filter(({ points }) => !validateLuck(world, action.luckOwed, { actor, points }));
}
