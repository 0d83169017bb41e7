/** Everything that happens in an exchange with nobody asked. */
import { isDead } from "../character/character";
import { canRollMorale } from "../character/morale";
import { weaponOf, IMPROVISED } from "../character/weapons";
import { rollAlone } from "../checks/request";
import { RANKS } from "../checks/strikes";
import { isRefusal, type Die } from "../procedure/procedure";
import { commitFor, counterFor } from "../tactics/tactics";
import { endRanks } from "./aftermath";
import { haltOf } from "./chain";
import { decideSeat } from "./decide-seat";
import type { ExchangeEvent } from "./events";
import type { SeatIntent } from "./intents";
import { dueSeals, reveal } from "./reveal";
import { requestOf, rollEvent } from "./rolls";
import { isOver, isPresent, standing, type Fighter } from "./state";
import { playsItself, type Table } from "./table";
import { isAllIn, meetsAlone, needOf } from "./waiting";

/** What has happened to the documents behind the exchange's back. */
function news({ exchange, world, characters }: Table): ExchangeEvent[] {
  return exchange.fighters.filter(isPresent).flatMap(({ seat, token, weapon, out, missing }): ExchangeEvent[] => {
    const character = characters[seat];
    if (!character) return [{ type: "left", seat, why: "gone" }];
    if (out) return [];
    if (isDead(character)) return [{ type: "left", seat, why: "dead" }];
    const lacks = {
      token: token && !world.token(token),
      weapon: weapon && weapon !== IMPROVISED && !weaponOf(character, weapon),
    };
    return (["token", "weapon"] as const)
      .filter((what) => lacks[what] && !missing.includes(what))
      .map((what) => ({ type: "missing", seat, what }));
  });
}

function ownRolls(table: Table, die: Die): ExchangeEvent[] {
  return table.exchange.fighters.flatMap((fighter): ExchangeEvent[] => {
    const { seat } = fighter;
    const character = table.characters[seat];
    const request = requestOf(table, fighter);
    if (!character || !request) return [];
    const need = request.kind === "morale" ? "morale" : "roll";
    if (need === "morale" && !canRollMorale(character)) return [{ type: "morale", seat, result: { stands: false } }];
    return meetsAlone(table, fighter, need) ? [rollEvent(request, rollAlone(character, request, die))] : [];
  });
}

/** Goons Counter at once, but commit a held Strike only when nobody else has anything left to say. */
function goonMove(table: Table): ExchangeEvent[] {
  const goons = standing(table.exchange).filter((goon) => playsItself(table, goon) && needOf(table, goon) === "flurry");
  const first = (choose: (table: Table, goon: Fighter) => SeatIntent | null): ExchangeEvent[] | null => {
    for (const goon of goons) {
      const intent = choose(table, goon);
      const decision = intent && decideSeat(table, intent, { gm: false });
      if (decision && !isRefusal(decision)) return decision;
    }
    return null;
  };
  return first(counterFor) ?? (isAllIn(table) ? first(commitFor) : null) ?? [];
}

function nextStep(table: Table): ExchangeEvent[] {
  const { exchange } = table;
  if (exchange.phase === "aftermath") return [];
  if (exchange.phase === "gather") return standing(exchange).length > 0 ? [] : [{ type: "cancelled" }];
  if (exchange.fighters.filter(isPresent).length < 2) return endRanks(table);
  if (exchange.phase === "flurry") return goonMove(table);
  if (!isAllIn(table)) return [];
  if (exchange.phase === "select") return dueSeals(table).length > 0 ? [] : reveal(table, new Map());
  const rank = RANKS.find((rank) => exchange.fighters.some(({ strikes }) => strikes[rank] > 0));
  return rank ? [{ type: "rank", rank }] : endRanks(table);
}

export function advance(table: Table, die: Die): ExchangeEvent[] {
  const { exchange, world } = table;
  if (exchange.phase === "cancelled" || isOver(exchange)) return [];
  const happened = news(table);
  if (happened.length > 0 || haltOf(exchange, world)) return happened;
  const rolled = ownRolls(table, die);
  return rolled.length > 0 ? rolled : nextStep(table);
}
