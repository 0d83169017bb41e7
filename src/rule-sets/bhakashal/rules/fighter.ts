/** What follows from a fighter's sheet. */
import { type ActorSnapshot, type GameSnapshot, type ItemSnapshot } from "../../../api/toolkit/rules";
import { FIGHTER, GEAR, NATURAL_USES, SPELL, WEAPON } from "./shapes";
import type { Condition, EquipmentData, FighterData, GearData, SpellData, WeaponData } from "./shapes";

export const ROUND_SECONDS = 60;

export type Fighter = ActorSnapshot<FighterData>;
export type Weapon = ItemSnapshot<WeaponData>;
export type Spell = ItemSnapshot<SpellData>;

export function hasExpired(until: number | null, time: number): boolean {
  return until !== null && until <= time;
}

/** Leaves out what has expired by `time`. Expiry is never stored, so turning the clock back restores a spell. */
export function toFighter(actor: ActorSnapshot | null, time: number): Fighter | null {
  if (actor?.type !== FIGHTER) return null;
  const system = actor.system as FighterData;
  const rope = hasExpired(system.ropeUntil, time) ? 0 : system.rope;
  const ongoing = system.ongoing.filter(({ until }) => !hasExpired(until, time));
  return { ...actor, system: { ...system, rope, ongoing } };
}

export function findFighter(world: GameSnapshot, uuid: string | null | undefined): Fighter | null {
  return uuid ? toFighter(world.actor(uuid), world.time) : null;
}

/** The items of some types that are not ruined. */
export function listIntactItems<System>({ items }: Fighter, ...types: string[]): ItemSnapshot<System>[] {
  const intact = items.filter(({ type, system }) => types.includes(type) && !(system as EquipmentData).ruined);
  return intact as ItemSnapshot<System>[];
}

export function isDropped({ system }: Fighter, item: string): boolean {
  return system.ongoing.some((entry) => entry.kind === "disarmed" && entry.item === item);
}

export function listUsableWeapons(fighter: Fighter): Weapon[] {
  return listIntactItems<WeaponData>(fighter, WEAPON).filter(({ id }) => !isDropped(fighter, id));
}

export function findWeapon(fighter: Fighter, id?: string | null): Weapon | undefined {
  return listUsableWeapons(fighter).find((item) => item.id === id);
}

export function findSpell(fighter: Fighter, id?: string | null): Spell | undefined {
  return listIntactItems<SpellData>(fighter, SPELL).find((item) => item.id === id);
}

export function isNatural({ system }: Weapon): boolean {
  return NATURAL_USES.some((use) => use === system.use);
}

export function isMelee({ system }: Weapon): boolean {
  return system.use !== "missile";
}

export function getWeaponSpeed(weapon: Weapon): number {
  return isNatural(weapon) ? 1 : weapon.system.speed;
}

/** What an action adds to the initiative die. */
export function getActionSpeed(fighter: Fighter, item: string | null): number {
  const weapon = findWeapon(fighter, item);
  if (weapon) return getWeaponSpeed(weapon);
  return findSpell(fighter, item)?.system.time ?? 0;
}

/** What strikes when this weapon does: itself, or every natural attack. */
export function listRoutineWeapons(fighter: Fighter, weapon: Weapon): Weapon[] {
  if (!isNatural(weapon)) return [weapon];
  const weapons = listUsableWeapons(fighter);
  return NATURAL_USES.flatMap((use) => weapons.filter(({ system }) => system.use === use)).flatMap((natural) =>
    Array<Weapon>(natural.system.count).fill(natural),
  );
}

export function getReachInFeet(weapon: Weapon): number {
  return isMelee(weapon) ? weapon.system.length : weapon.system.range.long;
}

export function hasRuinedArmor({ items }: Fighter): boolean {
  const gear = items.filter(({ type }) => type === GEAR).map(({ system }) => system as GearData);
  const suits = gear.filter(({ isArmor }) => isArmor);
  return suits.length > 0 && suits.every(({ ruined }) => ruined);
}

export function getDefence(fighter: Fighter): Pick<FighterData, "ac" | "armor"> {
  return hasRuinedArmor(fighter) ? { ac: fighter.system.bareAc, armor: "none" } : fighter.system;
}

export function hasCondition({ system }: Fighter, condition: Condition): boolean {
  return system.conditions[condition] || system.ongoing.some(({ kind }) => kind === condition);
}

export function isDown(fighter: Fighter): boolean {
  return fighter.system.dead || fighter.system.hp.value <= 0 || hasCondition(fighter, "down");
}

export function isBound(fighter: Fighter): boolean {
  return fighter.system.rope > 0 || hasCondition(fighter, "held");
}

export function isAble(fighter: Fighter): boolean {
  return !isDown(fighter) && !isBound(fighter) && !hasCondition(fighter, "stunned");
}

/** The mount that carries them now. One that is down, bound or stunned carries nobody. */
export function findMount({ system }: Fighter, world: GameSnapshot): Fighter | null {
  const mount = system.mounted ? findFighter(world, system.mount) : null;
  return mount && isAble(mount) ? mount : null;
}

/** Exhaustion: 1 for the Jack, which anyone below half HP has, to 4 for the Ace. */
export function countExhaustionCards({ hp, cards }: Pick<FighterData, "hp" | "cards">): number {
  return hp.value * 2 < hp.max ? Math.max(1, cards) : 0;
}
