/** Where a fighter's Soak comes from, and how it is spent. `woundBody` decides which Wounds it stops. */
import { sumBy, uniqBy } from "es-toolkit";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Soak } from "../body/body";
import { mapPlan, type Part } from "../body/parts";
import { getArmorSlot } from "../body/plans";
import { cachePerObject } from "../cache";
import type { Character } from "./character";
import { originalName } from "./copies";
import { listActiveTechnicks, listTechnickEffects } from "./technicks";

export interface SoakSource {
  /** The armour or Technick, whose `system.spent` records what is used up. */
  uuid: string;
  max: number;
  left: number;
}

/** What protects a Part, in the order that it is used up: worn armour, then Technicks. Copies count once. */
export function listSoakSources(character: Character, part: Part): SoakSource[] {
  if (character.armor.length === 0 && character.technicks.length === 0) return [];
  const slot = getArmorSlot(character.plan, part);
  const worn = character.armor.filter(({ system }) => system.worn && system.soak[slot] > 0);
  const armor = uniqBy(worn, ({ name }) => originalName(name)).map((item) => ({ item, max: item.system.soak[slot] }));
  const effects = listTechnickEffects(character, "soak");
  const technicks = listActiveTechnicks(character).map((item) => ({
    item,
    max: sumBy(
      effects.filter((effect) => effect.uuid === item.uuid && [part, slot, "all"].includes(effect.part)),
      (effect) => effect.amount,
    ),
  }));
  return [...armor, ...technicks]
    .filter(({ max }) => max > 0)
    .map(({ item, max }) => ({ uuid: item.uuid, max, left: Math.max(0, max - (item.system.spent[part] ?? 0)) }));
}

function sumSoak(character: Character, which: "left" | "max"): Soak {
  return mapPlan(character.plan, (part) => sumBy(listSoakSources(character, part), (source) => source[which]));
}

const getSoakLeft = cachePerObject((character: Character) => sumSoak(character, "left"));

export function getSoak(character: Character, which: "left" | "max" = "left"): Soak {
  return which === "left" ? getSoakLeft(character) : sumSoak(character, which);
}

/** Records the points that stopped Wounds, on the items that gave them. */
export function spendSoak(batch: UpdateBatch, character: Character, part: Part, points: number): void {
  let owed = points;
  for (const { uuid, left } of listSoakSources(character, part)) {
    const spent = Math.min(owed, left);
    if (spent > 0) batch.add(uuid, `system.spent.${part}`, spent);
    owed -= spent;
  }
}

/** Uses up one point of a Part's Soak, or gives one back. */
export function stepSoak(batch: UpdateBatch, character: Character, part: Part, step: 1 | -1): void {
  const sources = listSoakSources(character, part);
  const source = step < 0 ? sources.find(({ left }) => left > 0) : sources.findLast(({ left, max }) => left < max);
  if (source) batch.set(source.uuid, `system.spent.${part}`, source.max - source.left - step);
}
