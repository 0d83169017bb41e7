/** Everything that happens in an exchange with nobody asked. */
import { isDead } from "../character/character";
import { isMook } from "../character/mook";
import { canRollMorale } from "../morale/roll";
import { findWeapon, IMPROVISED } from "../character/weapons";
import { rollAutomaticallyWithArts } from "../reactions/roll-arts";
import { RANKS } from "../strikes/strikes";
import { isRejection, type Die } from "../../engine/workflow/workflow";
import { chooseCommit, chooseCounter } from "./goon-choices";
import { endRanks } from "./after-ranks";
import { findHalt } from "./interruptions";
import { decideFighterCommand } from "./decide-fighter";
import type { ExchangeEvent } from "./events";
import type { FighterCommand } from "./commands";
import { listSelectionsToReveal, revealSelections } from "./reveal";
import { getRollRequest, createRollEvent } from "./rolls";
import { isExchangeOver, isPresent, isUnsettled, listStandingFighters, type Fighter } from "./state";
import { isAutomatic, type ExchangeContext } from "./context";
import { isAllIn, isMetAutomatically, getNeed } from "./waiting";

/** What has happened to the documents behind the exchange's back. */
function detectOutsideChanges({ exchange, world, characters }: ExchangeContext): ExchangeEvent[] {
  return exchange.fighters.filter(isPresent).flatMap(({ seat, token, weapon, out, missing }): ExchangeEvent[] => {
    const character = characters[seat];
    if (!character) return [{ type: "left", seat, why: "gone" }];
    if (out) return [];
    if (isDead(character)) return [{ type: "left", seat, why: "dead" }];
    // A mook who is beaten in one Rank does not strike on in the next.
    const isBeaten = isMook(character) && character.system.conditions.givenUp;
    if (isBeaten && exchange.phase === "between") return [{ type: "left", seat, why: "yielded" }];
    const lacks = {
      token: token && !world.token(token),
      weapon: weapon && weapon !== IMPROVISED && !findWeapon(character, weapon),
    };
    return (["token", "weapon"] as const)
      .filter((what) => lacks[what] && !missing.includes(what))
      .map((what) => ({ type: "missing", seat, what }));
  });
}

function rollForAutomaticFighters(context: ExchangeContext, die: Die): ExchangeEvent[] {
  return context.exchange.fighters.flatMap((fighter): ExchangeEvent[] => {
    const { seat } = fighter;
    const character = context.characters[seat];
    const request = getRollRequest(context, fighter);
    if (!character || !request) return [];
    const need = request.kind === "morale" ? "morale" : "roll";
    if (need === "morale" && !canRollMorale(character)) return [{ type: "morale", seat, result: { stands: false } }];
    return isMetAutomatically(context, fighter, need)
      ? [createRollEvent(request, rollAutomaticallyWithArts(context.world, character, request, die))]
      : [];
  });
}

/** Goons Counter at once, but commit a held Strike only when nobody else has anything left to say. */
function playGoonMove(context: ExchangeContext): ExchangeEvent[] {
  const goons = listStandingFighters(context.exchange).filter(
    (goon) => isAutomatic(context, goon) && getNeed(context, goon) === "flurry",
  );
  const decideFirstChoice = (
    choose: (context: ExchangeContext, goon: Fighter) => FighterCommand | null,
  ): ExchangeEvent[] | null => {
    for (const goon of goons) {
      const command = choose(context, goon);
      const decision = command && decideFighterCommand(context, command, { gm: false });
      if (decision && !isRejection(decision)) return decision;
    }
    return null;
  };
  return decideFirstChoice(chooseCounter) ?? (isAllIn(context) ? decideFirstChoice(chooseCommit) : null) ?? [];
}

function advancePhase(context: ExchangeContext): ExchangeEvent[] {
  const { exchange } = context;
  if (exchange.phase === "aftermath") return [];
  if (exchange.phase === "gather") return listStandingFighters(exchange).length > 0 ? [] : [{ type: "cancelled" }];
  if (exchange.fighters.filter(isPresent).length < 2) return endRanks(context);
  if (exchange.phase === "flurry") return playGoonMove(context);
  if (!isAllIn(context)) return [];
  if (exchange.phase === "select")
    return listSelectionsToReveal(context).length > 0 ? [] : revealSelections(context, new Map());
  // An undo returns to a Rank's opening. Whatever was still owed there would land again, and block every further undo.
  if (isUnsettled(exchange)) return [];
  const rank = RANKS.find((rank) => exchange.fighters.some(({ strikes }) => strikes[rank] > 0));
  return rank ? [{ type: "rank", rank }] : endRanks(context);
}

export function advanceExchange(context: ExchangeContext, die: Die): ExchangeEvent[] {
  const { exchange, world } = context;
  if (exchange.phase === "cancelled" || isExchangeOver(exchange)) return [];
  const happened = detectOutsideChanges(context);
  if (happened.length > 0 || findHalt(exchange, world)) return happened;
  const rolled = rollForAutomaticFighters(context, die);
  return rolled.length > 0 ? rolled : advancePhase(context);
}
