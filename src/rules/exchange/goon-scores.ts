/** What an Option is worth to a goon, and what one aimed at their side would cost. About 1 is a Flesh Wound. */
import { compact } from "es-toolkit";
import {
  callsForMoraleCheck,
  getLevels,
  getTrack,
  isPartDisabled,
  isSlain,
  listNewlyCleaved,
  woundBody,
  type Wound,
} from "../body/body";
import { findPart, hasRole, isLimb } from "../body/parts";
import { sumWounds } from "../body/track";
import { cachePerObject } from "../cache";
import type { Character } from "../character/character";
import { getSoak } from "../character/soak";
import type { Skill, Temperament } from "../character/types";
import { listWieldingParts, isLoaded, getReach, listReadiedWeapons, canShoot, findWeapon } from "../character/weapons";
import { isAtLeast, type Rank } from "../strikes/strikes";
import { listLegalOffers, listOptions, type Offer } from "./moves";
import { getOtherFighter, getOptionTarget, type Option } from "./option";
import { listFreeWeapons, measureGapTo, listHoldsOnPart, type ProjectedFighter } from "./projected-fighter";
import { listStandingFighters } from "./state";
import type { ValidOption } from "./valid-option";
import { HOLD_REACH } from "../space/distance-source";
import { scoreArtOption } from "./goon-arts";

export interface GoonContext {
  projected: ProjectedFighter;
  temperament: Temperament;
  skill: Skill;
  lethal: boolean;
  /** The next seeded number from 0 to 1. */
  getWhim(): number;
  /** What the goon knows will land already: their own choices so far, and all that is declared in the open. */
  expected: readonly Offer<ValidOption>[];
}

const SHAKING = 4;
const KILLING = 12;
const HARMFUL_STUNT = 2.5;

export function isFoe({ context, fighter }: ProjectedFighter, seat: number): boolean {
  const other = context.exchange.fighters[seat];
  return !!other && other.side !== fighter.side;
}

interface WoundAssessment {
  worth: number;
  killsOrMaims: boolean;
  /** It calls for a Morale Check. */
  shakes: boolean;
}

/** Every goon weighs the same Wounds on the same foe, for each of their Strikes. */
const getAssessments = cachePerObject((_victim: Character) => new Map<string, WoundAssessment>());

function toWoundKey({ part, severity, ignoresSoak }: Wound): string {
  return `${part} ${severity}${ignoresSoak ? "!" : ","}`;
}

/** How much worse one more Wound leaves a fighter. */
export function assessWound(victim: Character, earlier: readonly Wound[], wound: Wound): WoundAssessment {
  const known = getAssessments(victim);
  const key = earlier.reduce((text, each) => text + toWoundKey(each), toWoundKey(wound));
  const assessment = known.get(key) ?? weighWound(victim, earlier, wound);
  known.set(key, assessment);
  return assessment;
}

function weighWound(victim: Character, earlier: readonly Wound[], wound: Wound): WoundAssessment {
  const soak = getSoak(victim);
  const before = earlier.length > 0 ? woundBody(victim, soak, earlier) : victim;
  const after = woundBody(victim, soak, [...earlier, wound]);
  const track = getTrack(after, wound.part);
  const gained = sumWounds(track) - sumWounds(getTrack(before, wound.part));
  // Wounds count for more the nearer they bring one Part to being Disabled.
  const focus =
    gained > 0 && !isPartDisabled(before, wound.part) ? sumWounds(track) / getLevels(victim.plan, wound.part) : 0;
  const kills = isSlain(after) && !isSlain(before);
  const shakes = callsForMoraleCheck(before, after);
  const worth = Math.max(gained, 0.4) + focus + (shakes ? SHAKING : 0) + (kills ? KILLING : 0);
  return { worth, shakes, killsOrMaims: kills || listNewlyCleaved(before, after).length > 0 };
}

