/** Who may come into an exchange: at its start, as an interrupter's target, or later. */
import { toCharacter, isDead } from "../character/character";
import { getReach, listReadiedWeapons, findWeapon } from "../character/weapons";
import { findArt } from "../effects/offers";
import { LIMITS } from "../limits";
import { isRejection, reject, type Decision, type Rejection, type SenderContext } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { findSeatObstruction, measureGap } from "../space/positions";
import { findExchange, listInterruptions, isEngaged } from "./interruptions";
import { MAX_DEPTH, type Arrival, type Entrant, type ExchangeEvent } from "./events";
import type { ExchangeStart } from "./commands";
import { findApproach } from "./ongoing";
import { MAX_FIGHTERS } from "./option";
import { NO_EXCHANGE, isFighting, isExchangeOver, isPresent, listStandingFighters, type Exchange } from "./state";

function createArrival(entrant: Entrant, world: GameSnapshot): Arrival | Rejection {
  const character = toCharacter(world.actor(entrant.actor));
  const token = entrant.token ? world.token(entrant.token) : null;
  if (!character || (entrant.token && token?.actor !== entrant.actor)) return reject("exchange.noFighter");
  if (isDead(character)) return reject("exchange.fighterDead");
  if (entrant.bomb && !findWeapon(character, entrant.bomb) && !findArt(character, entrant.bomb)?.system.magick)
    return reject("exchange.noItem");
  const name = token?.hidden ? "" : (token ?? character).name.slice(0, LIMITS.label);
  return { ...entrant, name, ...(isEngaged(world, entrant.actor) && { engaged: true }) };
}

function admit(exchange: Exchange, entrants: readonly Entrant[], world: GameSnapshot): Arrival[] | Rejection {
  const actors = [...exchange.fighters.filter(isPresent), ...entrants].map(({ actor }) => actor);
  if (new Set(actors).size < actors.length) return reject("exchange.alreadyIn");
  if (actors.length > LIMITS.fighters || exchange.fighters.length + entrants.length > MAX_FIGHTERS) {
    return reject("exchange.full", { most: LIMITS.fighters });
  }
  const arrivals = entrants.map((entrant) => createArrival(entrant, world));
  return arrivals.find(isRejection) ?? (arrivals as Arrival[]);
}

function isIn(exchange: Exchange, { actor }: Entrant): boolean {
  return exchange.fighters.some((fighter) => fighter.actor === actor && isPresent(fighter));
}

/** The third exchange of a chain may target only members of the second. */
function validateTargets(parent: Exchange | undefined, targets: readonly Entrant[]): Rejection | null {
  const strays = parent?.depth === MAX_DEPTH - 1 && !targets.every((target) => isIn(parent, target));
  return strays ? reject("exchange.outsideSecond") : null;
}

export function validateInterruption(
  outer: Exchange | undefined,
  actor: string,
  world: GameSnapshot,
): Rejection | null {
  if (!outer || !isFighting(outer)) return reject("exchange.over");
  if (outer.phase === "gather") return reject("exchange.gathering");
  if (outer.depth >= MAX_DEPTH) return reject("exchange.tooDeep");
  if (isIn(outer, { actor, side: 0 })) return reject("exchange.alreadyIn");
  return listInterruptions(outer, world).every(isExchangeOver) ? null : reject("exchange.alreadyInterrupted");
}

export function openExchange(start: ExchangeStart, { world, key }: SenderContext): Decision<ExchangeEvent> {
  const { fighters: entrants, interrupts, ...setting } = start;
  const [first, ...targets] = entrants;
  const outer = findExchange(world, interrupts);
  if (!first || (!interrupts && targets.length === 0)) return reject("exchange.alone");
  const why = interrupts && (validateInterruption(outer, first.actor, world) ?? validateTargets(outer, targets));
  if (why) return why;
  const ongoing = interrupts ? null : findApproach(world, entrants);
  if (ongoing) return reject("exchange.alreadyFighting", { key: ongoing.exchange.key });
  const fighters = admit(NO_EXCHANGE, entrants, world);
  if (isRejection(fighters)) return fighters;
  return [
    {
      type: "opened",
      key,
      began: world.time,
      fighters,
      ...setting,
      ...(outer && { parent: { key: outer.key, depth: outer.depth } }),
    },
  ];
}

function decideJoin(exchange: Exchange, entrants: readonly Entrant[], world: GameSnapshot): Decision<ExchangeEvent> {
  const fighters = admit(exchange, entrants, world);
  return isRejection(fighters) ? fighters : [{ type: "joined", fighters }];
}

/** `key` is the one that the attack would have given an exchange of its own. */
export function joinByAttack(
  exchange: Exchange,
  { fighters: entrants, key }: { fighters: readonly Entrant[]; key?: string },
  world: GameSnapshot,
): Decision<ExchangeEvent> {
  if (exchange.phase === "gather") return reject("exchange.gathering");
  const approach = findApproach(world, entrants);
  if (approach?.exchange.key !== exchange.key) return reject("late");
  if (approach.how !== "join") return reject("exchange.tooLateToJoin");
  const absorbed: ExchangeEvent[] = key && !exchange.absorbed.includes(key) ? [{ type: "absorbed", key }] : [];
  if (approach.newcomers.length === 0) return key ? absorbed : reject("exchange.alreadyIn");
  const events = decideJoin(exchange, approach.newcomers, world);
  return isRejection(events) ? events : [...events, ...absorbed];
}

export function nameTargets(
  exchange: Exchange,
  targets: readonly Entrant[],
  world: GameSnapshot,
): Decision<ExchangeEvent> {
  if (exchange.phase !== "gather") return reject("late");
  return validateTargets(findExchange(world, exchange.parent), targets) ?? decideJoin(exchange, targets, world);
}

function canReach(exchange: Exchange, entrant: Entrant, world: GameSnapshot): boolean {
  const character = toCharacter(world.actor(entrant.actor));
  if (!character || exchange.ground.by !== "tokens") return true;
  const weapons = [null, findWeapon(character, entrant.weapon), ...listReadiedWeapons(character)];
  const reach = Math.max(...weapons.map((weapon) => getReach(character, weapon)));
  const tokens = [...exchange.fighters, entrant].map(({ token }) => token);
  const positions = { ground: exchange.ground, world, tokens, tethers: [] };
  const newcomer = tokens.length - 1;
  return listStandingFighters(exchange).some(
    ({ seat }) =>
      (measureGap(positions, seat, newcomer) ?? 0) <= reach &&
      !findSeatObstruction(positions, [newcomer, seat], { reach }),
  );
}

/** Anyone may join before the first reveal. The third exchange of a chain, and the GM, take latecomers too. */
export function validateJoin(exchange: Exchange, entrant: Entrant, world: GameSnapshot, gm: boolean): Rejection | null {
  if (!isFighting(exchange)) return reject("exchange.over");
  if (exchange.phase === "gather") return reject("exchange.gathering");
  if (isIn(exchange, entrant)) return reject("exchange.alreadyIn");
  if (gm) return null;
  if (exchange.depth < MAX_DEPTH && exchange.plays.some(({ revealed }) => revealed))
    return reject("exchange.tooLateToJoin");
  return canReach(exchange, entrant, world) ? null : reject("exchange.cannotReach");
}

export function joinExchange(
  exchange: Exchange,
  entrant: Entrant,
  { world, gm }: SenderContext,
): Decision<ExchangeEvent> {
  return validateJoin(exchange, entrant, world, gm) ?? decideJoin(exchange, [entrant], world);
}
