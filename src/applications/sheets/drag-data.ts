import { getDefaultCore } from "../../rules/checks/default-core";
import type { Character } from "../../rules/character/character";
import { CORES, type Core } from "../../rules/character/traits";

/**
 * What a sheet puts on a drag that is no item. A weapon or Sect Cultivation drags as Foundry's own
 * `{type: "Item", uuid}`, so that it can also be sorted and handed over.
 */
export type SheetDragData =
  | { type: "KillTheBuddhaCheck"; actorUuid: string; core: Core; cultivation: string | null }
  /** Null is Empty Hand. */
  | { type: "KillTheBuddhaWeapon"; actorUuid: string; weapon: string | null };

/** The Check that a Core's or a Cultivation's button stands for. */
export function getButtonTraits(
  character: Character,
  { core, cultivation }: DOMStringMap,
): { core: Core; cultivation: string | null } {
  return {
    core: CORES.find((id) => id === core) ?? getDefaultCore(character, cultivation ?? ""),
    cultivation: cultivation ?? null,
  };
}

export function buildDragData(character: Character, dataset: DOMStringMap): SheetDragData | null {
  const actorUuid = character.uuid;
  if (dataset.weapon !== undefined) return { type: "KillTheBuddhaWeapon", actorUuid, weapon: dataset.weapon || null };
  return dataset.core || dataset.cultivation
    ? { type: "KillTheBuddhaCheck", actorUuid, ...getButtonTraits(character, dataset) }
    : null;
}
