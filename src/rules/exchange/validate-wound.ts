import { isLimb, type Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import type { Severity } from "../body/track";
import {
  EMPTY_HAND,
  IMPROVISED,
  isLoaded,
  getReach,
  getWieldedSeverity,
  canShoot,
  type Weapon,
} from "../character/weapons";
import type { Character } from "../character/character";
import type { Rank } from "../strikes/strikes";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { OptionOf } from "./option";
import { listFreeWeapons, listHoldsOnPart, isBundle, type ProjectedFighter } from "./projected-fighter";
import type { OptionRequirements } from "./valid-option";

/** How far a weapon with no range of its own can be thrown, for each point of Physique. Ours. */
const THROW_METRES = 3;

export function getRankToWound({ plan }: Character, part: Part): Rank {
  return getNearestPart(plan, part).strike;
}

export function canThrow(weapon: Weapon): boolean {
  const { hands, tags, blast, natural } = weapon.system;
  return !natural && blast.shape === "none" && (tags.includes("thrown") || weapon.id === IMPROVISED || hands === 1);
}

function getEmptyHandRequirements(
  projected: ProjectedFighter,
  foe: Character,
  { target, part }: OptionOf<"wound">,
  strike: Rank,
): OptionRequirements {
  const held = listHoldsOnPart(projected, target, part).length > 0;
  const dire = held && (isLimb(foe.plan, part) || strike === "critical");
  return {
    needs: held && isLimb(foe.plan, part) ? "minor" : getRankToWound(foe, part),
    reach: getReach(projected.me, null),
    wound: { part, severity: getWieldedSeverity(projected.me, "emptyHand", dire ? "dire" : EMPTY_HAND.severity) },
  };
}

/** The requirements of a Wound. A weapon that is lost, or whose arm is held, gives way to Empty Hand. */
export function validateWound(
  projected: ProjectedFighter,
  foe: Character,
  option: OptionOf<"wound">,
  strike: Rank,
): OptionRequirements | Rejection {
  const { me } = projected;
  const { part, how } = option;
  const weapon = listFreeWeapons(projected).find(({ id }) => id === option.weapon);
  if (!weapon) return how ? reject("exchange.notInHand") : getEmptyHandRequirements(projected, foe, option, strike);
  const { system } = weapon;
  const createRequirements = (severity: Severity, reach: number): OptionRequirements => ({
    needs: getRankToWound(foe, part),
    reach,
    item: weapon.name,
    wound: { part, severity: getWieldedSeverity(me, "weapon", severity) },
  });
  const range = Math.max(system.range.optimal, system.range.max);
  if (how === "shoot") {
    if (!canShoot(weapon)) return reject("exchange.cannotShoot");
    return isLoaded(weapon) ? createRequirements(system.severity, range) : reject("exchange.unloaded");
  }
  const swung = canShoot(weapon) || system.blast.shape !== "none" ? system.clubSeverity : system.severity;
  if (how !== "throw") return createRequirements(swung, getReach(me, weapon));
  if (!canThrow(weapon)) return reject("exchange.cannotThrow");
  if (isBundle(weapon) && !isLoaded(weapon)) return reject("exchange.unloaded");
  return createRequirements(
    swung,
    system.tags.includes("thrown") && range > 0 ? range : THROW_METRES * me.system.cores.physique,
  );
}
