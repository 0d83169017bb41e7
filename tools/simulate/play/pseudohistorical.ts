/** Pseudohistorical fighters that exist as no document. */
import { FORMAT } from "../../../src/rules/character/types";
import type { ActorSnapshot, ItemSnapshot } from "../../../src/engine/workflow/snapshot";
import { ARMOR, FIGHTER, SKILLS, WEAPON, createInjury } from "../../../src/rule-sets/pseudohistorical/rules/fighter";
import type {
  PseudoArmorData,
  PseudoFighterData,
  Injury,
  PseudoWeaponData,
} from "../../../src/rule-sets/pseudohistorical/rules/fighter";

export function injury(kind: Injury["kind"], values: Partial<Injury> = {}): Injury {
  return { ...createInjury(kind), ...values };
}

const ITEM = { format: FORMAT, damage: 0, description: "" };

/** By default, a one-handed sword of no reach, in the right hand. */
export function weapon(id: string, values: Partial<PseudoWeaponData> = {}): ItemSnapshot {
  const usual = { skill: "swords", use: "melee", reach: 0, hands: 1, injury: 0, backup: false, place: "right" };
  return { id, uuid: id, name: id, type: WEAPON, system: { ...ITEM, ...usual, ...values } };
}

export function armor(id: string, values: Partial<PseudoArmorData> = {}): ItemSnapshot {
  const system = { ...ITEM, guard: "armor", armorClass: 0, worn: true, ...values };
  return { id, uuid: id, name: id, type: ARMOR, system };
}

type Values = Partial<Omit<PseudoFighterData, "skills">> & { skills?: Partial<PseudoFighterData["skills"]> };

export function fighter(uuid: string, values: Values = {}, items: readonly ItemSnapshot[] = []): ActorSnapshot {
  const skills = { ...Object.fromEntries(SKILLS.map((skill) => [skill, 0])), ...values.skills };
  const usual = { format: FORMAT, state: "standing", injuries: [], opening: 0, grappledBy: "", atMercyOf: "" };
  const system = { ...usual, background: "", biography: "", ...values, skills };
  const own = items.map((item) => ({ ...item, uuid: `${uuid}.${item.id}` }));
  return { uuid, type: FIGHTER, name: uuid, system, items: own };
}
