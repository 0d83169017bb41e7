import { pick } from "es-toolkit";
import type { Character } from "../character/character";
import { createMoraleRequest, getMoraleResult } from "../morale/roll";
import { listReadiedWeapons, findWeapon, findUnusableReason } from "../character/weapons";
import { getCoverModifiers, createPenalty, type Modifier } from "../checks/modifiers";
import { listAdvantages, chooseBestRollConfig } from "../checks/pool";
import { getMoraleRequestId } from "../morale-checks/checks";
import { LIMITS } from "../limits";
import { suggestHeightModifiers } from "../space/height";
import type { AcceptedRoll, CheckRequest } from "../checks/request";
import type { ExchangeEvent } from "./events";
import { findOwedMoraleCheck, listStandingFighters, type Fighter } from "./state";
import type { ExchangeContext } from "./context";
import { getNeed } from "./waiting";
import { getFighterSituation } from "./art-situation";

export interface ExchangeRequest extends CheckRequest {
  seat: number;
}

/** The weapon asked for if it can be used, else whatever is in hand, else Empty Hand. */
function chooseWeapon(character: Character, { weapon: asked, bomb }: Fighter): string | null {
  if (asked === null || bomb) return null;
  const weapon = findWeapon(character, asked);
  if (weapon && !findUnusableReason(character, weapon)) return weapon.id;
  return listReadiedWeapons(character).find(({ system }) => system.blast.shape === "none")?.id ?? null;
}

/** One roll serves against every foe, so cover counts only as far as all of them have it. */
function findLeastCover({ exchange, characters }: ExchangeContext, { side }: Fighter): Modifier[] {
  const foes = listStandingFighters(exchange).flatMap((other) =>
    other.side === side ? [] : (characters[other.seat] ?? []),
  );
  const covers = foes.map(getCoverModifiers);
  if (covers.some((cover) => cover.length === 0)) return [];
  return covers
    .flat()
    .sort((a, b) => b.dice - a.dice)
    .slice(0, 1);
}

function suggestHeight(
  { exchange, world }: ExchangeContext,
  { side, token }: Fighter,
  character: Character,
): Modifier[] {
  if (exchange.ground.by !== "tokens") return [];
  const foes = listStandingFighters(exchange).filter((other) => other.side !== side);
  return suggestHeightModifiers(
    world,
    character,
    token,
    foes.map((foe) => foe.token),
  );
}

/** The roll that the exchange needs from a fighter now, if any. */
export function getRollRequest(context: ExchangeContext, fighter: Fighter): ExchangeRequest | null {
  const { seat, actor, engaged } = fighter;
  const character = context.characters[seat];
  const owed = findOwedMoraleCheck(context.exchange, seat);
  if (!character || (!owed && (fighter.rolled || getNeed(context, fighter) !== "roll"))) return null;
  const situation = pick(getFighterSituation(context, seat), ["user", "foe", "exchange"]);
  if (owed)
    return {
      ...createMoraleRequest(getMoraleRequestId(context.exchange.morale.indexOf(owed)), character, owed.demand),
      seat,
      situation,
    };
  // Those past the limit are kept for the next roll.
  const extra = [...suggestHeight(context, fighter, character), ...listAdvantages(character)].slice(
    0,
    LIMITS.modifiers,
  );
  const choice = { ...chooseBestRollConfig(character, "melee", chooseWeapon(character, fighter)), extra };
  const imposed = [...(engaged ? [createPenalty("interruption")] : []), ...findLeastCover(context, fighter)];
  return { id: `strikes${seat}`, actor, seat, kind: "melee", choice, imposed, situation };
}

export function createRollEvent({ seat, demand }: ExchangeRequest, { choice, rolled }: AcceptedRoll): ExchangeEvent {
  if (demand !== undefined) return { type: "morale", seat, result: getMoraleResult(rolled, demand) };
  return { type: "rolled", seat, weapon: choice.weapon, rolled };
}
