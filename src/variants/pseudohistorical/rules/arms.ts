/** What is in a fighter's hands. */
import type { Draft } from "../../../rules/procedure/draft";
import { HANDS, type Armor, type Fighter, type Hand, type Weapon } from "./fighter";

export function handsOn({ system: { hands, place } }: Weapon): Hand[] {
  const held = hands > 0 && (place === "right" || place === "left");
  return held ? HANDS.filter((hand) => hands > 1 || hand === place) : [];
}

export function inHand({ weapons }: Fighter): Weapon[] {
  return weapons.filter((weapon) => handsOn(weapon).length > 0);
}

export function weaponOf({ weapons }: Fighter, id: string | null | undefined): Weapon | undefined {
  return weapons.find((weapon) => weapon.id === id);
}

export function armorOf({ armor }: Fighter): Armor | undefined {
  return armor.find(({ system }) => system.worn && system.guard === "armor");
}

export function shieldOf(fighter: Fighter): Armor | undefined {
  if (inHand(fighter).flatMap(handsOn).includes("left")) return undefined;
  return fighter.armor.find(({ system }) => system.worn && system.guard !== "armor");
}

export function freeHand(fighter: Fighter): Hand | undefined {
  const full = [...inHand(fighter).flatMap(handsOn), shieldOf(fighter) && "left"];
  return HANDS.find((hand) => !full.includes(hand));
}

export function canGrapple(fighter: Fighter): boolean {
  return !!freeHand(fighter) || inHand(fighter).some(({ system }) => system.skill === "daggers");
}

export function hasTwoWeapons(fighter: Fighter): boolean {
  return inHand(fighter).filter(({ system }) => system.use !== "ranged").length > 1;
}

/** What a fighter may do for a melee roll. Anything else must be readied beforehand. */
export function meleeUse(weapon: Weapon): "wield" | "draw" | "retrieve" | null {
  const { use, place, hands, backup } = weapon.system;
  if (place === "dropped") return "retrieve";
  if (use === "ranged") return null;
  if (hands === 0 || place !== "stowed") return "wield";
  return backup ? "draw" : null;
}

/** A thrown weapon is drawn and thrown in one round; a true ranged weapon must be in hand. */
export function canLoose(weapon: Weapon): boolean {
  const { use, place } = weapon.system;
  return use === "thrown" ? place !== "dropped" : use === "ranged" && handsOn(weapon).length > 0;
}

function clear(draft: Draft, fighter: Fighter, hands: readonly Hand[]): void {
  for (const weapon of fighter.weapons) {
    if (handsOn(weapon).some((hand) => hands.includes(hand))) draft.set(weapon.uuid, "system.place", "stowed");
  }
  for (const { uuid, system } of fighter.armor) {
    if (system.guard !== "armor" && hands.includes("left")) draft.set(uuid, "system.worn", false);
  }
}

/** Takes a weapon in hand, and stows whatever was there. */
export function wield(draft: Draft, fighter: Fighter, weapon: Weapon, hand = freeHand(fighter) ?? "right"): void {
  clear(draft, fighter, weapon.system.hands > 1 ? HANDS : [hand]);
  draft.set(weapon.uuid, "system.place", hand);
}

/** Puts on one suit of armour in place of another, or takes up a shield. */
export function wear(draft: Draft, fighter: Fighter, { uuid, system }: Armor): void {
  if (system.guard !== "armor") clear(draft, fighter, ["left"]);
  else draft.set(armorOf(fighter)?.uuid ?? uuid, "system.worn", false);
  draft.set(uuid, "system.worn", true);
}
