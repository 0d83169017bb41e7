/** When each action of a round culminates. */
import type { Weapon } from "./fighter";
import { isMelee } from "./fighter";
import type { Fight, Plan } from "./state";

export const SEGMENTS_IN_ROUND = 10;
/** Added to the tick of whoever strikes second when a charge arrives. */
const STRIKES_SECOND = 0.5;

export interface Contender {
  actor: string;
  plan: Plan;
  /** The declared weapon, if it can still be used. */
  weapon: Weapon | undefined;
  /** The tick at which their charge arrives. */
  arrival: number | null;
}

export function getCurrentTick({ round, segment }: Fight): number {
  return (round - 1) * SEGMENTS_IN_ROUND + segment;
}

/** The tick that the initiative die gives; null until it is rolled. */
export function getRolledTick({ start, face, luck, speed }: Plan): number | null {
  return face === null ? null : start + face - luck + speed;
}

export function getChargeArrival({ charge }: Plan, feetPerSegment: number): number | null {
  return charge && charge.since + Math.max(1, Math.ceil(charge.feet / (feetPerSegment || 1)));
}

/** Null for whoever is doing anything but a melee attack. */
export function getMeleeLength({ weapon }: Contender): number | null {
  return weapon && isMelee(weapon) ? weapon.system.length : null;
}

function outreaches(foe: Contender, contender: Contender): boolean {
  return (getMeleeLength(foe) ?? -1) > (getMeleeLength(contender) ?? 0);
}

function listChargers(target: Contender, contenders: Contender[]): Contender[] {
  return contenders.filter(({ plan, arrival }) => plan.target === target.actor && arrival !== null);
}

/** When the first charge at someone arrives; null if nobody charges them. */
function findFirstArrival(target: Contender, contenders: Contender[]): number | null {
  const arrivals = listChargers(target, contenders).flatMap(({ arrival }) => arrival ?? []);
  return arrivals.length > 0 ? Math.min(...arrivals) : null;
}

/** Where a charge meets a weapon, a missile or a spell, no die counts. Null for anyone else. */
export function findChargeTick(contender: Contender, contenders: Contender[]): number | null {
  const { plan, arrival } = contender;
  if (arrival !== null) {
    const target = contenders.find(({ actor }) => actor === plan.target);
    const isMet = target && (target.arrival ?? findFirstArrival(target, contenders)) === arrival;
    return isMet && outreaches(target, contender) ? arrival + STRIKES_SECOND : arrival;
  }
  const meeting = findFirstArrival(contender, contenders);
  if (meeting === null || plan.item === null) return null;
  if (getMeleeLength(contender) === null) {
    const release = plan.start + Math.max(1, plan.speed);
    return release < meeting ? release : release + STRIKES_SECOND;
  }
  const chargers = listChargers(contender, contenders);
  const isOutreached = chargers.some((foe) => foe.arrival === meeting && outreaches(foe, contender));
  return isOutreached ? meeting + STRIKES_SECOND : meeting;
}

/** Null for someone who must still roll. */
export function findDueTick(contender: Contender, contenders: Contender[]): number | null {
  const { plan } = contender;
  const due = findChargeTick(contender, contenders) ?? getRolledTick(plan);
  return due === null ? null : Math.max(due, plan.notBefore ?? due);
}
