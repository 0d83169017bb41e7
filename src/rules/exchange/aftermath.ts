import { drafted } from "../character/harm";
import { landCheck, landMorale, moraleDemand } from "../character/morale";
import type { Draft } from "../procedure/draft";
import type { ExchangeEvent } from "./events";
import { landSelf } from "./land-self";
import { freeWeapons, freshStance } from "./stance";
import { standing, type Fighter } from "./state";
import type { Table } from "./table";

/** A bomber is stopped by leaving the fight, by losing the bomb or the use of its arm, or by being knocked down. */
function finishesBomb(table: Table, { seat, bomb }: Fighter): boolean {
  const stance = freshStance(table, seat);
  return !!stance && !stance.me.system.conditions.knockedDown && freeWeapons(stance).some(({ id }) => id === bomb);
}

/** Closes the Ranks, and says who owes a Morale Check and whose Blast follows. */
export function endRanks(table: Table): ExchangeEvent[] {
  const fighters = standing(table.exchange);
  const owed = fighters.flatMap(({ seat, shaken }): ExchangeEvent[] => {
    const character = table.characters[seat];
    const demand = shaken && character ? moraleDemand(character) : null;
    return demand === null ? [] : [{ type: "moraleOwed", seat, demand }];
  });
  const bombs = fighters
    .filter((fighter) => fighter.bomb && finishesBomb(table, fighter))
    .map(({ seat }): ExchangeEvent => ({ type: "bomb", seat, fate: "thrown" }));
  return [{ type: "aftermath" }, ...owed, ...bombs];
}

/** Drafts what lands outside a Rank. */
export function settle({ exchange, characters }: Table, draft: Draft): ExchangeEvent[] {
  for (const { seat, actor, yielding, fresh, rolled } of exchange.fighters) {
    const character = characters[seat];
    if (yielding && drafted(draft, actor)) draft.set(actor, "system.conditions.givenUp", true);
    if (!fresh || !rolled || !character || exchange.phase !== "aftermath") continue;
    landSelf(draft, character);
    landCheck(draft, actor, rolled);
  }
  for (const { seat, result, landed } of exchange.morale) {
    const actor = exchange.fighters[seat]?.actor;
    if (actor && result && !landed) landMorale(draft, actor, result);
  }
  return [{ type: "settled" }];
}
