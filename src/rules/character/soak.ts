import { uniqBy } from "es-toolkit";
import type { Soak } from "../body/body";
import { mapParts, type Part } from "../body/parts";
import type { Character } from "./character";
import { originalName } from "./copies";
import { activeTechnicks } from "./technicks";

export interface SoakSource {
  /** The armour or Technick, whose `system.spent` records what is used up. */
  uuid: string;
  max: number;
  left: number;
}

/** What protects a Part, in the order that it is used up: worn armour, then Technicks. Copies count once. */
export function listSoakSources(character: Character, part: Part): SoakSource[] {
  const worn = character.armor.filter(({ system }) => system.worn && system.soak[part] > 0);
  const armor = uniqBy(worn, ({ name }) => originalName(name)).map((item) => ({ item, max: item.system.soak[part] }));
  const technicks = activeTechnicks(character).map((item) => ({
    item,
    max: item.system.effects
      .filter((effect) => effect.type === "soak" && (effect.part === part || effect.part === "all"))
      .reduce((sum, effect) => sum + effect.amount, 0),
  }));
  return [...armor, ...technicks]
    .filter(({ max }) => max > 0)
    .map(({ item, max }) => ({ uuid: item.uuid, max, left: Math.max(0, max - item.system.spent[part]) }));
}

export function getSoak(character: Character, which: "left" | "max" = "left"): Soak {
  return mapParts((part) => listSoakSources(character, part).reduce((sum, source) => sum + source[which], 0));
}
