/** Everything that happens in an exchange with nobody asked. */
import { isDead } from "../character/character";
import { canRollMorale } from "../character/morale";
import { findWeapon, IMPROVISED } from "../character/weapons";
import { rollAutomatically } from "../checks/request";
import { RANKS } from "../checks/strikes";
import { isRejection, type Die } from "../../engine/workflow/workflow";
import { chooseCommit, chooseCounter } from "../tactics/goon-choices";
import { endRanks } from "./after-ranks";
import { findHalt } from "./interruptions";
import { decideFighterCommand } from "./decide-fighter";
import type { ExchangeEvent } from "./events";
import type { FighterCommand } from "./commands";
import { listSelectionsToReveal, revealSelections } from "./reveal";
import { getRollRequest, createRollEvent } from "./rolls";
import { isExchangeOver, isPresent, listStandingFighters, type Fighter } from "./state";
import { isAutomatic, type ExchangeContext } from "./context";
import { isAllIn, isMetAutomatically, getNeed } from "./waiting";

/** What has happened to the documents behind the exchange's back. */
function news({ exchange, world, characters }: ExchangeContext): ExchangeEvent[] {
  return exchange.fighters.filter(isPresent).flatMap(({ seat, token, weapon, out, missing }): ExchangeEvent[] => {
    const character = characters[seat];
    if (!character) return [{ type: "left", seat, why: "gone" }];
    if (out) return [];
    if (isDead(character)) return [{ type: "left", seat, why: "dead" }];
    const lacks = {
      token: token && !world.token(token),
      weapon: weapon && weapon !== IMPROVISED && !findWeapon(character, weapon),
    };
    return (["token", "weapon"] as const)
      .filter((what) => lacks[what] && !missing.includes(what))
      .map((what) => ({ type: "missing", seat, what }));
  });
}

function ownRolls(table: ExchangeContext, die: Die): ExchangeEvent[] {
  return table.exchange.fighters.flatMap((fighter): ExchangeEvent[] => {
    const { seat } = fighter;
    const character = table.characters[seat];
    const request = getRollRequest(table, fighter);
    if (!character || !request) return [];
    const need = request.kind === "morale" ? "morale" : "roll";
    if (need === "morale" && !canRollMorale(character)) return [{ type: "morale", seat, result: { stands: false } }];
    return isMetAutomatically(table, fighter, need)
      ? [createRollEvent(request, rollAutomatically(character, request, die))]
      : [];
  });
}

/** Goons Counter at once, but commit a held Strike only when nobody else has anything left to say. */
function goonMove(table: ExchangeContext): ExchangeEvent[] {
  const goons = listStandingFighters(table.exchange).filter(
    (goon) => isAutomatic(table, goon) && getNeed(table, goon) === "flurry",
  );
  const first = (choose: (table: ExchangeContext, goon: Fighter) => FighterCommand | null): ExchangeEvent[] | null => {
    for (const goon of goons) {
      const command = choose(table, goon);
      const decision = command && decideFighterCommand(table, command, { gm: false });
      if (decision && !isRejection(decision)) return decision;
    }
    return null;
  };
  return first(chooseCounter) ?? (isAllIn(table) ? first(chooseCommit) : null) ?? [];
}

function nextStep(table: ExchangeContext): ExchangeEvent[] {
  const { exchange } = table;
  if (exchange.phase === "aftermath") return [];
  if (exchange.phase === "gather") return listStandingFighters(exchange).length > 0 ? [] : [{ type: "cancelled" }];
  if (exchange.fighters.filter(isPresent).length < 2) return endRanks(table);
  if (exchange.phase === "flurry") return goonMove(table);
  if (!isAllIn(table)) return [];
  if (exchange.phase === "select")
    return listSelectionsToReveal(table).length > 0 ? [] : revealSelections(table, new Map());
  const rank = RANKS.find((rank) => exchange.fighters.some(({ strikes }) => strikes[rank] > 0));
  return rank ? [{ type: "rank", rank }] : endRanks(table);
}

export function advanceExchange(table: ExchangeContext, die: Die): ExchangeEvent[] {
  const { exchange, world } = table;
  if (exchange.phase === "cancelled" || isExchangeOver(exchange)) return [];
  const happened = news(table);
  if (happened.length > 0 || findHalt(exchange, world)) return happened;
  const rolled = ownRolls(table, die);
  return rolled.length > 0 ? rolled : nextStep(table);
}
