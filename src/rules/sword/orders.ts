/** Declarations that need no dialog: the same again, and what a goon would do. */
import { actsAlone } from "../morale/checks";
import { validateWield } from "../attack/weapon-use";
import type { BlastState } from "../blast/state";
import type { UnopposedState } from "../unopposed/workflow";
import type { UnopposedStart } from "../unopposed/plan";
import { toCharacter, type Character } from "../character/character";
import { isLoaded, getReach, listReadiedWeapons, canShoot } from "../character/weapons";
import { buildRepeatStart } from "../exchange/again";
import { findExchange } from "../exchange/interruptions";
import type { Entrant } from "../exchange/events";
import type { ExchangeStart } from "../exchange/commands";
import { findApproach } from "../exchange/ongoing";
import { isFighting } from "../exchange/state";
import { createExchangeContext } from "../exchange/context";
import { LIMITS } from "../limits";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { planShot, buildShotStart, toActorRef, type ShotStart } from "../shot/plan";
import type { ReloadStart } from "../shot/reload";
import type { ShotState } from "../shot/state";
import { measureMetresBetween } from "../space/tokens";
import { getCutRef } from "./cut";
import { listStillFighting, toCombatantRef, listYetToAct, type ActiveCombatant } from "./roster";
import { listDeclarations, type CutDeclaration, type Sword } from "./state";
import type { SwordCommand } from "./workflow";

/** An action to start, an exchange to join, or an intent for the Sword itself. */
export type Order =
  | { type: "shot"; start: ShotStart }
  | { type: "reload"; start: ReloadStart }
  | { type: "exchange"; start: ExchangeStart }
  | { type: "join"; key: string; entrant: Entrant }
  | { type: "declare"; command: SwordCommand };

/** A Blast is aimed anew, since its targets have moved. */
export type Repeat = Order | { type: "blow"; start: UnopposedStart } | { type: "blast"; weapon: string };

/** A reload leads back to the shot before it. */
const REPEATABLE: readonly CutDeclaration["kind"][] = ["shot", "exchange", "blow", "blast", "words", "approach"];

/** What a combatant last did, before this Cut, that they could do again. */
export function findLastDeclaration(sword: Sword, actor: string): CutDeclaration | null {
  const earlier = sword.played.slice(0, -1).flatMap((cut) => listDeclarations(cut, actor));
  return earlier.findLast(({ kind }) => REPEATABLE.includes(kind)) ?? null;
}

export function buildRepeatOrder(
  sword: Sword,
  { kind, key, who, target, text = "" }: CutDeclaration,
  world: GameSnapshot,
): Repeat | Rejection {
  const { actor } = who;
  if (kind === "words") return { type: "declare", command: { type: "say", actor, text } };
  if (kind === "approach" && target) {
    return { type: "declare", command: { type: "approach", actor, target: target.actor } };
  }
  const state = world.actions(kind).find((action) => action.key === key)?.state;
  const bomb = kind === "blast" && (state as BlastState | undefined)?.plan?.source;
  if (bomb) return { type: "blast", weapon: bomb.weapon };
  const blow = kind === "blow" && (state as UnopposedState | undefined)?.plan;
  if (blow) {
    const { weapon, part, manner } = blow;
    const parties = { attacker: toActorRef(blow.attacker), target: toActorRef(blow.target) };
    return { type: "blow", start: { ...parties, weapon: weapon?.id ?? null, part, manner } };
  }
  const plan = kind === "shot" && (state as ShotState | undefined)?.plan;
  if (plan) return { type: "shot", start: { ...buildShotStart(plan), cut: getCutRef(sword) } };
  const exchange = findExchange(world, key);
  if (!exchange) return reject("sword.nothingToRepeat");
  if (isFighting(exchange)) return reject("sword.stillFighting");
  const start = buildRepeatStart(
    createExchangeContext(exchange, world),
    exchange.fighters.find((each) => each.actor === actor)?.seat,
  );
  return start?.fighters[0]?.actor === actor ? { type: "exchange", start } : reject("sword.nobodyLeft");
}

/** What one goon means to do, and to whom. */
export type Intention = { goon: ActiveCombatant; target: ActiveCombatant } & (
  { kind: "exchange" | "approach" } | { kind: "shot" | "reload"; weapon: string }
);

