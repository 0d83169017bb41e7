/** Fighters and things that exist as no document: in scripts, practice and simulations. */
import { withPath } from "../../engine/workflow/paths";
import type { ActorSnapshot, ItemSnapshot } from "../../engine/workflow/snapshot";
import {
  createActorData,
  createArmorData,
  createGearData,
  createGoonData,
  createSectData,
  createTechnickData,
  createWeaponData,
} from "./defaults";
import { getItemUuid } from "../../engine/workflow/item-changes";

/** Values by their path under `system`, such as `cores.physique`. */
export type SystemValues = Readonly<Record<string, unknown>>;

const BLANK_ITEMS = {
  weapon: createWeaponData,
  armor: createArmorData,
  cultivation: createSectData,
  technick: createTechnickData,
  gear: createGearData,
};

function applyValues(system: object, values: SystemValues): object {
  return Object.entries(values).reduce((data, [path, value]) => withPath(data, path, value), system);
}

export function createItemSnapshot(
  type: keyof typeof BLANK_ITEMS,
  id: string,
  values: SystemValues = {},
): ItemSnapshot {
  return { id, uuid: id, type, name: id, system: applyValues(BLANK_ITEMS[type](), values) };
}

/** Every Core is 1 and every Cultivation 0, unless `values` says otherwise. */
export function createActorSnapshot(
  type: "wanderer" | "goon",
  uuid: string,
  values: SystemValues = {},
  items: readonly ItemSnapshot[] = [],
): ActorSnapshot {
  const system = applyValues(type === "goon" ? createGoonData() : createActorData(), values);
  return {
    uuid,
    type,
    name: uuid,
    system,
    items: items.map((item) => ({ ...item, uuid: getItemUuid(uuid, item.id) })),
  };
}
