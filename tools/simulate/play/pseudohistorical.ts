/** Pseudohistorical fighters that exist as no document. */
import type { ActorSnapshot, ItemSnapshot } from "../../../src/engine/workflow/snapshot";
import {
  ARMOR,
  FIGHTER,
  WEAPON,
  armorShape,
  createInjury,
  fighterShape,
  weaponShape,
} from "../../../src/rule-sets/pseudohistorical/rules/fighter";
import type {
  PseudoArmorData,
  PseudoFighterData,
  Injury,
  PseudoWeaponData,
} from "../../../src/rule-sets/pseudohistorical/rules/fighter";

export function injury(kind: Injury["kind"], values: Partial<Injury> = {}): Injury {
  return { ...createInjury(kind), ...values };
}

/** By default, a one-handed sword of no reach, in the right hand. */
export function weapon(id: string, values: Partial<PseudoWeaponData> = {}): ItemSnapshot {
  return { id, uuid: id, name: id, type: WEAPON, system: { ...weaponShape.create(), place: "right", ...values } };
}

export function armor(id: string, values: Partial<PseudoArmorData> = {}): ItemSnapshot {
  const system = { ...armorShape.create(), armorClass: 0, worn: true, ...values };
  return { id, uuid: id, name: id, type: ARMOR, system };
}

type Values = Partial<Omit<PseudoFighterData, "skills">> & { skills?: Partial<PseudoFighterData["skills"]> };

export function fighter(uuid: string, values: Values = {}, items: readonly ItemSnapshot[] = []): ActorSnapshot {
  const blank = fighterShape.create();
  const system = { ...blank, ...values, skills: { ...blank.skills, ...values.skills } };
  const own = items.map((item) => ({ ...item, uuid: `${uuid}.${item.id}` }));
  return { uuid, type: FIGHTER, name: uuid, system, items: own };
}
