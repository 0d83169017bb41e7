import { mapValues, uniqBy } from "es-toolkit";
import { RANKS, addStrikes, getRankIndex, type Strikes } from "../strikes/strikes";
import { LIMITS } from "../limits";
import type { Character } from "./character";
import { originalName } from "./copies";
import type { TechnickEffect, TechnickEffectType } from "./types";

/** A second copy of a Technick adds nothing. */
export function activeTechnicks({ technicks }: Character): Character["technicks"] {
  const active = technicks.filter(({ system }) => system.active);
  return uniqBy(active, ({ name, system }) => JSON.stringify([originalName(name), system.effects]));
}

export function listTechnickEffects(character: Character, type: TechnickEffectType): TechnickEffect[] {
  return activeTechnicks(character)
    .flatMap(({ system }) => system.effects)
    .filter((effect) => effect.type === type);
}

/** Rolled Strikes after Technicks. Upgrades go from the highest rank down, so that no Strike rises twice. */
export function improveStrikes(character: Character, check: string, rolled: Strikes): Strikes {
  const listEffects = (type: TechnickEffectType): TechnickEffect[] =>
    listTechnickEffects(character, type).filter((effect) => effect.check === check);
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
