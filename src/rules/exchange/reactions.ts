/** How `addReactions` fits an exchange. */
import { getPendingCharacter } from "../character/apply-wounds";
import { getMoraleDemand } from "../morale/roll";
import type { ReactionRules } from "../reactions/add-reactions";
import { listExchangeArtOffers } from "./art-moments";
import { createExchangeContext } from "./context";
import type { ExchangeEvent } from "./events";
import { isFighting, listStandingFighters, type Exchange } from "./state";
import { isAllIn } from "./waiting";

export const EXCHANGE_REACTIONS: ReactionRules<Exchange, ExchangeEvent> = {
  listOffers(state, world, isWanted) {
    if (state.phase !== "flurry" && state.phase !== "aftermath" && state.arts.due.length === 0) return [];
    const isAbsent = (uuid: string): boolean => state.fighters.some(({ actor, absent }) => absent && actor === uuid);
    return listExchangeArtOffers(createExchangeContext(state, world), isWanted).filter(
      ({ moment }) => !moment.isForeseen || !isAbsent(moment.situation.user.actor),
    );
  },

  // Counters come first: an art is for the Wound that gets through, and a Strike that pays for one could stop it.
  pickWillingArt(state, offers, world) {
    const [first] = offers;
    if (!first || state.phase !== "flurry") return first;
    const prompt = offers.find(({ moment, art }) => moment.situation.trigger !== "wounded" && !art.system.cost.strike);
    return prompt ?? (isAllIn(createExchangeContext(state, world)) ? first : undefined);
  },

  recordArtWounds: (state, wounded, batch) =>
    listStandingFighters(state).flatMap(({ seat, actor }): ExchangeEvent[] => {
      const character = getPendingCharacter(batch, actor);
      if (!character || !wounded.some((each) => each.actor === actor && each.shaken)) return [];
      if (isFighting(state)) return [{ type: "shaken", seat }];
      const demand = getMoraleDemand(character);
      return demand === null ? [] : [{ type: "moraleOwed", seat, demand }];
    }),

  getEndedExchange: (state) => (isFighting(state) ? null : state.key),
};
