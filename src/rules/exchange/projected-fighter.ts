import type { Part } from "../body/parts";
import type { Character } from "../character/character";
import type { Hold } from "../character/types";
import {
  EMPTY_HAND,
  IMPROVISED,
  listWieldingParts,
  listReadiedWeapons,
  takeInHand,
  findWeapon,
  updateWeapon,
  type Weapon,
} from "../character/weapons";
import type { Delivery, Obstruction } from "../space/obstruction";
import { findSeatObstruction, measureGap } from "../space/positions";
import type { Step } from "../space/distance-source";
import type { Option } from "./option";
import type { Fighter } from "./state";
import { getPositions, type Holds, type ExchangeContext } from "./context";
import { reloadWeapon } from "../character/ammunition";

/**
 * The Rank as one fighter has it so far. A Rank is simultaneous, so this is the table as the Rank found it,
 * changed by that fighter's own Options alone.
 */
export interface ProjectedFighter {
  context: ExchangeContext;
  fighter: Fighter;
  me: Character;
  holds: Holds;
  steps: readonly Step[];
  /** The ids of the arts that their Options have bought, which are paid for when the Rank lands. */
  arts?: readonly string[];
}

/** Null for a fighter who is out. */
export function createProjection(context: ExchangeContext, seat: number): ProjectedFighter | null {
  const fighter = context.exchange.fighters[seat];
  const me = context.characters[seat];
  return fighter && me && !fighter.out ? { context, fighter, me, holds: context.holds, steps: [] } : null;
}

export function listHoldsOnPart({ holds }: Pick<ProjectedFighter, "holds">, seat: number, part: Part): Hold[] {
  return (holds[seat] ?? []).filter((hold) => hold.part === part);
}

/** The weapons in hand whose arms nobody holds. */
export function listFreeWeapons(projected: ProjectedFighter): readonly Weapon[] {
  const inHand = listReadiedWeapons(projected.me);
  if (!projected.holds[projected.fighter.seat]?.length) return inHand;
  const isFree = (arm: Part): boolean => listHoldsOnPart(projected, projected.fighter.seat, arm).length === 0;
  return inHand.filter((weapon) => listWieldingParts(projected.me, weapon).every(isFree));
}

export function measureGapTo(projected: ProjectedFighter, seat: number): number | null {
  if (projected.context.exchange.ground.by === "none") return null;
  return measureGap(getPositions(projected.context, projected.holds), projected.fighter.seat, seat, projected.steps);
}

export function findObstructionTo(projected: ProjectedFighter, seat: number, delivery: Delivery): Obstruction | null {
  const { context, holds, fighter, steps } = projected;
  return findSeatObstruction(getPositions(context, holds), [fighter.seat, seat], delivery, steps);
}

/** The holds after one fighter's Option lands. */
export function projectHolds(holds: Holds, { seat, actor }: Fighter, option: Option): Holds {
  const on = (held: number, change: (holds: readonly Hold[]) => Hold[]): Holds =>
    holds.map((each, index) => (index === held ? change(each) : each));
  if (option.type === "break") return on(seat, (each) => each.filter(({ part }) => part !== option.part));
  if (option.type !== "control" && option.type !== "pin") return holds;
  const { target, part } = option;
  if (option.type === "pin")
    return on(target, (each) => each.map((hold) => (hold.part === part ? { ...hold, pinned: true } : hold)));
  const already = listHoldsOnPart({ holds }, target, part).some(({ by }) => by === actor);
  return already ? holds : on(target, (each) => [...each, { by: actor, part, pinned: false }]);
}

function updateSystem(me: Character, change: Partial<Character["system"]>): Character {
  return { ...me, system: { ...me.system, ...change } };
}

/** Throwing weapons that are counted as ammunition: a throw spends one, and the rest stay in hand. */
export function isBundle({ system }: Weapon): boolean {
  return system.tags.includes("thrown") && system.ammo.max > 0;
}

/** What an allowed Option costs even when it is Countered or falls short: the round fired, the weapon thrown. */
export function applyOptionCost(projected: ProjectedFighter, option: Option): ProjectedFighter {
  if (option.type === "art") return { ...projected, arts: [...(projected.arts ?? []), option.art] };
  const weapon = option.type === "wound" && option.how ? findWeapon(projected.me, option.weapon) : null;
  if (option.type !== "wound" || !weapon) return projected;
  if (weapon.id === IMPROVISED) return { ...projected, me: updateSystem(projected.me, { improvised: null }) };
  const { ammo } = weapon.system;
  const fired = { ammo: { ...ammo, value: Math.max(0, ammo.value - 1) } };
  const kept = option.how === "shoot" || isBundle(weapon);
  const foe = projected.context.exchange.fighters[option.target];
  const thrown = { lost: true, readied: false, thrownAt: foe?.token ?? foe?.actor ?? "" };
  return { ...projected, me: updateWeapon(projected.me, weapon.id, kept ? fired : thrown) };
}

function applyOptionToSelf(me: Character, option: Option): Character {
  if (option.type === "standUp")
    return updateSystem(me, { conditions: { ...me.system.conditions, knockedDown: false } });
  if (option.type === "improvise") {
    return updateSystem(me, { improvised: { name: option.name, severity: option.severity, reach: EMPTY_HAND.reach } });
  }
  const weapon = option.type === "pickUp" || option.type === "reload" ? findWeapon(me, option.weapon) : null;
  if (!weapon) return me;
  return option.type === "pickUp" ? takeInHand(me, weapon) : reloadWeapon(me, weapon);
}

/** What an Option that succeeds changes at once for its own fighter. */
export function applyOptionGain(projected: ProjectedFighter, option: Option): ProjectedFighter {
  const { fighter, me, holds, steps } = projected;
  const step = option.type === "move" ? [{ seat: fighter.seat, toward: option.toward, metres: option.metres }] : [];
  return {
    ...projected,
    me: applyOptionToSelf(me, option),
    holds: projectHolds(holds, fighter, option),
    steps: [...steps, ...step],
  };
}
