import { getPendingCharacter } from "../character/apply-wounds";
import { validateCasting } from "../effects/magick";
import { findArt } from "../effects/offers";
import { landCheck, getMoraleDemand } from "../morale/roll";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { landMoraleChecks } from "../morale/check-list";
import type { ExchangeEvent } from "./events";
import { landSelf } from "./land-self";
import { listFreeWeapons, createProjection } from "./projected-fighter";
import { listStandingFighters, type Fighter } from "./state";
import type { ExchangeContext } from "./context";

/**
 * A bomber is stopped by leaving the fight, by losing the bomb or the use of its arm, or by being knocked down. So is a
 * caster who loses their voice or hands.
 */
function finishesBomb(context: ExchangeContext, { seat, bomb }: Fighter): boolean {
  const projected = createProjection(context, seat);
  if (!projected || projected.me.system.conditions.knockedDown) return false;
  const magick = findArt(projected.me, bomb ?? "");
  return magick ? !validateCasting(projected.me, magick) : listFreeWeapons(projected).some(({ id }) => id === bomb);
}

/** Closes the Ranks, and says who owes a Morale Check and whose Blast follows. */
export function endRanks(context: ExchangeContext): ExchangeEvent[] {
  const fighters = listStandingFighters(context.exchange);
  const owed = fighters.flatMap(({ seat, shaken }): ExchangeEvent[] => {
    const character = context.characters[seat];
    const demand = shaken && character ? getMoraleDemand(character) : null;
    return demand === null ? [] : [{ type: "moraleOwed", seat, demand }];
  });
  const bombs = fighters
    .filter((fighter) => fighter.bomb && finishesBomb(context, fighter))
    .map(({ seat }): ExchangeEvent => ({ type: "bomb", seat, fate: "thrown" }));
  return [{ type: "aftermath" }, ...owed, ...bombs];
}

/** Batches what lands outside a Rank. */
export function landAfterRanks({ exchange, characters }: ExchangeContext, batch: UpdateBatch): ExchangeEvent[] {
  for (const { seat, actor, yielding, fresh, rolled } of exchange.fighters) {
    const character = characters[seat];
    if (yielding && getPendingCharacter(batch, actor)) batch.set(actor, "system.conditions.givenUp", true);
    if (!fresh || !rolled || !character || exchange.phase !== "aftermath") continue;
    landSelf(batch, character);
    landCheck(batch, actor, rolled);
  }
  landMoraleChecks(batch, exchange.morale);
  return [{ type: "settled" }];
}
