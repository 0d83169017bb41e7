import { disabledLegs, hasUsableArm } from "../body/body";
import { LEGS, isLimb, type Part } from "../body/parts";
import { isCleaved } from "../body/track";
import { coveredParts, isDead, type Character } from "../character/character";
import type { Durability } from "../character/stored";
import {
  reachWith,
  readiedWeapons,
  reloaded,
  takeInHand,
  weaponOf,
  whyUnusable,
  type Weapon,
} from "../character/weapons";
import { RANKS, atLeast, type Rank } from "../checks/strikes";
import { isRefusal, refuse, type Refusal } from "../procedure/procedure";
import type { ItemView } from "../procedure/world";
import { HOLD_REACH } from "../space/ground";
import { woundTerms } from "./judge-wound";
import { NAMED_OPTIONS, targetOf, type Option, type OptionOf } from "./option";
import { freeWeapons, gapTo, holdsOn, type Stance } from "./stance";
import { isPresent } from "./state";
import type { Terms, Verdict } from "./verdict";

export const MOVE_METRES: Record<Rank, number> = { minor: 1, major: 2, critical: 3 };
export const SHOVE_METRES = 1;
export const KNOCKBACK_METRES = 2;
const KICK_METRES = 3;
/** Distances that come from pixels are not exact. */
const SLACK = 1e-6;

export function longestMove({ body, system }: Character, strike: Rank): number {
  if (disabledLegs(body) === LEGS.length) return MOVE_METRES.minor;
  return Math.min(MOVE_METRES[strike], system.conditions.knockedDown ? MOVE_METRES.major : Infinity);
}

export function longestThrow({ system }: Character): number {
  return system.cores.physique * 2;
}

export function breakables(character: Character): ItemView<{ durability: Durability }>[] {
  return [...character.weapons, ...character.gear].filter(
    ({ system }) => system.durability.max > 0 && system.durability.value > 0,
  );
}

function moveTerms(stance: Stance, { toward, metres }: OptionOf<"move">, strike: Rank): Terms | Refusal {
  const { fighter, table, me } = stance;
  if (toward === fighter.seat || !table.exchange.fighters[toward]) return refuse("exchange.noTarget");
  if (holdsOn(stance, fighter.seat, "torso").length > 0 && !fighter.allowed) return refuse("exchange.torsoHeld");
  const most = longestMove(me, strike);
  if (Math.abs(metres) > most) return refuse("exchange.tooLong", { metres: most });
  return { needs: RANKS.find((rank) => Math.abs(metres) <= MOVE_METRES[rank]) ?? strike };
}

function controlTerms({ me, fighter }: Stance, part: Part): Terms | Refusal {
  if (!hasUsableArm(me.body)) return refuse("exchange.noArms");
  const polearm = readiedWeapons(me).some(({ system }) => system.tags.includes("polearm"));
  if (polearm && !fighter.allowed) return refuse("exchange.polearm");
  return { needs: isLimb(part) ? "major" : "critical", reach: HOLD_REACH };
}

function breakTerms(stance: Stance, part: Part): Terms | Refusal {
  const holds = holdsOn(stance, stance.fighter.seat, part);
  if (holds.length === 0) return refuse("exchange.notHeld");
  if (!isLimb(part)) return { needs: part === "head" ? "critical" : "major" };
  return { needs: holds.some(({ pinned }) => pinned) ? "major" : "minor" };
}

function weaponTerms(stance: Stance, type: "pickUp" | "reload", weapon: Weapon | null): Terms | Refusal {
  if (!weapon) return refuse("exchange.noItem");
  const { me } = stance;
  const terms: Terms = { needs: "minor", item: weapon.name };
  if (type === "reload") {
    if (!freeWeapons(stance).some(({ id }) => id === weapon.id)) return refuse("exchange.notInHand");
    return reloaded(weapon.system.ammo).value > weapon.system.ammo.value ? terms : refuse("exchange.nothingToLoad");
  }
  if (readiedWeapons(me).some(({ id }) => id === weapon.id)) return refuse("exchange.inHand");
  const taken = takeInHand(me, weapon);
  const why = whyUnusable(taken, weaponOf(taken, weapon.id) ?? weapon);
  return why ? refuse(why) : terms;
}