/** Allies choose at the same time, so one who would subdue leaves room on the Head for their Criticals. */
function listAlliedHeadWounds({ context, fighter }: ProjectedFighter, foe: Character, wound: Wound): Wound[] {
  if (!hasRole(foe.plan, wound.part, "head")) return [];
  const earlier = listStandingFighters(context.exchange).filter(
    ({ side, seat }) => side === fighter.side && seat < fighter.seat,
  );
  return earlier.flatMap(({ strikes }) => Array.from({ length: strikes.critical }, () => wound));
}

function listWoundsOn(target: number | undefined, offers: readonly Offer<ValidOption>[]): Wound[] {
  return compact(offers.map(({ option, verdict }) => getOptionTarget(option) === target && verdict.wound));
}

function scoreWound(
  { projected, lethal, expected }: GoonContext,
  foe: Character,
  { option, verdict }: Offer<ValidOption>,
): number {
  const { wound } = verdict;
  if (!wound) return 0;
  const earlier = listWoundsOn(getOptionTarget(option), expected);
  const { worth, killsOrMaims } = assessWound(foe, earlier, wound);
  if (!lethal) {
    const allied = listAlliedHeadWounds(projected, foe, wound);
    if (killsOrMaims || (allied.length > 0 && assessWound(foe, [...earlier, ...allied], wound).killsOrMaims)) return 0;
  }
  // There is not always something loose to kick, and a thrown weapon is gone.
  if (option.type === "kick") return 0;
  return option.type === "wound" && option.how === "throw" ? worth / 8 : worth;
}

function scoreHold(
  { projected, temperament }: GoonContext,
  foe: Character,
  option: Option & { type: "control" | "pin" },
): number {
  const { target, part } = option;
  const holds = listHoldsOnPart(projected, target, part);
  if (temperament !== "grappler" || isPartDisabled(foe, part)) return 0;
  if (option.type === "pin") return holds.some(({ pinned }) => pinned) ? 0 : 1;
  const holding = projected.holds[target]?.some(
    ({ by, part }) => by === projected.me.uuid && !isPartDisabled(foe, part),
  );
  if (holds.length > 0 || !isLimb(foe.plan, part)) return 0;
  const weaponArm = listReadiedWeapons(foe).some((weapon) => listWieldingParts(foe, weapon).includes(part));
  return (holding ? 0.5 : 4.5) + (weaponArm ? 1 : 0) + sumWounds(getTrack(foe, part)) / 10;
}

/** Closing is worth what it brings within reach. */
function scoreMove({ projected, temperament }: GoonContext, { toward, metres }: Option & { type: "move" }): number {
  const { me, context } = projected;
  const reaches = listFreeWeapons(projected).map((weapon) =>
    canShoot(weapon) && isLoaded(weapon) ? weapon.system.range.optimal : getReach(me, weapon),
  );
  const reach = temperament === "grappler" ? HOLD_REACH : Math.max(getReach(me, null), ...reaches);
  const gaps = listStandingFighters(context.exchange)
    .filter(({ seat }) => isFoe(projected, seat))
    .map(({ seat }) => measureGapTo(projected, seat) ?? 0);
  const gap = measureGapTo(projected, toward) ?? 0;
  if (metres <= 0 || gap <= reach || gap > Math.min(...gaps)) return 0;
  return 1 + Math.min(metres, gap - reach) / 2 - metres / 100;
}

function scoreUntargetedOption({ projected, temperament }: GoonContext, option: Option): number {
  const { me } = projected;
  const inHand = listReadiedWeapons(me);
  switch (option.type) {
    case "break":
      return inHand.some((weapon) => listWieldingParts(me, weapon).includes(option.part)) ? 5 : 2.5;
    case "pickUp":
      return inHand.length > 0 || findWeapon(me, option.weapon)?.system.blast.shape !== "none" ? 0 : 5;
    case "reload":
      return inHand.some((weapon) => isLoaded(weapon)) ? 0 : 2;
    case "standUp":
      return temperament === "reckless" ? 2 : 4;
    default:
      return 0;
  }
}

