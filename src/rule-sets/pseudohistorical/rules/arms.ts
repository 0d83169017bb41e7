/** What is in a fighter's hands. */
import { reject, type Rejection, type UpdateBatch } from "../../../api/toolkit/rules";
import { HANDS, type PseudoArmor, type PseudoFighter, type Hand, type PseudoWeapon } from "./fighter";

/** In metres. */
const USUAL_RANGE = { melee: 0, thrown: 20, ranged: 150 };

export function listHandsUsed({ system: { hands, place } }: PseudoWeapon): Hand[] {
  const held = hands > 0 && (place === "right" || place === "left");
  return held ? HANDS.filter((hand) => hands > 1 || hand === place) : [];
}

export function listWeaponsInHand({ weapons }: PseudoFighter): PseudoWeapon[] {
  return weapons.filter((weapon) => listHandsUsed(weapon).length > 0);
}

export function findPseudoWeapon({ weapons }: PseudoFighter, id: string | null | undefined): PseudoWeapon | undefined {
  return weapons.find((weapon) => weapon.id === id);
}

export function findWornArmor({ armor }: PseudoFighter): PseudoArmor | undefined {
  return armor.find(({ system }) => system.worn && system.guard === "armor");
}

export function findShield(fighter: PseudoFighter): PseudoArmor | undefined {
  if (listWeaponsInHand(fighter).flatMap(listHandsUsed).includes("left")) return undefined;
  return fighter.armor.find(({ system }) => system.worn && system.guard !== "armor");
}

export function findFreeHand(fighter: PseudoFighter): Hand | undefined {
  const full = [...listWeaponsInHand(fighter).flatMap(listHandsUsed), findShield(fighter) && "left"];
  return fighter.hands.find((hand) => !full.includes(hand));
}

export function canGrapple(fighter: PseudoFighter): boolean {
  return !!findFreeHand(fighter) || listWeaponsInHand(fighter).some(({ system }) => system.skill === "daggers");
}

export function hasTwoWeapons(fighter: PseudoFighter): boolean {
  return listWeaponsInHand(fighter).filter(({ system }) => system.use !== "ranged").length > 1;
}

/** What a fighter may do for a melee roll. Anything else must be readied beforehand. */
export function getMeleeUse(weapon: PseudoWeapon): "wield" | "draw" | "retrieve" | null {
  const { use, place, hands, backup } = weapon.system;
  if (place === "dropped") return "retrieve";
  if (use === "ranged") return null;
  if (hands === 0 || place !== "stowed") return "wield";
  return backup ? "draw" : null;
}

export function getRange({ system }: PseudoWeapon): number {
  return system.range ?? USUAL_RANGE[system.use];
}

/** Why this fighter cannot use the weapon at all, wherever it is. */
export function validateWeapon({ hands }: PseudoFighter, { name, system }: PseudoWeapon): Rejection | null {
  if (system.hands > hands.length) return reject("pseudo.destroyedArm", { name });
  return system.use !== "melee" && system.missiles.value === 0 ? reject("pseudo.noMissiles", { name }) : null;
}

/** A thrown weapon is drawn and thrown in one round; a true ranged weapon must be in hand. */
export function canShoot(weapon: PseudoWeapon): boolean {
  const { use, place } = weapon.system;
  return use === "thrown" ? place !== "dropped" : use === "ranged" && listHandsUsed(weapon).length > 0;
}

function emptyHands(batch: UpdateBatch, fighter: PseudoFighter, hands: readonly Hand[]): void {
  for (const weapon of fighter.weapons) {
    if (listHandsUsed(weapon).some((hand) => hands.includes(hand))) batch.set(weapon.uuid, "system.place", "stowed");
  }
  for (const { uuid, system } of fighter.armor) {
    if (system.guard !== "armor" && hands.includes("left")) batch.set(uuid, "system.worn", false);
  }
}

/** Takes a weapon in hand, and stows whatever was there. */
export function wield(
  batch: UpdateBatch,
  fighter: PseudoFighter,
  weapon: PseudoWeapon,
  hand = findFreeHand(fighter) ?? fighter.hands[0] ?? "right",
): void {
  emptyHands(batch, fighter, weapon.system.hands > 1 ? HANDS : [hand]);
  batch.set(weapon.uuid, "system.place", hand);
}

/** Puts on one suit of armour in place of another, or takes up a shield. */
export function putOn(batch: UpdateBatch, fighter: PseudoFighter, { uuid, system }: PseudoArmor): void {
  if (system.guard !== "armor") emptyHands(batch, fighter, ["left"]);
  else batch.set(findWornArmor(fighter)?.uuid ?? uuid, "system.worn", false);
  batch.set(uuid, "system.worn", true);
}
