/** Whom each goon goes for, when they have a choice. */
import { sortBy } from "es-toolkit";
import { cachePerObject } from "../cache";
import { countStrikes } from "../strikes/strikes";
import type { ExchangeContext } from "./context";
import { assessProspects } from "./goon-prospects";
import type { Offer } from "./moves";
import { getOptionTarget } from "./option";
import { listStandingFighters } from "./state";

/**
 * By seat. Allies go for the weakest foe together, until they have the Strikes to beat that foe, and then for the next.
 * Each of them works out the same answer, so they need not see each other's selections.
 */
export const shareTargets = cachePerObject(({ exchange, characters }: ExchangeContext): (number | undefined)[] => {
  const targets = listStandingFighters(exchange).flatMap((fighter) => {
    const { seat, side, strikes } = fighter;
    const character = characters[seat];
    const prospects = character && assessProspects(character, fighter);
    return prospects?.staying ? { seat, side, needed: prospects.getStamina() + countStrikes(strikes), aimed: 0 } : [];
  });
  const weakestFirst = sortBy(targets, ["needed"]);
  return exchange.fighters.map((me) => {
    const foes = weakestFirst.filter(({ side }) => side !== me.side);
    const foe = foes.find(({ aimed, needed }) => aimed < needed) ?? foes[0];
    if (foe) foe.aimed += countStrikes(me.strikes);
    return foe?.seat;
  });
});

/** Whether a goon has a foe to share: an ally, and more than one foe to choose from. */
export function hasTargetsToShare({ exchange }: ExchangeContext, side: number): boolean {
  const fighters = listStandingFighters(exchange);
  const allies = fighters.filter((each) => each.side === side).length;
  return allies > 1 && fighters.length - allies > 1;
}

/** Whether one of these Options reaches a foe. Nobody throws their weapon away only to keep to a shared target. */
export function canReach(offers: readonly Offer[], target: number | undefined): boolean {
  return (
    target !== undefined &&
    offers.some(
      ({ option }) => getOptionTarget(option) === target && !(option.type === "wound" && option.how === "throw"),
    )
  );
}

/** The Options that are aimed at this foe, or at nobody. */
export function keepToTarget<Kept extends Offer>(offers: readonly Kept[], target: number | undefined): Kept[] {
  return offers.filter(({ option }) => (getOptionTarget(option) ?? target) === target);
}
