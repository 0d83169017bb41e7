/** An exchange as its fighters' arts see it. */
import { memoize } from "es-toolkit";
import type { ArtUse } from "../checks/art-use";
import { findWeapon, findUnusableReason } from "../character/weapons";
import type { Situation } from "../effects/kinds";
import type { Rank } from "../strikes/strikes";
import { toActorRef } from "../targeting/actor-ref";
import { cachePerContext, type ExchangeContext } from "./context";
import { getOpenRank, listStandingFighters, type Exchange } from "./state";

type FighterSituation = Omit<Situation, "trigger">;

function readFighterSituation({ exchange, characters }: ExchangeContext, seat: number): FighterSituation {
  const fighter = exchange.fighters[seat];
  const character = characters[seat];
  if (!fighter) throw new Error(`The exchange has no seat ${seat}.`);
  const others = listStandingFighters(exchange).filter((other) => other !== fighter);
  const foes = others.filter(({ side }) => side !== fighter.side);
  const weapon = character && findWeapon(character, fighter.weapon);
  const isInHand = character && weapon?.system.readied && !findUnusableReason(character, weapon);
  return {
    user: toActorRef(fighter),
    allies: others.filter(({ side }) => side === fighter.side).map(toActorRef),
    foes: foes.map(toActorRef),
    exchange: exchange.key,
    strikes: fighter.strikes,
    // Whoever has lost the weapon that they rolled with fights with what they hold now.
    ...(isInHand ? { weapon: weapon.id } : fighter.weapon === null && { weapon: null }),
  };
}

/** Every line of a Flurry asks for both its fighters' situations. */
const getSituations = cachePerContext((context) => memoize((seat: number) => readFighterSituation(context, seat)));

/** `foeSeat` is the first foe still standing, unless it is given. */
export function getFighterSituation(context: ExchangeContext, seat: number, foeSeat?: number): FighterSituation {
  const situation = getSituations(context)(seat);
  const foe = foeSeat === undefined ? situation.foes?.[0] : context.exchange.fighters[foeSeat];
  return foe ? { ...situation, foe: toActorRef(foe) } : situation;
}

/** The start of the id of each moment that belongs to a declaration: its Wound, or the Counter that stops it. */
export function nameDeclaration(rank: Rank, index: number): string {
  return `${rank} ${index}`;
}

/** The id of the moment at which a fighter Counters this declaration of the open Rank. */
export function nameCounterMoment(exchange: Exchange, index: number): string {
  return `${nameDeclaration(getOpenRank(exchange)?.rank ?? "minor", index)} counter`;
}

/** The reactions that were chosen for one declaration of a Rank. */
export function listArtUsesOn({ arts }: Exchange, rank: Rank, index: number): ArtUse[] {
  return arts.chosen.filter(({ moment }) => moment.startsWith(`${nameDeclaration(rank, index)} `));
}

/** The reactions that will be paid for when the open Rank lands. */
export function listPendingArtUses(exchange: Exchange): ArtUse[] {
  const rank = getOpenRank(exchange)?.rank;
  return rank ? exchange.arts.chosen.filter(({ moment }) => moment.startsWith(`${rank} `)) : [];
}