/** 0 for an Option that the goon would never take. */
function scoreOption(goonContext: GoonContext, offer: Offer<ValidOption>): number {
  const { projected, temperament, lethal, expected } = goonContext;
  const { option, verdict } = offer;
  const target = getOtherFighter(option);
  if (option.type === "art" && target === undefined) return scoreArtOption(projected, option, expected);
  if (target === undefined) return scoreUntargetedOption(goonContext, option);
  const foe = projected.context.characters[target];
  if (!foe || verdict.tooFar || !isFoe(projected, target)) return 0;
  const beaten = foe.system.conditions.givenUp || projected.context.exchange.fighters[target]?.out;
  if (beaten && !lethal) return 0;
  if (verdict.wound) return scoreWound(goonContext, foe, offer);
  if (option.type === "art") return scoreArtOption(projected, option, expected);
  if (option.type === "move") return scoreMove(goonContext, option);
  if (option.type === "control" || option.type === "pin") return scoreHold(goonContext, foe, option);
  if (expected.some((each) => each.option.type === option.type && getOptionTarget(each.option) === target)) return 0;
  if (option.type === "disarm") return temperament === "careful" ? 3.2 : 1.5;
  if (option.type === "knockDown") return foe.system.conditions.knockedDown ? 0 : 1.2;
  return 0;
}

/** Rules out, before it is validated, an Option that is sure to be refused, worthless or outdone by another. */
function mightWant({ projected, temperament }: GoonContext, option: Option, strike: Rank): boolean {
  const other = getOtherFighter(option);
  if (other === undefined) return option.type !== "named";
  if (!isFoe(projected, other)) return false;
  const hasDistances = projected.context.exchange.ground.by !== "none";
  if (option.type === "move") return option.metres > 0 && hasDistances;
  if (option.type === "wound") {
    const needs = findPart(projected.context.characters[other]?.plan ?? [], option.part)?.strike ?? "minor";
    const mayReach = isAtLeast(strike, needs) || listHoldsOnPart(projected, other, option.part).length > 0;
    return mayReach && (hasDistances || option.how !== "throw");
  }
  if (option.type === "control" || option.type === "pin") return temperament === "grappler";
  return ["art", "disarm", "knockDown"].includes(option.type);
}

/** The Options that a goon would consider, each with its worth. A goon who has given up only defends. */
export function listWantedOffers(goonContext: GoonContext, strike: Rank): (Offer<ValidOption> & { score: number })[] {
  const { projected } = goonContext;
  if (projected.me.system.conditions.givenUp) return [];
  const foes = projected.context.exchange.fighters.filter(({ seat }) => isFoe(projected, seat));
  const options = listOptions(projected, strike, foes).filter((option) => mightWant(goonContext, option, strike));
  return listLegalOffers(projected, strike, options)
    .map((offer) => ({ option: offer.option, verdict: offer.verdict, score: scoreOption(goonContext, offer) }))
    .filter(({ score }) => score > 0);
}

const NUISANCE: Partial<Record<Option["type"], number>> = {
  art: 5,
  disarm: 4,
  control: 3,
  knockDown: 2.5,
  pin: 1.5,
  throw: 1.5,
  offBalance: 1,
};

/** What a foe's Option would cost this goon. A threat to an ally counts for half. */
export function scoreThreat(
  { projected, temperament, expected }: GoonContext,
  by: number,
  offer: Offer<ValidOption>,
): number {
  const { option, verdict } = offer;
  const { context, fighter, me } = projected;
  if (option.type === "break") {
    const mine = listHoldsOnPart(context, by, option.part).some((hold) => hold.by === me.uuid);
    return mine && temperament === "grappler" ? 5 : 0;
  }
  const target = getOptionTarget(option);
  const victim = target === undefined || isFoe(projected, target) ? null : context.characters[target];
  if (!victim) return 0;
  const others = listWoundsOn(
    target,
    expected.filter((each) => each.option !== option),
  );
  const nuisance = option.type === "other" && option.result ? HARMFUL_STUNT : (NUISANCE[option.type] ?? 0);
  const cost = verdict.wound ? assessWound(victim, others, verdict.wound).worth : nuisance;
  return target === fighter.seat ? cost : cost / 2;
}
