/** The `system` data of this rule set's actors and items, and what follows from it. */
import type { ActorSnapshot, ItemSnapshot, GameSnapshot } from "../../../engine/workflow/snapshot";
import type { InjuryKind } from "./tables";

export const FIGHTER = "pseudoFighter";
export const WEAPON = "pseudoWeapon";
export const ARMOR = "pseudoArmor";
/** The Combat subtype. */
export const ROUNDS = "pseudoRounds";

export const SKILLS = ["unarmed", "daggers", "swords", "axes", "clubs", "flails", "polearms", "missiles"] as const;
export const STATES = ["standing", "down", "dead"] as const;
export const HANDS = ["right", "left"] as const;
export const PLACES = ["stowed", ...HANDS, "dropped"] as const;
export const USES = ["melee", "thrown", "ranged"] as const;
export const GUARDS = ["armor", "shield", "tower"] as const;
export type Skill = (typeof SKILLS)[number];
export type Hand = (typeof HANDS)[number];

/** An item is damaged at 1, and destroyed at this. */
export const DESTROYED = 2;

export interface Injury {
  kind: InjuryKind;
  /** Of an arm, a leg, a hand or an eye. */
  side: Hand;
  fingers: number;
  /** To combat rolls, for a lasting injury. */
  modifier: number;
  bandaged: boolean;
}

export function createInjury(kind: InjuryKind, side: Hand = "right", fingers = 0): Injury {
  return { kind, side, fingers, modifier: 0, bandaged: false };
}

export interface PseudoFighterData {
  format: number;
  background: string;
  /** Steps of training. */
  skills: Record<Skill, number>;
  state: (typeof STATES)[number];
  injuries: Injury[];
  /** The bonus to the next combat roll. */
  opening: number;
  /** Actor uuids, or blank. */
  grappledBy: string;
  atMercyOf: string;
  biography: string;
}

interface ItemData {
  format: number;
  damage: number;
  description: string;
}

export interface PseudoWeaponData extends ItemData {
  skill: Skill;
  use: (typeof USES)[number];
  reach: number;
  /** 0 is a fist, which needs no drawing and cannot be lost. */
  hands: number;
  /** Added to the injury checks that it causes. */
  injury: number;
  /** Small enough to draw in the middle of a fight. */
  backup: boolean;
  place: (typeof PLACES)[number];
}

export interface PseudoArmorData extends ItemData {
  guard: (typeof GUARDS)[number];
  armorClass: number;
  /** A shield is worn on the left hand. */
  worn: boolean;
}

export type PseudoWeapon = ItemSnapshot<PseudoWeaponData>;
export type PseudoArmor = ItemSnapshot<PseudoArmorData>;

export interface PseudoFighter extends ActorSnapshot<PseudoFighterData> {
  /** These leave out what is destroyed. */
  weapons: PseudoWeapon[];
  armor: PseudoArmor[];
}

export function toPseudoFighter(actor: ActorSnapshot | null): PseudoFighter | null {
  if (actor?.type !== FIGHTER) return null;
  const whole = <T extends ItemData>(type: string): ItemSnapshot<T>[] =>
    (actor.items as ItemSnapshot<T>[]).filter((item) => item.type === type && item.system.damage < DESTROYED);
  return { ...(actor as ActorSnapshot<PseudoFighterData>), weapons: whole(WEAPON), armor: whole(ARMOR) };
}

export function isStanding(fighter: PseudoFighter | null): fighter is PseudoFighter {
  return fighter?.system.state === "standing";
}

export function suffers({ system }: PseudoFighter, kind: InjuryKind, side?: Hand): boolean {
  return system.injuries.some((injury) => injury.kind === kind && (!side || injury.side === side));
}

export function bleeds({ kind, bandaged }: Injury): boolean {
  return (kind === "bleedingOut" || kind === "heavyBleeding") && !bandaged;
}

export function hasBleedingInjury(fighter: PseudoFighter | null): boolean {
  return !!fighter && fighter.system.state !== "dead" && fighter.system.injuries.some(bleeds);
}

/** The injuries that a night's rest leaves. */
export function keepAfterRest(injuries: readonly Injury[]): Injury[] {
  return injuries.filter(({ kind }) => kind !== "battered");
}

/** A grapple or a blade at the throat lasts only while whoever has it stands. */
export function findHolder(
  { system }: PseudoFighter,
  hold: "grappledBy" | "atMercyOf",
  world: GameSnapshot,
): PseudoFighter | null {
  const holder = toPseudoFighter(world.actor(system[hold]));
  return isStanding(holder) ? holder : null;
}

export function getHolders(
  fighter: PseudoFighter,
  world: GameSnapshot,
): Record<"grappledBy" | "atMercyOf", PseudoFighter | null> {
  return { grappledBy: findHolder(fighter, "grappledBy", world), atMercyOf: findHolder(fighter, "atMercyOf", world) };
}
