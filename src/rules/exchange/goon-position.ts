/** Turns what is on the table into a position that a master can play out, and says what the result is worth. */
import { sumBy } from "es-toolkit";
import { listPartsTopDown, findPart } from "../body/parts";
import { getCore } from "../body/plans";
import type { Character } from "../character/character";
import {
  EMPTY_HAND,
  findWeapon,
  getWieldedSeverity,
  listReadiedWeapons,
  listWeapons,
  listWieldingParts,
} from "../character/weapons";
import { isAtLeast, type Rank } from "../strikes/strikes";
import type { ExchangeContext } from "./context";
import type { Combatant, Deed } from "./goon-playout";
import { assessProspects } from "./goon-prospects";
import { shareTargets } from "./goon-targets";
import type { Offer } from "./moves";
import { getOptionTarget } from "./option";
import { createProjection, listFreeWeapons } from "./projected-fighter";
import type { Fighter, RankState } from "./state";
import type { ValidOption } from "./valid-option";

/** The dice that getting up or fetching a weapon costs a fighter, spread over the exchanges that are likely left. */
const DOWN_DICE = 2;
const DISARMED_DICE = 1.3;
/** Even a pool of 0 rolls a Strike now and then. */
const LEAST_DICE = 0.5;

function findWeakSpot({ plan }: Character, rank: Rank): string | undefined {
  const reached = listPartsTopDown(plan).filter((part) => isAtLeast(rank, findPart(plan, part)?.strike ?? "critical"));
  return reached[0];
}

function createCombatant(context: ExchangeContext, rankState: RankState, fighter: Fighter, me: Character): Combatant {
  const { seat, side, out } = fighter;
  const projected = createProjection(context, seat);
  const [inHand] = projected ? listFreeWeapons(projected) : [];
  const weapon = inHand ?? findWeapon(me, fighter.weapon) ?? listWeapons(me)[0];
  const bare = getWieldedSeverity(me, "emptyHand", EMPTY_HAND.severity);
  const prospects = assessProspects(me, fighter);
  return {
    seat,
    side,
    target: shareTargets(context)[seat] ?? context.exchange.fighters.find((each) => each.side !== side)?.seat ?? seat,
    strikes: fighter.strikes,
    prospects: out ? { ...prospects, staying: 0 } : prospects,
    weakSpots: {
      minor: findWeakSpot(me, "minor"),
      major: findWeakSpot(me, "major"),
      critical: findWeakSpot(me, "critical"),
    },
    severity: { armed: weapon ? getWieldedSeverity(me, "weapon", weapon.system.severity) : bare, bare },
    canBeDisarmed: !!weapon && !weapon.system.natural,
    canCounter: !fighter.bomb,
    isDisarmed: !!weapon && !inHand,
    isDown: me.system.conditions.knockedDown,
    hasSelected: rankState.revealed,
    mayCommit: context.world.rules.freeCommit || rankState.declarations.some(({ by }) => by === seat),
  };
}

/** By seat. The seat of an actor that is gone is filled by `standIn`, and takes no part. */
export function listCombatants(context: ExchangeContext, rankState: RankState, standIn: Character): Combatant[] {
  const { exchange, characters } = context;
  return exchange.fighters.map((fighter) =>
    createCombatant(context, rankState, fighter, characters[fighter.seat] ?? standIn),
  );
}

function wieldsWith(character: Character, part: string): boolean {
  return listReadiedWeapons(character).some((weapon) => listWieldingParts(character, weapon).includes(part));
}

/** Null for an Option that a playout leaves out. A hold on the weapon arm is as good as a disarm. */
export function toDeed(
  { characters }: ExchangeContext,
  by: number,
  { option, verdict }: Offer<ValidOption>,
): Deed | null {
  const target = getOptionTarget(option) ?? by;
  const character = characters[target];
  if (!character) return null;
  if (verdict.wound) return { kind: "wound", target, wound: verdict.wound, withWeapon: !!verdict.item };
  switch (option.type) {
    case "disarm":
    case "knockDown":
    case "standUp":
      return { kind: option.type, target };
    case "pickUp":
      return { kind: "rearm", target };
    case "control":
    case "break":
      return wieldsWith(character, option.part) ? { kind: option.type === "break" ? "rearm" : "disarm", target } : null;
    case "art":
      return target === by
        ? null
        : { kind: "wound", target, wound: { part: getCore(character.plan), severity: "dire" } };
    default:
      return null;
  }
}

function countDice({ prospects, isDown, isDisarmed }: Combatant): number {
  return Math.max(LEAST_DICE, prospects.getPool() - (isDown ? DOWN_DICE : 0) - (isDisarmed ? DISARMED_DICE : 0));
}

/** The chance that a whole side is beaten now, and otherwise what it deals times what it can take. */
function assessSide(side: readonly Combatant[]): { beaten: number; strength: number } {
  const left = side.filter(({ prospects }) => prospects.staying > 0);
  const beaten = left.reduce((chance, { prospects }) => chance * (1 - prospects.staying), 1);
  const total = (measure: (each: Combatant) => number): number =>
    sumBy(left, (each) => (each.prospects.staying / (1 - beaten)) * measure(each));
  return { beaten, strength: total(countDice) ** 1.5 * total(({ prospects }) => prospects.getStamina()) };
}

/** Roughly the chance that a side wins from here. `draw` is what it is worth to them if both sides fall. */
export function estimateVictory(combatants: readonly Combatant[], side: number, draw: number): number {
  const ours = assessSide(combatants.filter((each) => each.side === side));
  const theirs = assessSide(combatants.filter((each) => each.side !== side));
  const later = ours.strength / (ours.strength + theirs.strength) || 0;
  return (1 - ours.beaten) * (theirs.beaten + (1 - theirs.beaten) * later) + ours.beaten * theirs.beaten * draw;
}
