import { maxBy, pick, sumBy } from "es-toolkit";
import type { Character } from "../character/character";
import { createMoraleRequest, getMoraleResult } from "../morale/roll";
import { canShoot, listReadiedWeapons, findWeapon, findUnusableReason, type Weapon } from "../character/weapons";
import { getCoverModifiers, createPenalty, type Modifier } from "../checks/modifiers";
import { listAdvantages, chooseBestRollConfig } from "../checks/pool";
import { getMoraleRequestId } from "../morale-checks/checks";
import { LIMITS } from "../limits";
import { getRangeModifiers } from "../attack/weapon-use";
import { getShotCoverModifiers } from "../shot/plan";
import { measureGap } from "../space/positions";
import { suggestHeightModifiers } from "../space/height";
import type { AcceptedRoll, CheckRequest } from "../checks/request";
import type { ExchangeEvent } from "./events";
import { findOwedMoraleCheck, listStandingFighters, type Fighter } from "./state";
import { getPositions, type ExchangeContext } from "./context";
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

/** What cover costs against one foe. For a gun that includes the bodies in the line of fire, and the range. */
function listAimPenalties(context: ExchangeContext, fighter: Fighter, foe: Fighter, gun: Weapon | null): Modifier[] {
  const { exchange, characters, world, holds } = context;
  const target = characters[foe.seat];
  if (!target) return [];
  if (!gun) return getCoverModifiers(target);
  const hasLineOfFire = exchange.ground.by === "tokens" && !fighter.allowed;
  return [
    ...getShotCoverModifiers(world, target, hasLineOfFire ? [fighter.token, foe.token] : []),
    ...getRangeModifiers(gun, measureGap(getPositions(context, holds), fighter.seat, foe.seat)),
  ];
}

/** One roll serves against every foe, so it is made against the easiest of them. */
function findLeastAimPenalties(context: ExchangeContext, fighter: Fighter, weapon: Weapon | null): Modifier[] {
  const gun = weapon && canShoot(weapon) ? weapon : null;
  const penalties = listStandingFighters(context.exchange)
    .filter(({ side, seat }) => side !== fighter.side && context.characters[seat])
    .map((foe) => listAimPenalties(context, fighter, foe, gun));
  return maxBy(penalties, (each) => sumBy(each, ({ dice }) => dice)) ?? [];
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
  const aim = findLeastAimPenalties(context, fighter, findWeapon(character, choice.weapon));
  const imposed = [...(engaged ? [createPenalty("interruption")] : []), ...aim];
  return { id: `strikes${seat}`, actor, seat, kind: "melee", choice, imposed, situation };
}

export function createRollEvent({ seat, demand }: ExchangeRequest, { choice, rolled }: AcceptedRoll): ExchangeEvent {
  if (demand !== undefined) return { type: "morale", seat, result: getMoraleResult(rolled, demand) };
  return { type: "rolled", seat, weapon: choice.weapon, rolled };
}
