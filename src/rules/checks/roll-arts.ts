/** What arts do to one roll. */
import { isEqual, uniqBy } from "es-toolkit";
import type { Character } from "../character/character";
import { createTechnickData } from "../character/defaults";
import { appliesToCheck, listTechnickEffects } from "../character/technicks";
import { improveStrikes } from "./improve-strikes";
import type { Strikes } from "../strikes/strikes";
import { toArtRef, type ArtRef } from "./art-use";

export const ROLL_TRIGGERS: readonly string[] = ["beforeRoll", "afterRoll"];

/** The roller with the arts chosen for this roll in force, so that their modifiers count as passive ones do. */
export function putArtsInForce(character: Character, chosen: readonly string[] = []): Character {
  if (chosen.length === 0) return character;
  // The roll pays for them, and a passive art with a cost is never in force.
  const { cost, uses } = createTechnickData();
  const technicks = character.technicks.map((art) =>
    chosen.includes(art.id) && ROLL_TRIGGERS.includes(art.system.on)
      ? { ...art, system: { ...art.system, on: "always", when: {}, cost, uses } }
      : art,
  );
  return { ...character, technicks };
}

/** The arts in force that bear on a roll. Given the Strikes that the dice show, only those that changed them count. */
export function listArtsInRoll(
  character: Character,
  check: string,
  traits: { core: string; cultivation: string | null },
  rolled?: Strikes,
): ArtRef[] {
  const changesStrikes = ({ uuid }: ArtRef): boolean => {
    const alone = { ...character, technicks: character.technicks.filter((art) => art.uuid === uuid) };
    return !rolled || !isEqual(improveStrikes(alone, check, rolled), rolled);
  };
  const list = (type: Parameters<typeof listTechnickEffects>[1]): ReturnType<typeof listTechnickEffects> =>
    listTechnickEffects(character, type, { check }).filter((effect) => appliesToCheck(effect.check, check));
  const acting = [
    ...list("core").filter(({ core }) => core === traits.core),
    ...list("cultivation").filter(({ cultivation }) => cultivation === traits.cultivation),
    ...list("dice"),
    ...[...list("upgradeStrike"), ...list("extraStrike")].filter(changesStrikes),
  ];
  return uniqBy(acting, ({ uuid }) => uuid).map(toArtRef);
}
