import type { Character } from "../character/character";
import { moraleRequest, moraleResult } from "../character/morale";
import { readiedWeapons, weaponOf, whyUnusable } from "../character/weapons";
import { coverPenalty, penalty, type Modifier } from "../checks/modifiers";
import { advantagesOf, bestChoice } from "../checks/pool";
import { LIMITS } from "../limits";
import type { AcceptedRoll, CheckRequest } from "../checks/request";
import type { ExchangeEvent } from "./events";
import { owedMorale, standing, type Fighter } from "./state";
import type { Table } from "./table";
import { needOf } from "./waiting";

export interface ExchangeRequest extends CheckRequest {
  seat: number;
}

/** The weapon asked for if it can be used, else whatever is in hand, else Empty Hand. */
function weaponFor(character: Character, { weapon: asked, bomb }: Fighter): string | null {
  if (asked === null || bomb) return null;
  const weapon = weaponOf(character, asked);
  if (weapon && !whyUnusable(character, weapon)) return weapon.id;
  return readiedWeapons(character).find(({ system }) => system.blast.shape === "none")?.id ?? null;
}

/** One roll serves against every foe, so cover counts only as far as all of them have it. */
function leastCover({ exchange, characters }: Table, { side }: Fighter): Modifier[] {
  const foes = standing(exchange).flatMap((other) => (other.side === side ? [] : (characters[other.seat] ?? [])));
  const covers = foes.map(coverPenalty);
  if (covers.some((cover) => cover.length === 0)) return [];
  return covers
    .flat()
    .sort((a, b) => b.dice - a.dice)
    .slice(0, 1);
}

/** The roll that the exchange needs from a fighter now, if any. */
export function requestOf(table: Table, fighter: Fighter): ExchangeRequest | null {
  const { seat, actor, engaged } = fighter;
  const character = table.characters[seat];
  if (!character) return null;
  const owed = owedMorale(table.exchange, seat);
  if (owed) return { ...moraleRequest(`morale${table.exchange.morale.indexOf(owed)}`, character, owed.demand), seat };
  if (needOf(table, fighter) !== "roll") return null;
  // Those past the limit are kept for the next roll.
  const extra = advantagesOf(character).slice(0, LIMITS.modifiers);
  const choice = { ...bestChoice(character, "melee", weaponFor(character, fighter)), extra };
  const imposed = [...(engaged ? [penalty("interruption")] : []), ...leastCover(table, fighter)];
  return { id: `strikes${seat}`, actor, seat, kind: "melee", choice, imposed };
}

export function rollEvent({ seat, demand }: ExchangeRequest, { choice, rolled }: AcceptedRoll): ExchangeEvent {
  if (demand !== undefined) return { type: "morale", seat, result: moraleResult(rolled, demand) };
  return { type: "rolled", seat, weapon: choice.weapon, rolled };
}
