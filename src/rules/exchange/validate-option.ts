import { canGrapple, getMobility, isPartCleaved, listUsableArms } from "../body/body";
import { findPart, hasRole, isLimb, listParts, type Part } from "../body/parts";
import { getCore } from "../body/plans";
import { listCoveredParts, isDead, type Character } from "../character/character";
import type { Durability } from "../character/types";
import {
  getReach,
  listReadiedWeapons,
  takeInHand,
  findWeapon,
  findUnusableReason,
  type Weapon,
} from "../character/weapons";
import { RANKS, isAtLeast, type Rank } from "../strikes/strikes";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import type { ItemSnapshot } from "../../engine/workflow/snapshot";
import { HOLD_REACH } from "../space/distance-source";
import { validateWound } from "./validate-wound";
import { NAMED_OPTIONS, getOptionTarget, type Option, type OptionOf } from "./option";
import {
  findObstructionTo,
  listFreeWeapons,
  measureGapTo,
  listHoldsOnPart,
  type ProjectedFighter,
} from "./projected-fighter";
import { isPresent } from "./state";
import type { OptionRequirements, ValidOption } from "./valid-option";
import { validateArtOption } from "./art-option";
import { countRoundsToLoad } from "../character/ammunition";
import { validateTakeUp, validateThrownReach } from "./take-up";

export const MOVE_METRES: Record<Rank, number> = { minor: 1, major: 2, critical: 3 };
export const SHOVE_METRES = 1;
export const KNOCKBACK_METRES = 2;
const KICK_METRES = 3;
/** Distances that come from pixels are not exact. */
const SLACK = 1e-6;

export function getLongestMove(me: Character, strike: Rank): number {
  if (getMobility(me) === 0) return MOVE_METRES.minor;
  return Math.min(MOVE_METRES[strike], me.system.conditions.knockedDown ? MOVE_METRES.major : Infinity);
}

export function getLongestThrow({ system }: Character): number {
  return system.cores.physique * 2;
}

export function listBreakableItems(character: Character): ItemSnapshot<{ durability: Durability }>[] {
  return [...character.weapons, ...character.gear].filter(
    ({ system }) => system.durability.max > 0 && system.durability.value > 0,
  );
}

function validateMove(
  projected: ProjectedFighter,
  { toward, metres }: OptionOf<"move">,
  strike: Rank,
): OptionRequirements | Rejection {
  const { fighter, context, me } = projected;
  if (toward === fighter.seat || !context.exchange.fighters[toward]) return reject("exchange.noTarget");
  if (
    listParts(me.plan, "core").some((core) => listHoldsOnPart(projected, fighter.seat, core).length > 0) &&
    !fighter.allowed
  )
    return reject("exchange.torsoHeld");
  const most = getLongestMove(me, strike);
  if (Math.abs(metres) > most) return reject("exchange.tooLong", { metres: most });
  return { needs: RANKS.find((rank) => Math.abs(metres) <= MOVE_METRES[rank]) ?? strike };
}

function validateControl(
  { me, fighter }: ProjectedFighter,
  foe: Character,
  part: Part,
): OptionRequirements | Rejection {
  if (!canGrapple(me)) return reject("exchange.noArms");
  const polearm = listReadiedWeapons(me).some(({ system }) => system.tags.includes("polearm"));
  if (polearm && !fighter.allowed) return reject("exchange.polearm");
  return { needs: isLimb(foe.plan, part) ? "major" : "critical", reach: HOLD_REACH };
}

function validateBreak(projected: ProjectedFighter, part: Part): OptionRequirements | Rejection {
  const holds = listHoldsOnPart(projected, projected.fighter.seat, part);
  if (holds.length === 0) return reject("exchange.notHeld");
  const { plan } = projected.me;
  if (!isLimb(plan, part)) return { needs: hasRole(plan, part, "head") ? "critical" : "major" };
  return { needs: holds.some(({ pinned }) => pinned) ? "major" : "minor" };
}

function validateWeaponOption(
  projected: ProjectedFighter,
  type: "pickUp" | "reload",
  weapon: Weapon | null,
): OptionRequirements | Rejection {
  if (!weapon) return reject("exchange.noItem");
  const { me } = projected;
  const requirements: OptionRequirements = { needs: "minor", item: weapon.name };
  if (type === "reload") {
    if (!listFreeWeapons(projected).some(({ id }) => id === weapon.id)) return reject("exchange.notInHand");
    return countRoundsToLoad(me, weapon) > 0 ? requirements : reject("exchange.nothingToLoad");
  }
  if (listReadiedWeapons(me).some(({ id }) => id === weapon.id)) return reject("exchange.inHand");
  const taken = takeInHand(me, weapon);
  const why = findUnusableReason(taken, findWeapon(taken, weapon.id) ?? weapon);
  return why ? reject(why) : (validateThrownReach(projected, weapon) ?? requirements);
}

function getLongestReach(projected: ProjectedFighter): number {
  return Math.max(...[null, ...listFreeWeapons(projected)].map((weapon) => getReach(projected.me, weapon)));
}

/** A blow at a thing, made with whatever in hand reaches furthest. */
function getItemRequirements(projected: ProjectedFighter, needs: Rank, thing: { name: string }): OptionRequirements {
  return { needs, reach: getLongestReach(projected), item: thing.name };
}