function rangedIntention(
  character: Character,
  goon: ActiveCombatant,
  target: ActiveCombatant,
  world: GameSnapshot,
): Intention | null {
  const guns = listReadiedWeapons(character).filter(canShoot);
  for (const { id: weapon } of guns) {
    const planned = planShot({ shooter: toCombatantRef(goon), target: toCombatantRef(target), weapon }, world);
    if (!isRejection(planned) && !planned.objection) return { kind: "shot", goon, target, weapon };
  }
  const empty = guns.find(
    (gun) => !isLoaded(gun) && gun.system.ammo.reserve !== 0 && !validateWield(character, gun, 0),
  );
  return empty ? { kind: "reload", goon, target, weapon: empty.id } : null;
}

function intentionOf(
  character: Character,
  goon: ActiveCombatant,
  foes: readonly ActiveCombatant[],
  world: GameSnapshot,
): Intention | null {
  const gap = (foe: ActiveCombatant): number | null => measureMetresBetween(world, goon.token, foe.token);
  const reach = Math.max(...[null, ...listReadiedWeapons(character)].map((weapon) => getReach(character, weapon)));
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
export function listGoonIntentions(sword: Sword, world: GameSnapshot): Intention[] {
  const fighting = listStillFighting(world, sword).filter(({ hidden }) => !hidden);
  const intentions: Intention[] = [];
  for (const goon of listYetToAct(world, sword)) {
    const character = toCharacter(world.actor(goon.actor));
    const isTaken = intentions.some(({ kind, target }) => kind === "exchange" && target.actor === goon.actor);
    if (!character || !actsAlone(character) || goon.hidden || isTaken) continue;
    const last = findLastDeclaration(sword, goon.actor)?.target?.actor;
    const load = (foe: ActiveCombatant): number => intentions.filter(({ target }) => target.actor === foe.actor).length;
    const gap = (foe: ActiveCombatant): number => measureMetresBetween(world, goon.token, foe.token) ?? 0;
    const foes = fighting
      .filter((foe) => foe.friendly !== goon.friendly && toCharacter(world.actor(foe.actor)))
      .sort((a, b) => Number(b.actor === last) - Number(a.actor === last) || load(a) - load(b) || gap(a) - gap(b));
    const intention = intentionOf(character, goon, foes, world);
    if (intention) intentions.push(intention);
  }
  return intentions;
}

/** Many against one is a single exchange: if the target is in one already, they join or interrupt it. */
function meleeOrders(target: ActiveCombatant, goons: readonly ActiveCombatant[], world: GameSnapshot): Order[] {
  const attackers = goons.slice(0, LIMITS.fighters - 1);
  const fighters = [
    ...attackers.map((goon) => ({ ...toCombatantRef(goon), side: 0 })),
    { ...toCombatantRef(target), side: 1 },
  ];
  const onMap = attackers.every(({ token }) => measureMetresBetween(world, token, target.token) !== null);
  const start: ExchangeStart = { fighters, ground: onMap ? { by: "tokens", drifts: [] } : { by: "none" } };
  const approach = findApproach(world, fighters);
  if (!approach) return [{ type: "exchange", start }];
  const { key } = approach.exchange;
  if (approach.how === "busy") return [];
  if (approach.how === "interrupt") return [{ type: "exchange", start: { ...start, interrupts: key } }];
  return approach.newcomers.map((entrant) => ({ type: "join", key, entrant }));
}

export function buildOrders(sword: Sword, intentions: readonly Intention[], world: GameSnapshot): Order[] {
  const melee = intentions.filter(({ kind }) => kind === "exchange");
  return intentions.flatMap((intention): Order[] => {
    const { goon, target } = intention;
    if ("weapon" in intention) {
      const { kind, weapon } = intention;
      if (kind === "reload") return [{ type: kind, start: { who: toCombatantRef(goon), weapon } }];
      return [
        {
          type: kind,
          start: { shooter: toCombatantRef(goon), target: toCombatantRef(target), weapon, cut: getCutRef(sword) },
        },
      ];
    }
    if (intention.kind === "approach") {
      return [{ type: "declare", command: { type: "approach", actor: goon.actor, target: target.actor } }];
    }
    const gang = melee.filter((each) => each.target.actor === target.actor);
    const goons = gang.map((each) => each.goon);
    return gang[0] === intention ? meleeOrders(target, goons, world) : [];
  });
}
