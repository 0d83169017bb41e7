/** Declarations that need no dialog: the same again, and what a goon would do. */
import { actsAlone } from "../aftermath/morale-checks";
import { whyNotWield } from "../attack/weapon-use";
import type { BlastState } from "../blasts/state";
import type { BlowState } from "../blows/blow";
import type { BlowStart } from "../blows/plan";
import { characterOf, type Character } from "../character/character";
import { isLoaded, reachWith, readiedWeapons, shoots } from "../character/weapons";
import { again } from "../exchange/again";
import { findExchange } from "../exchange/chain";
import type { Entrant } from "../exchange/events";
import type { ExchangeStart } from "../exchange/intents";
import { findApproach } from "../exchange/ongoing";
import { isFighting } from "../exchange/state";
import { tableOf } from "../exchange/table";
import { LIMITS } from "../limits";
import { isRefusal, refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { planShot, startOf, whoOf, type ShotStart } from "../shooting/plan";
import type { ReloadStart } from "../shooting/reload";
import type { ShotState } from "../shooting/state";
import { metresBetween } from "../space/tokens";
import { cutOf } from "./cut";
import { stillFighting, whoIs, yetToAct, type Fighting } from "./roster";
import { deedsOf, type Deed, type Sword } from "./state";
import type { SwordIntent } from "./sword";

/** An action to start, an exchange to join, or an intent for the Sword itself. */
export type Order =
  | { type: "shot"; start: ShotStart }
  | { type: "reload"; start: ReloadStart }
  | { type: "exchange"; start: ExchangeStart }
  | { type: "join"; key: string; entrant: Entrant }
  | { type: "declare"; intent: SwordIntent };

/** A Blast is aimed anew, since its targets have moved. */
export type Repeat = Order | { type: "blow"; start: BlowStart } | { type: "blast"; weapon: string };

/** A reload leads back to the shot before it. */
const REPEATABLE: readonly Deed["kind"][] = ["shot", "exchange", "blow", "blast", "words", "approach"];

/** What a combatant last did, before this Cut, that they could do again. */
export function lastDeed(sword: Sword, actor: string): Deed | null {
  const earlier = sword.played.slice(0, -1).flatMap((cut) => deedsOf(cut, actor));
  return earlier.findLast(({ kind }) => REPEATABLE.includes(kind)) ?? null;
}

export function repeatOf(sword: Sword, { kind, key, who, target, text = "" }: Deed, world: World): Repeat | Refusal {
  const { actor } = who;
  if (kind === "words") return { type: "declare", intent: { type: "say", actor, text } };
  if (kind === "approach" && target) {
    return { type: "declare", intent: { type: "approach", actor, target: target.actor } };
  }
  const state = world.actions(kind).find((action) => action.key === key)?.state;
  const bomb = kind === "blast" && (state as BlastState | undefined)?.plan?.source;
  if (bomb) return { type: "blast", weapon: bomb.weapon };
  const blow = kind === "blow" && (state as BlowState | undefined)?.plan;
  if (blow) {
    const { weapon, part, manner } = blow;
    const parties = { attacker: whoOf(blow.attacker), target: whoOf(blow.target) };
    return { type: "blow", start: { ...parties, weapon: weapon?.id ?? null, part, manner } };
  }
  const plan = kind === "shot" && (state as ShotState | undefined)?.plan;
  if (plan) return { type: "shot", start: { ...startOf(plan), cut: cutOf(sword) } };
  const exchange = findExchange(world, key);
  if (!exchange) return refuse("sword.nothingToRepeat");
  if (isFighting(exchange)) return refuse("sword.stillFighting");
  const start = again(tableOf(exchange, world), exchange.fighters.find((each) => each.actor === actor)?.seat);
  return start?.fighters[0]?.actor === actor ? { type: "exchange", start } : refuse("sword.nobodyLeft");
}

/** What one goon means to do, and to whom. */
export type Intention = { goon: Fighting; target: Fighting } & (
  { kind: "exchange" | "approach" } | { kind: "shot" | "reload"; weapon: string }
);

function rangedIntention(character: Character, goon: Fighting, target: Fighting, world: World): Intention | null {
  const guns = readiedWeapons(character).filter(shoots);
  for (const { id: weapon } of guns) {
    const planned = planShot({ shooter: whoIs(goon), target: whoIs(target), weapon }, world);
    if (!isRefusal(planned) && !planned.objection) return { kind: "shot", goon, target, weapon };
  }
  const empty = guns.find((gun) => !isLoaded(gun) && gun.system.ammo.reserve !== 0 && !whyNotWield(character, gun, 0));
  return empty ? { kind: "reload", goon, target, weapon: empty.id } : null;
}

function intentionOf(character: Character, goon: Fighting, foes: readonly Fighting[], world: World): Intention | null {
  const gap = (foe: Fighting): number | null => metresBetween(world, goon.token, foe.token);
  const reach = Math.max(...[null, ...readiedWeapons(character)].map((weapon) => reachWith(character, weapon)));
  const near = foes.find((foe) => (gap(foe) ?? Infinity) <= reach);
  if (near) return { kind: "exchange", goon, target: near };
  for (const foe of foes) {
    const ranged = rangedIntention(character, goon, foe, world);
    if (ranged) return ranged;
  }
  const [target] = foes.toSorted((a, b) => (gap(a) ?? 0) - (gap(b) ?? 0));
  // With no known distance, everyone is in reach.
  return target ? { kind: gap(target) === null ? "exchange" : "approach", goon, target } : null;
}

/**
 * What each goon who has yet to act would do: strike whoever is in reach, else shoot, else reload, else run at the nearest.
 * Given a choice, they keep to their last target, and otherwise spread themselves over their foes. Manual and
 * hidden goons are left to the GM, and nobody goes for a hidden foe.
 */
export function intentionsOf(sword: Sword, world: World): Intention[] {
  const fighting = stillFighting(world, sword).filter(({ hidden }) => !hidden);
  const intentions: Intention[] = [];
  for (const goon of yetToAct(world, sword)) {
    const character = characterOf(world.actor(goon.actor));
    const isTaken = intentions.some(({ kind, target }) => kind === "exchange" && target.actor === goon.actor);
    if (!character || !actsAlone(character) || goon.hidden || isTaken) continue;
    const last = lastDeed(sword, goon.actor)?.target?.actor;
    const load = (foe: Fighting): number => intentions.filter(({ target }) => target.actor === foe.actor).length;
    const gap = (foe: Fighting): number => metresBetween(world, goon.token, foe.token) ?? 0;
    const foes = fighting
      .filter((foe) => foe.friendly !== goon.friendly && characterOf(world.actor(foe.actor)))
      .sort((a, b) => Number(b.actor === last) - Number(a.actor === last) || load(a) - load(b) || gap(a) - gap(b));
    const intention = intentionOf(character, goon, foes, world);
    if (intention) intentions.push(intention);
  }
  return intentions;
}

/** Many against one is a single exchange: if the target is in one already, they join or interrupt it. */
function meleeOrders(target: Fighting, goons: readonly Fighting[], world: World): Order[] {
  const attackers = goons.slice(0, LIMITS.fighters - 1);
  const fighters = [...attackers.map((goon) => ({ ...whoIs(goon), side: 0 })), { ...whoIs(target), side: 1 }];
  const onMap = attackers.every(({ token }) => metresBetween(world, token, target.token) !== null);
  const start: ExchangeStart = { fighters, ground: onMap ? { by: "tokens", drifts: [] } : { by: "none" } };
  const approach = findApproach(world, fighters);
  if (!approach) return [{ type: "exchange", start }];
  const { key } = approach.exchange;
  if (approach.how === "busy") return [];
  if (approach.how === "interrupt") return [{ type: "exchange", start: { ...start, interrupts: key } }];
  return approach.newcomers.map((entrant) => ({ type: "join", key, entrant }));
}

export function ordersFor(sword: Sword, intentions: readonly Intention[], world: World): Order[] {
  const melee = intentions.filter(({ kind }) => kind === "exchange");
  return intentions.flatMap((intention): Order[] => {
    const { goon, target } = intention;
    if ("weapon" in intention) {
      const { kind, weapon } = intention;
      if (kind === "reload") return [{ type: kind, start: { who: whoIs(goon), weapon } }];
      return [{ type: kind, start: { shooter: whoIs(goon), target: whoIs(target), weapon, cut: cutOf(sword) } }];
    }
    if (intention.kind === "approach") {
      return [{ type: "declare", intent: { type: "approach", actor: goon.actor, target: target.actor } }];
    }
    const gang = melee.filter((each) => each.target.actor === target.actor);
    const goons = gang.map((each) => each.goon);
    return gang[0] === intention ? meleeOrders(target, goons, world) : [];
  });
}
