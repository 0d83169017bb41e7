/** Reloading, from a weapon's own reserve and then from gear. */
import { sumBy } from "es-toolkit";
import type { Character } from "./character";
import { reloadAmmo, updateWeapon, type Weapon } from "./weapons";

function normalizeKind(kind: string): string {
  return kind.trim().toLowerCase();
}

function listAmmunition({ gear }: Character, weapon: Weapon): Character["gear"] {
  const kind = normalizeKind(weapon.system.ammunition);
  return kind ? gear.filter(({ system }) => normalizeKind(system.ammunition) === kind) : [];
}

/** The rounds that the fighter has left to load. Null if they are not counted. */
export function countSpareRounds(character: Character, weapon: Weapon): number | null {
  const { reserve } = weapon.system.ammo;
  return reserve === null ? null : reserve + sumBy(listAmmunition(character, weapon), ({ system }) => system.quantity);
}

export function countRoundsToLoad(character: Character, weapon: Weapon): number {
  const { value, max } = weapon.system.ammo;
  return Math.max(0, Math.min(max - value, countSpareRounds(character, weapon) ?? Infinity));
}

/** The character after a reload, which is unchanged when the weapon is full or there is nothing to load. */
export function reloadWeapon(character: Character, weapon: Weapon): Character {
  const fromReserve = reloadAmmo(weapon.system.ammo);
  const ammo = { ...fromReserve, value: weapon.system.ammo.value + countRoundsToLoad(character, weapon) };
  const fitting = listAmmunition(character, weapon);
  let wanted = ammo.value - fromReserve.value;
  const gear = character.gear.map((item) => {
    const taken = fitting.includes(item) ? Math.min(wanted, item.system.quantity) : 0;
    wanted -= taken;
    return { ...item, system: { ...item.system, quantity: item.system.quantity - taken } };
  });
  return { ...updateWeapon(character, weapon.id, { ammo }), gear };
}
