/** Fighters and what they carry. Lengths are in feet. */
import type { Draft } from "../../../rules/procedure/draft";
import { refuse, type Refusal } from "../../../rules/procedure/procedure";
import type { ActorView, ItemView, World } from "../../../rules/procedure/world";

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

export function setting(world: World, name: keyof typeof NUMBERS): number {
  return Number(world.rules.numbers?.[RULE_SET]?.[name] ?? NUMBERS[name]);
}

type Armor = (typeof ARMORS)[number];

export interface FighterData {
  format: number;
  level: number;
  hp: { value: number; max: number };
  /** Read it through `cardsOf`. */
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

export interface GearData extends ThingData {
  isArmor: boolean;
}

export interface WeaponData extends ThingData {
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

export type Fighter = ActorView<FighterData>;
export type Weapon = ItemView<WeaponData>;
export type Spell = ItemView<SpellData>;

export function fighterOf(actor: ActorView | null): Fighter | null {
  return actor?.type === FIGHTER ? (actor as Fighter) : null;
}

/** Those of some types that are not ruined. */
export function itemsOf<System>({ items }: Fighter, ...types: string[]): ItemView<System>[] {
  const usable = items.filter(({ type, system }) => types.includes(type) && !(system as ThingData).ruined);
  return usable as ItemView<System>[];
}

export function weaponOf(fighter: Fighter, id?: string): Weapon | undefined {
  return itemsOf<WeaponData>(fighter, WEAPON).find((item) => item.id === id);
}

export function spellOf(fighter: Fighter, id?: string): Spell | undefined {
  return itemsOf<SpellData>(fighter, SPELL).find((item) => item.id === id);
}

export function isNatural({ system }: Weapon): boolean {
  return USES.indexOf(system.use) > 1;
}

/** What strikes when this weapon does: itself, or every natural attack. */
export function routineOf(fighter: Fighter, weapon: Weapon): Weapon[] {
  if (!isNatural(weapon)) return [weapon];
  return itemsOf<WeaponData>(fighter, WEAPON)
    .filter(isNatural)
    .sort((a, b) => USES.indexOf(a.system.use) - USES.indexOf(b.system.use))
    .flatMap((each) => Array<Weapon>(each.system.count).fill(each));
}

export function reachOf({ system }: Weapon): number {
  return system.use === "missile" ? system.range.long : system.length;
}

export function defenceOf({ system, items }: Fighter): { ac: number; armor: Armor } {
  const suits = items.map((item) => item.system as GearData).filter(({ isArmor }) => isArmor);
  return suits.length > 0 && suits.every(({ ruined }) => ruined) ? { ac: system.bareAc, armor: "none" } : system;
}

export function isDown({ system }: Fighter): boolean {
  return system.dead || system.hp.value <= 0;
}

export function isAble(fighter: Fighter): boolean {
  return !isDown(fighter) && !fighter.system.rope;
}

/** The mount that they are riding now. */
export function mountOf({ system }: Fighter, world: World): Fighter | null {
  return system.mounted ? fighterOf(world.actor(system.mount)) : null;
}

/** Exhaustion: 1 for the Jack, which anyone below half HP has, to 4 for the Ace. */
export function cardsOf({ hp, cards }: Pick<FighterData, "hp" | "cards">): number {
  return hp.value * 2 < hp.max ? Math.max(1, cards) : 0;
}

/** Only a blow turns up any card after the Jack. */
export function loseHp(draft: Draft, actor: string, points: number, isBlow: boolean): void {
  const system = fighterOf(draft.actor(actor))?.system;
  if (!system || points <= 0) return;
  const hp = { ...system.hp, value: Math.max(-999, Number(draft.get(actor, "system.hp.value")) - points) };
  draft.set(actor, "system.hp.value", hp.value);
  draft.set(actor, "system.cards", cardsOf({ hp, cards: Math.min(CARDS.length, cardsOf(system) + Number(isBlow)) }));
}

/** HP spent on luck, and not yet taken off the sheet. */
export interface Debt {
  actor: string;
  points: number;
}

export function whyNoLuck(world: World, owed: readonly Debt[], { actor, points }: Debt): Refusal | null {
  const fighter = fighterOf(world.actor(actor));
  const spent = sum(owed.map((debt) => (debt.actor === actor ? debt.points : 0)));
  const hp = fighter && !isDown(fighter) ? fighter.system.hp.value - spent : 0;
  return hp > points ? null : refuse("bhakashal.lastHp", { points, hp });
}

/** A blow may have landed since the luck was allowed, and luck never takes the last HP. */
export function pay(draft: Draft, owed: readonly Debt[]): void {
  for (const { actor, points } of owed) {
    loseHp(draft, actor, Math.min(points, Number(draft.get(actor, "system.hp.value")) - 1) || 0, false);
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
