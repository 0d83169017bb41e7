/** Fighters and what they carry. Lengths are in feet. */
import type { UpdateBatch } from "../../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../../engine/workflow/workflow";
import type { ActorSnapshot, ItemSnapshot, GameSnapshot } from "../../../engine/workflow/snapshot";

export const RULE_SET = "bhakashal";
export const FIGHTER = "bhakashalFighter";
export const WEAPON = "bhakashalWeapon";
export const SPELL = "bhakashalSpell";
export const GEAR = "bhakashalGear";

export const ARMORS = ["none", "light", "metal"] as const;
export const SAVES = ["death", "petrification", "wand", "breath", "spell"] as const;
/** The last three are natural attacks, in the order of a routine. A rake is a rear claw. */
export const USES = ["melee", "missile", "claw", "bite", "rake"] as const;
export const METALS = ["none", "hard", "soft"] as const;
export const SPELL_EFFECTS = ["none", "corrode", "bind"] as const;
export const CARDS = ["jack", "queen", "king", "ace"] as const;

/** The world's settings, at their defaults. */
export const NUMBERS = { movement: true, againstArmor: true, mediumRange: 2, longRange: 5, softMetal: 11 };

export function getBhakashalSetting(world: GameSnapshot, name: keyof typeof NUMBERS): number {
  return Number(world.rules.numbers?.[RULE_SET]?.[name] ?? NUMBERS[name]);
}

type Armor = (typeof ARMORS)[number];

export interface BhakashalFighterData {
  format: number;
  level: number;
  hp: { value: number; max: number };
  /** Read it through `countExhaustionCards`. */
  cards: number;
  ac: number;
  armor: Armor;
  /** Their AC once their armour is ruined. */
  bareAc: number;
  move: number;
  saves: Record<(typeof SAVES)[number], number>;
  casting: number;
  charisma: number;
  /** An actor's uuid. */
  mount: string;
  mounted: boolean;
  /** How far a rider falls from their back. */
  height: number;
  large: boolean;
  /** The HP of the rope that binds them; 0 when they are free. */
  rope: number;
  dead: boolean;
  biography: string;
}

export interface ThingData {
  format: number;
  metal: (typeof METALS)[number];
  /** Its magical plus, and 1 for each further power. */
  magic: number;
  ruined: boolean;
  description: string;
}

export interface BhakashalGearData extends ThingData {
  isArmor: boolean;
}

export interface BhakashalWeaponData extends ThingData {
  use: (typeof USES)[number];
  /** How many times it strikes in a routine. */
  count: number;
  speed: number;
  bonus: number;
  length: number;
  damage: { dice: number; faces: number; plus: number };
  range: { short: number; medium: number; long: number };
  against: Record<Armor, number>;
  /** Its critical effects, between commas. */
  criticals: string;
}

export interface SpellData {
  format: number;
  level: number;
  /** In segments. */
  time: number;
  components: string;
  effect: (typeof SPELL_EFFECTS)[number];
  description: string;
}

export type BhakashalFighter = ActorSnapshot<BhakashalFighterData>;
export type BhakashalWeapon = ItemSnapshot<BhakashalWeaponData>;
export type Spell = ItemSnapshot<SpellData>;

export function toBhakashalFighter(actor: ActorSnapshot | null): BhakashalFighter | null {
  return actor?.type === FIGHTER ? (actor as BhakashalFighter) : null;
}

/** Those of some types that are not ruined. */
export function listIntactItems<System>({ items }: BhakashalFighter, ...types: string[]): ItemSnapshot<System>[] {
  const usable = items.filter(({ type, system }) => types.includes(type) && !(system as ThingData).ruined);
  return usable as ItemSnapshot<System>[];
}

export function findBhakashalWeapon(fighter: BhakashalFighter, id?: string): BhakashalWeapon | undefined {
  return listIntactItems<BhakashalWeaponData>(fighter, WEAPON).find((item) => item.id === id);
}

export function findSpell(fighter: BhakashalFighter, id?: string): Spell | undefined {
  return listIntactItems<SpellData>(fighter, SPELL).find((item) => item.id === id);
}

export function isNatural({ system }: BhakashalWeapon): boolean {
  return USES.indexOf(system.use) > 1;
}

/** What strikes when this weapon does: itself, or every natural attack. */
export function listRoutineWeapons(fighter: BhakashalFighter, weapon: BhakashalWeapon): BhakashalWeapon[] {
  if (!isNatural(weapon)) return [weapon];
  return listIntactItems<BhakashalWeaponData>(fighter, WEAPON)
    .filter(isNatural)
    .sort((a, b) => USES.indexOf(a.system.use) - USES.indexOf(b.system.use))
    .flatMap((each) => Array<BhakashalWeapon>(each.system.count).fill(each));
}

export function getReachInFeet({ system }: BhakashalWeapon): number {
  return system.use === "missile" ? system.range.long : system.length;
}

export function getDefence({ system, items }: BhakashalFighter): { ac: number; armor: Armor } {
  const suits = items.map((item) => item.system as BhakashalGearData).filter(({ isArmor }) => isArmor);
  return suits.length > 0 && suits.every(({ ruined }) => ruined) ? { ac: system.bareAc, armor: "none" } : system;
}

export function isDown({ system }: BhakashalFighter): boolean {
  return system.dead || system.hp.value <= 0;
}

export function isAble(fighter: BhakashalFighter): boolean {
  return !isDown(fighter) && !fighter.system.rope;
}

/** The mount that they are riding now. */
export function findMount({ system }: BhakashalFighter, world: GameSnapshot): BhakashalFighter | null {
  return system.mounted ? toBhakashalFighter(world.actor(system.mount)) : null;
}

/** Exhaustion: 1 for the Jack, which anyone below half HP has, to 4 for the Ace. */
export function countExhaustionCards({ hp, cards }: Pick<BhakashalFighterData, "hp" | "cards">): number {
  return hp.value * 2 < hp.max ? Math.max(1, cards) : 0;
}

/** Only a blow turns up any card after the Jack. */
export function loseHp(batch: UpdateBatch, actor: string, points: number, isBlow: boolean): void {
  const system = toBhakashalFighter(batch.actor(actor))?.system;
  if (!system || points <= 0) return;
  const hp = { ...system.hp, value: Math.max(-999, Number(batch.get(actor, "system.hp.value")) - points) };
  batch.set(actor, "system.hp.value", hp.value);
  batch.set(
    actor,
    "system.cards",
    countExhaustionCards({ hp, cards: Math.min(CARDS.length, countExhaustionCards(system) + Number(isBlow)) }),
  );
}

/** HP spent on luck, and not yet taken off the sheet. */
export interface LuckDebt {
  actor: string;
  points: number;
}

export function validateLuck(
  world: GameSnapshot,
  owed: readonly LuckDebt[],
  { actor, points }: LuckDebt,
): Rejection | null {
  const fighter = toBhakashalFighter(world.actor(actor));
  const spent = sum(owed.map((debt) => (debt.actor === actor ? debt.points : 0)));
  const hp = fighter && !isDown(fighter) ? fighter.system.hp.value - spent : 0;
  return hp > points ? null : reject("bhakashal.lastHp", { points, hp });
}

/** A blow may have landed since the luck was allowed, and luck never takes the last HP. */
export function payLuck(batch: UpdateBatch, owed: readonly LuckDebt[]): void {
  for (const { actor, points } of owed) {
    loseHp(batch, actor, Math.min(points, Number(batch.get(actor, "system.hp.value")) - 1) || 0, false);
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
