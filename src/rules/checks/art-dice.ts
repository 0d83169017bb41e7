import { clamp, sumBy } from "es-toolkit";
import type { Character } from "../character/character";
import { appliesToCheck, listTechnickEffects } from "../character/technicks";
import { LIMITS } from "../limits";
import type { CheckKind, Modifier } from "./modifiers";

/** A card holds only so many modifiers, and the roller's own must fit beside these. */
const MAX_ART_MODIFIERS = 6;

/** The dice that passive arts and marks add to a pool, or take from it, each under its own name. */
export function listArtModifiers(character: Character, check: CheckKind, weapon: string | null): Modifier[] {
  const arts = listTechnickEffects(character, "dice", { check, weapon });
  const all = [
    ...arts.map(({ name, amount, check }) => ({ label: name, dice: amount, check })),
    ...character.system.marks,
  ]
    .filter((each) => each.dice !== 0 && appliesToCheck(each.check, check))
    .map(({ label, dice }): Modifier => ({ id: "art", dice, label: label.slice(0, LIMITS.label) }));
  if (all.length <= MAX_ART_MODIFIERS) return all;
  const rest = sumBy(all.slice(MAX_ART_MODIFIERS - 1), ({ dice }) => dice);
  return [...all.slice(0, MAX_ART_MODIFIERS - 1), { id: "art", dice: clamp(rest, -LIMITS.dice, LIMITS.dice) }];
}