/** A blow at a thing, made with whatever in hand reaches furthest. */
function thingTerms(stance: Stance, needs: Rank, thing: { name: string }): Terms {
  const reach = Math.max(...[null, ...freeWeapons(stance)].map((weapon) => reachWith(stance.me, weapon)));
  return { needs, reach, item: thing.name };
}

/** `foe` is the target, or the fighter themselves for an Option that has none. */
function termsOf(stance: Stance, option: Option, strike: Rank, foe: Character): Terms | Refusal {
  const { me, fighter } = stance;
  const bodily = (needs: Rank): Terms => ({ needs, reach: HOLD_REACH });
  switch (option.type) {
    case "wound":
      return woundTerms(stance, option, strike);
    case "kick":
      return { needs: "minor", reach: KICK_METRES, wound: { part: "torso", severity: "flesh" } };
    case "move":
      return moveTerms(stance, option, strike);
    case "control":
      return controlTerms(stance, option.part);
    case "pin":
      if (!isLimb(option.part)) return refuse("exchange.notLimb");
      return holdsOn(stance, option.target, option.part).length > 0 ? bodily("major") : refuse("exchange.notHeld");
    case "break":
      return breakTerms(stance, option.part);
    case "disarm": {
      const weapon = readiedWeapons(foe).find(({ id }) => id === option.item);
      return weapon ? thingTerms(stance, "major", weapon) : refuse("exchange.unarmed");
    }
    case "damage": {
      const thing = breakables(foe).find(({ id }) => id === option.item);
      return thing ? thingTerms(stance, "minor", thing) : refuse("exchange.noItem");
    }
    case "shove":
      return foe.system.conditions.braced && !fighter.allowed ? refuse("exchange.braced") : bodily("minor");
    case "knockDown":
    case "offBalance":
      return bodily("major");
    case "knockback":
    case "throw": {
      const [needs, metres]: [Rank, number] =
        option.type === "throw" ? ["critical", longestThrow(me)] : ["major", KNOCKBACK_METRES];
      return option.metres > metres ? refuse("exchange.tooLong", { metres }) : bodily(needs);
    }
    case "pickUp":
    case "reload":
      return weaponTerms(stance, option.type, weaponOf(me, option.weapon));
    case "improvise":
      return hasUsableArm(me.body) ? { needs: "minor", item: option.name } : refuse("exchange.noArms");
    case "standUp":
      return me.system.conditions.knockedDown ? { needs: "minor" } : refuse("exchange.standing");
    case "named":
      return { needs: NAMED_OPTIONS[option.name] };
    case "other":
      return { needs: "minor" };
  }
}

function foeOf({ table, fighter, me }: Stance, target: number | undefined): Character | Refusal {
  if (target === undefined) return me;
  if (target === fighter.seat) return refuse("exchange.self");
  const seated = table.exchange.fighters[target];
  const foe = table.characters[target];
  if (!seated || !foe || !isPresent(seated)) return refuse("exchange.noTarget");
  return isDead(foe) ? refuse("exchange.targetDead") : foe;
}

/** Whether a Strike of this rank buys this Option for the fighter as they stand, and what it would do. */
export function judge(stance: Stance, option: Option, strike: Rank): Verdict | Refusal {
  const target = targetOf(option);
  const foe = foeOf(stance, target);
  if (isRefusal(foe)) return foe;
  const terms = termsOf(stance, option, strike, foe);
  if (isRefusal(terms)) return terms;
  const part = terms.wound?.part ?? (option.type === "control" ? option.part : undefined);
  if (part && isCleaved(foe.body[part])) return refuse("exchange.cleaved");
  if (part && coveredParts(foe).includes(part) && !stance.fighter.allowed) return refuse("exchange.covered");
  if (!atLeast(strike, terms.needs)) return refuse(`exchange.needs.${terms.needs}`);
  const { reach } = terms;
  if (target === undefined || reach === undefined) return terms;
  const gap = gapTo(stance, target);
  return gap !== null && gap > reach + SLACK ? { ...terms, tooFar: { gap, reach } } : terms;
}
