import type { Part } from "../body/parts";
import type { Character } from "../character/character";
import type { Hold } from "../character/stored";
import {
  EMPTY_HAND,
  IMPROVISED,
  armsFor,
  readiedWeapons,
  reloaded,
  takeInHand,
  weaponOf,
  withWeapon,
  type Weapon,
} from "../character/weapons";
import { gapBetween } from "../space/field";
import type { Step } from "../space/ground";
import type { Option } from "./option";
import type { Fighter } from "./state";
import { fieldOf, type Holds, type Table } from "./table";

/**
 * The Rank as one fighter has it so far. A Rank is simultaneous, so this is the table as the Rank found it,
 * changed by that fighter's own Options alone.
 */
export interface Stance {
  table: Table;
  fighter: Fighter;
  me: Character;
  holds: Holds;
  steps: readonly Step[];
}

/** Null for a fighter who is out. */
export function freshStance(table: Table, seat: number): Stance | null {
  const fighter = table.exchange.fighters[seat];
  const me = table.characters[seat];
  return fighter && me && !fighter.out ? { table, fighter, me, holds: table.holds, steps: [] } : null;
}

export function holdsOn({ holds }: Pick<Stance, "holds">, seat: number, part: Part): Hold[] {
  return (holds[seat] ?? []).filter((hold) => hold.part === part);
}

/** The weapons in hand whose arms nobody holds. */
export function freeWeapons(stance: Stance): Weapon[] {
  const isFree = (arm: Part): boolean => holdsOn(stance, stance.fighter.seat, arm).length === 0;
  return readiedWeapons(stance.me).filter((weapon) => armsFor(weapon).every(isFree));
}

export function gapTo(stance: Stance, seat: number): number | null {
  return gapBetween(fieldOf(stance.table, stance.holds), stance.fighter.seat, seat, stance.steps);
}

/** The holds after one fighter's Option lands. */
export function holdsAfter(holds: Holds, { seat, actor }: Fighter, option: Option): Holds {
  const on = (held: number, change: (holds: readonly Hold[]) => Hold[]): Holds =>
    holds.map((each, index) => (index === held ? change(each) : each));
  if (option.type === "break") return on(seat, (each) => each.filter(({ part }) => part !== option.part));
  if (option.type !== "control" && option.type !== "pin") return holds;
  const { target, part } = option;
  if (option.type === "pin")
    return on(target, (each) => each.map((hold) => (hold.part === part ? { ...hold, pinned: true } : hold)));
  const already = holdsOn({ holds }, target, part).some(({ by }) => by === actor);
  return already ? holds : on(target, (each) => [...each, { by: actor, part, pinned: false }]);
}

function withSystem(me: Character, change: Partial<Character["system"]>): Character {
  return { ...me, system: { ...me.system, ...change } };
}

/** Throwing weapons that are counted as ammunition: a throw spends one, and the rest stay in hand. */
export function isBundle({ system }: Weapon): boolean {
  return system.tags.includes("thrown") && system.ammo.max > 0;
}

/** What an allowed Option costs even when it is Countered or falls short: the round fired, the weapon thrown. */
export function pay(stance: Stance, option: Option): Stance {
  const weapon = option.type === "wound" && option.how ? weaponOf(stance.me, option.weapon) : null;
  if (option.type !== "wound" || !weapon) return stance;
  if (weapon.id === IMPROVISED) return { ...stance, me: withSystem(stance.me, { improvised: null }) };
  const { ammo } = weapon.system;
  const fired = { ammo: { ...ammo, value: Math.max(0, ammo.value - 1) } };
  const kept = option.how === "shoot" || isBundle(weapon);
  return { ...stance, me: withWeapon(stance.me, weapon.id, kept ? fired : { lost: true, readied: false }) };
}

function selfAfter(me: Character, option: Option): Character {
  if (option.type === "standUp") return withSystem(me, { conditions: { ...me.system.conditions, knockedDown: false } });
  if (option.type === "improvise") {
    return withSystem(me, { improvised: { name: option.name, severity: option.severity, reach: EMPTY_HAND.reach } });
  }
  const weapon = option.type === "pickUp" || option.type === "reload" ? weaponOf(me, option.weapon) : null;
  if (!weapon) return me;
  return option.type === "pickUp"
    ? takeInHand(me, weapon)
    : withWeapon(me, weapon.id, { ammo: reloaded(weapon.system.ammo) });
}

/** What an Option that succeeds changes at once for its own fighter. */
export function gain(stance: Stance, option: Option): Stance {
  const { fighter, me, holds, steps } = stance;
  const step = option.type === "move" ? [{ seat: fighter.seat, toward: option.toward, metres: option.metres }] : [];
  return {
    ...stance,
    me: selfAfter(me, option),
    holds: holdsAfter(holds, fighter, option),
    steps: [...steps, ...step],
  };
}
