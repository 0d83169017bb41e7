import { mapValues } from "es-toolkit";
import type { Character } from "../character/character";
import { appliesToCheck, listTechnickEffects, type PassiveEffect, type PassiveType } from "../character/technicks";
import { LIMITS } from "../limits";
import { RANKS, addStrikes, getRankIndex, type Strikes } from "../strikes/strikes";

/** Rolled Strikes after Technicks. Upgrades go from the highest rank down, so that no Strike rises twice. */
export function improveStrikes(character: Character, check: string, rolled: Strikes): Strikes {
  const listEffects = (type: PassiveType): PassiveEffect[] =>
    listTechnickEffects(character, type, { check }).filter((effect) => appliesToCheck(effect.check, check));
  let strikes = rolled;
  for (const { rank, amount } of listEffects("upgradeStrike").sort(
    (a, b) => getRankIndex(b.rank) - getRankIndex(a.rank),
  )) {
    const higher = RANKS[getRankIndex(rank) + 1];
    const count = Math.min(amount, strikes[rank]);
    if (higher) strikes = addStrikes(addStrikes(strikes, rank, -count), higher, count);
  }
  strikes = listEffects("extraStrike").reduce((sum, { rank, amount }) => addStrikes(sum, rank, amount), strikes);
  return mapValues(strikes, (count) => Math.min(count, LIMITS.dice));
}
