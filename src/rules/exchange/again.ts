import { isDead } from "../character/character";
import { findWeapon, findUnusableReason } from "../character/weapons";
import type { DistanceSource } from "../space/distance-source";
import type { Entrant } from "./events";
import type { ExchangeStart } from "./commands";
import type { ExchangeContext } from "./context";

/** The same ground for those who stay, in their new seats. */
function reindexDistances(ground: DistanceSource, seats: readonly number[]): DistanceSource {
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
export function buildRepeatStart({ exchange, characters, world }: ExchangeContext, starter = 0): ExchangeStart | null {
  const staying = exchange.fighters.filter(({ seat, out }) => {
    const character = characters[seat];
    return !out && character && !isDead(character) && !character.system.conditions.givenUp;
  });
  if (new Set(staying.map(({ side }) => side)).size < 2) return null;
  staying.sort((a, b) => Number(b.seat === starter) - Number(a.seat === starter));
  const fighters = staying.map(({ seat, actor, token, side, weapon }): Entrant => {
    const character = characters[seat];
    const held = character && findWeapon(character, weapon);
    const kept = weapon === null || (held && !findUnusableReason(character, held));
    return { actor, side, ...(token && world.token(token) && { token }), ...(kept && { weapon }) };
  });
  return {
    fighters,
    ground: reindexDistances(
      exchange.ground,
      staying.map(({ seat }) => seat),
    ),
  };
}
