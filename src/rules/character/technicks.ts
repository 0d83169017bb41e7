import { RANKS, addStrikes, height, type Strikes } from "../checks/strikes";
import type { Character } from "./character";
import type { TechnickEffect, TechnickEffectType } from "./stored";

export function effectsOf(character: Character, type: TechnickEffectType): TechnickEffect[] {
  return character.technicks
    .flatMap(({ system }) => (system.active ? system.effects : []))
    .filter((effect) => effect.type === type);
}

/** Rolled Strikes after Technicks. Upgrades go from the highest rank down, so that no Strike rises twice. */
export function improveStrikes(character: Character, check: string, rolled: Strikes): Strikes {
  const of = (type: TechnickEffectType): TechnickEffect[] =>
    effectsOf(character, type).filter((effect) => effect.check === check);
  let strikes = rolled;
  for (const { rank, amount } of of("upgradeStrike").sort((a, b) => height(b.rank) - height(a.rank))) {
    const higher = RANKS[height(rank) + 1];
    const count = Math.min(amount, strikes[rank]);
    if (higher) strikes = addStrikes(addStrikes(strikes, rank, -count), higher, count);
  }
  return of("extraStrike").reduce((sum, { rank, amount }) => addStrikes(sum, rank, amount), strikes);
}
