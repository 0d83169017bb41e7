import { isDead } from "../character/character";
import { weaponOf, whyUnusable } from "../character/weapons";
import type { Ground } from "../space/ground";
import type { Entrant } from "./events";
import type { ExchangeStart } from "./intents";
import type { Table } from "./table";

/** The same ground for those who stay, in their new seats. */
function reseat(ground: Ground, seats: readonly number[]): Ground {
  if (ground.by === "none") return ground;
  if (ground.by === "tokens") {
    const drifts = ground.drifts.map((drift) => ({ ...drift, seat: seats.indexOf(drift.seat) }));
    return { ...ground, drifts: drifts.filter(({ seat }) => seat >= 0) };
  }
  const pairs = Object.entries(ground.pairs).flatMap(([key, gap]) => {
    const pair = key.split("-").map((seat) => seats.indexOf(Number(seat)));
    return pair.includes(-1) ? [] : [[pair.sort((a, b) => a - b).join("-"), gap] as const];
  });
  return { ...ground, pairs: Object.fromEntries(pairs) };
}

/**
 * Another exchange with the same fighters, gap and weapons, less those who are out of the fight; null when no two sides
 * are left. `starter` is the seat of a fighter whom the sender owns.
 */
export function again({ exchange, characters, world }: Table, starter = 0): ExchangeStart | null {
  const staying = exchange.fighters.filter(({ seat, out }) => {
    const character = characters[seat];
    return !out && character && !isDead(character) && !character.system.conditions.givenUp;
  });
  if (new Set(staying.map(({ side }) => side)).size < 2) return null;
  staying.sort((a, b) => Number(b.seat === starter) - Number(a.seat === starter));
  const fighters = staying.map(({ seat, actor, token, side, weapon }): Entrant => {
    const character = characters[seat];
    const held = character && weaponOf(character, weapon);
    const kept = weapon === null || (held && !whyUnusable(character, held));
    return { actor, side, ...(token && world.token(token) && { token }), ...(kept && { weapon }) };
  });
  return {
    fighters,
    ground: reseat(
      exchange.ground,
      staying.map(({ seat }) => seat),
    ),
  };
}
