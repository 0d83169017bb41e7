/** Fighters and things that exist as no document: in scripts, practice and simulations. */
import { withPath } from "../procedure/paths";
import type { ActorView, ItemView } from "../procedure/world";
import { blankActor, blankArmor, blankGear, blankGoon, blankSect, blankTechnick, blankWeapon } from "./defaults";

/** Values by their path under `system`, such as `cores.physique`. */
export type Values = Readonly<Record<string, unknown>>;

const BLANK_ITEMS = {
  weapon: blankWeapon,
  armor: blankArmor,
  cultivation: blankSect,
  technick: blankTechnick,
  gear: blankGear,
};

function filled(system: object, values: Values): object {
  return Object.entries(values).reduce((data, [path, value]) => withPath(data, path, value), system);
}

export function sketchItem(type: keyof typeof BLANK_ITEMS, id: string, values: Values = {}): ItemView {
  return { id, uuid: id, type, name: id, system: filled(BLANK_ITEMS[type](), values) };
}

/** Every Core is 1 and every Cultivation 0, unless `values` says otherwise. */
export function sketchActor(
  type: "wanderer" | "goon",
  uuid: string,
  values: Values = {},
  items: readonly ItemView[] = [],
): ActorView {
  const system = filled(type === "goon" ? blankGoon() : blankActor(), values);
  return { uuid, type, name: uuid, system, items: items.map((item) => ({ ...item, uuid: `${uuid}.${item.id}` })) };
}