/** Any Strike buys a stunt, since the GM judges it. One that does harm reaches as far as whatever is in hand. */
function validateStunt(
  projected: ProjectedFighter,
  { target, result }: OptionOf<"other">,
  foe: Character,
): OptionRequirements | Rejection {
  if (!result) return { needs: "minor" };
  if (target === undefined) return reject("exchange.noTarget");
  const isArmed = listReadiedWeapons(foe).some(({ system }) => !system.natural);
  if (result.type === "disarm" && !isArmed) return reject("stunt.unarmed");
  if (result.type === "damage" && listBreakableItems(foe).length === 0) return reject("stunt.nothingToDamage");
  const wound = result.type === "wound" ? { part: result.part, severity: result.severity } : undefined;
  return { needs: "minor", reach: getLongestReach(projected), wound };
}

/** `foe` is the target, or the fighter themselves for an Option that has none. */
function getRequirements(
  projected: ProjectedFighter,
  option: Option,
  strike: Rank,
  foe: Character,
): OptionRequirements | Rejection {
  const { me, fighter } = projected;
  const bodily = (needs: Rank): OptionRequirements => ({ needs, reach: HOLD_REACH });
  switch (option.type) {
    case "wound":
      return validateWound(projected, foe, option, strike);
    case "kick":
      return { needs: "minor", reach: KICK_METRES, wound: { part: getCore(foe.plan), severity: "flesh" } };
    case "move":
      return validateMove(projected, option, strike);
    case "control":
      return validateControl(projected, foe, option.part);
    case "pin":
      if (!isLimb(foe.plan, option.part)) return reject("exchange.notLimb");
      return listHoldsOnPart(projected, option.target, option.part).length > 0
        ? bodily("major")
        : reject("exchange.notHeld");
    case "break":
      return validateBreak(projected, option.part);
    case "disarm": {
      const weapon = listReadiedWeapons(foe).find(({ id }) => id === option.item);
      if (weapon?.system.natural) return reject("naturalWeapon");
      return weapon ? getItemRequirements(projected, "major", weapon) : reject("exchange.unarmed");
    }
    case "damage": {
      const thing = listBreakableItems(foe).find(({ id }) => id === option.item);
      return thing ? getItemRequirements(projected, "minor", thing) : reject("exchange.noItem");
    }
    case "shove":
      return foe.system.conditions.braced && !fighter.allowed ? reject("exchange.braced") : bodily("minor");
    case "knockDown":
    case "offBalance":
      return bodily("major");
    case "knockback":
    case "throw": {
      const [needs, metres]: [Rank, number] =
        option.type === "throw" ? ["critical", getLongestThrow(me)] : ["major", KNOCKBACK_METRES];
      return option.metres > metres ? reject("exchange.tooLong", { metres }) : bodily(needs);
    }
    case "pickUp":
    case "reload":
      return validateWeaponOption(projected, option.type, findWeapon(me, option.weapon));
    case "takeUp":
      return validateTakeUp(projected, option);
    case "improvise":
      return listUsableArms(me).length > 0 ? { needs: "minor", item: option.name } : reject("exchange.noArms");
    case "standUp":
      return me.system.conditions.knockedDown ? { needs: "minor" } : reject("exchange.standing");
    case "art":
      return validateArtOption(projected, option, strike);
    case "named":
      return { needs: NAMED_OPTIONS[option.name] };
    case "other":
      return validateStunt(projected, option, foe);
  }
}

function validateTarget({ context, fighter, me }: ProjectedFighter, target: number | undefined): Character | Rejection {
  if (target === undefined) return me;
  if (target === fighter.seat) return reject("exchange.self");
  const seated = context.exchange.fighters[target];
  const foe = context.characters[target];
  if (!seated || !foe || !isPresent(seated)) return reject("exchange.noTarget");
  return isDead(foe) ? reject("exchange.targetDead") : foe;
}

/** Whether a Strike of this rank buys this Option for the fighter as they stand, and what it would do. */
export function validateOption(projected: ProjectedFighter, option: Option, strike: Rank): ValidOption | Rejection {
  const target = getOptionTarget(option);
  // What the dead have dropped can still be taken up.
  const isFromAnother = option.type === "takeUp" && target !== projected.fighter.seat;
  const foe = validateTarget(projected, isFromAnother ? undefined : target);
  if (isRejection(foe)) return foe;
  const requirements = getRequirements(projected, option, strike, foe);
  if (isRejection(requirements)) return requirements;
  const part = requirements.wound?.part ?? (option.type === "control" ? option.part : undefined);
  if (part && !findPart(foe.plan, part)) return reject("noSuchPart");
  if (part && isPartCleaved(foe, part)) return reject("exchange.cleaved");
  if (part && listCoveredParts(foe).includes(part) && !projected.fighter.allowed) return reject("exchange.covered");
  if (!isAtLeast(strike, requirements.needs)) return reject(`exchange.needs.${requirements.needs}`);
  const { reach } = requirements;
  if (target === undefined || reach === undefined) return requirements;
  const gap = measureGapTo(projected, target);
  if (gap === null) return requirements;
  if (gap > reach + SLACK) return { ...requirements, tooFar: { gap, reach } };
  const isMissile = option.type === "kick" || (option.type === "wound" && !!option.how);
  const blockedBy = findObstructionTo(projected, target, { reach, isMissile });
  return blockedBy ? { ...requirements, tooFar: { gap, reach, blockedBy } } : requirements;
}
