/** Who may come into an exchange: at its start, as an interrupter's target, or later. */
import { characterOf, isDead } from "../character/character";
import { reachWith, readiedWeapons, weaponOf } from "../character/weapons";
import { LIMITS } from "../limits";
import { isRefusal, refuse, type Decision, type Refusal, type SenderContext } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { gapBetween } from "../space/field";
import { findExchange, interruptionsOf, isEngaged } from "./chain";
import { MAX_DEPTH, type Arrival, type Entrant, type ExchangeEvent } from "./events";
import type { ExchangeStart } from "./intents";
import { findApproach } from "./ongoing";
import { MAX_SEATS } from "./option";
import { NO_EXCHANGE, isFighting, isOver, isPresent, standing, type Exchange } from "./state";

function arrivalOf(entrant: Entrant, world: World): Arrival | Refusal {
  const character = characterOf(world.actor(entrant.actor));
  const token = entrant.token ? world.token(entrant.token) : null;
  if (!character || (entrant.token && token?.actor !== entrant.actor)) return refuse("exchange.noFighter");
  if (isDead(character)) return refuse("exchange.fighterDead");
  if (entrant.bomb && !weaponOf(character, entrant.bomb)) return refuse("exchange.noItem");
  const name = token?.hidden ? "" : (token ?? character).name.slice(0, LIMITS.label);
  return { ...entrant, name, ...(isEngaged(world, entrant.actor) && { engaged: true }) };
}

function admit(exchange: Exchange, entrants: readonly Entrant[], world: World): Arrival[] | Refusal {
  const actors = [...exchange.fighters.filter(isPresent), ...entrants].map(({ actor }) => actor);
  if (new Set(actors).size < actors.length) return refuse("exchange.alreadyIn");
  if (actors.length > LIMITS.fighters || exchange.fighters.length + entrants.length > MAX_SEATS) {
    return refuse("exchange.full", { most: LIMITS.fighters });
  }
  const arrivals = entrants.map((entrant) => arrivalOf(entrant, world));
  return arrivals.find(isRefusal) ?? (arrivals as Arrival[]);
}

function isIn(exchange: Exchange, { actor }: Entrant): boolean {
  return exchange.fighters.some((fighter) => fighter.actor === actor && isPresent(fighter));
}

/** The third exchange of a chain may target only members of the second. */
function whyNotTargets(parent: Exchange | undefined, targets: readonly Entrant[]): Refusal | null {
  const strays = parent?.depth === MAX_DEPTH - 1 && !targets.every((target) => isIn(parent, target));
  return strays ? refuse("exchange.outsideSecond") : null;
}

export function whyNotInterrupt(outer: Exchange | undefined, actor: string, world: World): Refusal | null {
  if (!outer || !isFighting(outer)) return refuse("exchange.over");
  if (outer.phase === "gather") return refuse("exchange.gathering");
  if (outer.depth >= MAX_DEPTH) return refuse("exchange.tooDeep");
  if (isIn(outer, { actor, side: 0 })) return refuse("exchange.alreadyIn");
  return interruptionsOf(outer, world).every(isOver) ? null : refuse("exchange.alreadyInterrupted");
}

export function open(start: ExchangeStart, { world, key }: SenderContext): Decision<ExchangeEvent> {
  const { fighters: entrants, interrupts, ...setting } = start;
  const [first, ...targets] = entrants;
  const outer = findExchange(world, interrupts);
  if (!first || (!interrupts && targets.length === 0)) return refuse("exchange.alone");
  const why = interrupts && (whyNotInterrupt(outer, first.actor, world) ?? whyNotTargets(outer, targets));
  if (why) return why;
  const ongoing = interrupts ? null : findApproach(world, entrants);
  if (ongoing) return refuse("exchange.alreadyFighting", { key: ongoing.exchange.key });
  const fighters = admit(NO_EXCHANGE, entrants, world);
  if (isRefusal(fighters)) return fighters;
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

function joined(exchange: Exchange, entrants: readonly Entrant[], world: World): Decision<ExchangeEvent> {
  const fighters = admit(exchange, entrants, world);
  return isRefusal(fighters) ? fighters : [{ type: "joined", fighters }];
}

export function joinByAttack(exchange: Exchange, entrants: readonly Entrant[], world: World): Decision<ExchangeEvent> {
  if (exchange.phase === "gather") return refuse("exchange.gathering");
  const approach = findApproach(world, entrants);
  if (approach?.exchange.key !== exchange.key) return refuse("late");
  if (approach.how !== "join") return refuse("exchange.tooLateToJoin");
  return approach.newcomers.length > 0 ? joined(exchange, approach.newcomers, world) : refuse("exchange.alreadyIn");
}

export function nameTargets(exchange: Exchange, targets: readonly Entrant[], world: World): Decision<ExchangeEvent> {
  if (exchange.phase !== "gather") return refuse("late");
  return whyNotTargets(findExchange(world, exchange.parent), targets) ?? joined(exchange, targets, world);
}

function canReach(exchange: Exchange, entrant: Entrant, world: World): boolean {
  const character = characterOf(world.actor(entrant.actor));
  if (!character || exchange.ground.by !== "tokens") return true;
  const weapons = [null, weaponOf(character, entrant.weapon), ...readiedWeapons(character)];
  const reach = Math.max(...weapons.map((weapon) => reachWith(character, weapon)));
  const tokens = [...exchange.fighters, entrant].map(({ token }) => token);
  const field = { ground: exchange.ground, world, tokens, tethers: [] };
  return standing(exchange).some(({ seat }) => (gapBetween(field, seat, tokens.length - 1) ?? 0) <= reach);
}

/** Anyone may join before the first reveal. The third exchange of a chain, and the GM, take latecomers too. */
export function whyNotJoin(exchange: Exchange, entrant: Entrant, world: World, gm: boolean): Refusal | null {
  if (!isFighting(exchange)) return refuse("exchange.over");
  if (exchange.phase === "gather") return refuse("exchange.gathering");
  if (isIn(exchange, entrant)) return refuse("exchange.alreadyIn");
  if (gm) return null;
  if (exchange.depth < MAX_DEPTH && exchange.plays.some(({ revealed }) => revealed))
    return refuse("exchange.tooLateToJoin");
  return canReach(exchange, entrant, world) ? null : refuse("exchange.cannotReach");
}

export function join(exchange: Exchange, entrant: Entrant, { world, gm }: SenderContext): Decision<ExchangeEvent> {
  return whyNotJoin(exchange, entrant, world, gm) ?? joined(exchange, [entrant], world);
}
