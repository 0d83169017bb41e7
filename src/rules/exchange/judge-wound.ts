import { isLimb, type Part } from "../body/parts";
import type { Severity } from "../body/track";
import { EMPTY_HAND, IMPROVISED, isLoaded, reachWith, severityWith, shoots, type Weapon } from "../character/weapons";
import type { Rank } from "../checks/strikes";
import { refuse, type Refusal } from "../procedure/procedure";
import type { OptionOf } from "./option";
import { freeWeapons, holdsOn, isBundle, type Stance } from "./stance";
import type { Terms } from "./verdict";

/** How far a weapon with no range of its own can be thrown, for each point of Physique. Ours. */
const THROW_METRES = 3;

export function rankToWound(part: Part): Rank {
  if (isLimb(part)) return "major";
  return part === "head" ? "critical" : "minor";
}

export function canThrow(weapon: Weapon): boolean {
  const { hands, tags, blast } = weapon.system;
  return blast.shape === "none" && (tags.includes("thrown") || weapon.id === IMPROVISED || hands === 1);
}

function bareHanded(stance: Stance, { target, part }: OptionOf<"wound">, strike: Rank): Terms {
  const held = holdsOn(stance, target, part).length > 0;
  const dire = held && (isLimb(part) || strike === "critical");
  return {
    needs: held && isLimb(part) ? "minor" : rankToWound(part),
    reach: reachWith(stance.me, null),
    wound: { part, severity: severityWith(stance.me, "emptyHand", dire ? "dire" : EMPTY_HAND.severity) },
  };
}

/** The terms of a Wound. A weapon that is lost, or whose arm is held, gives way to Empty Hand. */
export function woundTerms(stance: Stance, option: OptionOf<"wound">, strike: Rank): Terms | Refusal {
  const { me } = stance;
  const { part, how } = option;
  const weapon = freeWeapons(stance).find(({ id }) => id === option.weapon);
  if (!weapon) return how ? refuse("exchange.notInHand") : bareHanded(stance, option, strike);
  const { system } = weapon;
  const terms = (severity: Severity, reach: number): Terms => ({
    needs: rankToWound(part),
    reach,
    item: weapon.name,
    wound: { part, severity: severityWith(me, "weapon", severity) },
  });
  const range = Math.max(system.range.optimal, system.range.max);
  if (how === "shoot") {
    if (!shoots(weapon)) return refuse("exchange.cannotShoot");
    return isLoaded(weapon) ? terms(system.severity, range) : refuse("exchange.unloaded");
  }
  const swung = shoots(weapon) || system.blast.shape !== "none" ? system.clubSeverity : system.severity;
  if (how !== "throw") return terms(swung, reachWith(me, weapon));
  if (!canThrow(weapon)) return refuse("exchange.cannotThrow");
  if (isBundle(weapon) && !isLoaded(weapon)) return refuse("exchange.unloaded");
  return terms(swung, system.tags.includes("thrown") && range > 0 ? range : THROW_METRES * me.system.cores.physique);
}
