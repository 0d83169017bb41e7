/** "Goons act": one command carries out the intention of every goon who has yet to act. */
import { groupBy, uniqBy } from "es-toolkit";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection, reject, type BatchOrder, type Rejection } from "../../engine/workflow/workflow";
import { ART, type ArtStart } from "../art/state";
import type { ExchangeStart } from "../exchange/commands";
import { findApproach } from "../exchange/ongoing";
import { exchangeWorkflow } from "../exchange/workflow";
import { LIMITS } from "../limits";
import type { ShotStart } from "../shot/plan";
import type { ReloadStart } from "../shot/reload";
import { measureMetresBetween } from "../space/tokens";
import { getCutRef } from "../sword-state/queries";
import { listGoonIntentions, type Intention } from "./goon-intentions";
import { recordNewRuns } from "./record-declarations";
import { listCombatants, toCombatantRef, toParticipant, type ActiveCombatant } from "./roster";
import {
  SWORD_LIMITS,
  evolveSword,
  getCurrentCut,
  type CutDeclaration,
  type Sword,
  type SwordEvent,
} from "../sword-state/state";

/** Those who close in need no card of their own. `buildGoonOrders` starts what the others do. */
export function decideGoonsAct(sword: Sword, world: GameSnapshot): SwordEvent[] {
  const approaches = listGoonIntentions(sword, world)
    .filter(({ kind }) => kind === "approach")
    .map(({ goon, target }): CutDeclaration => ({
      who: toParticipant(goon, world),
      kind: "approach",
      target: toParticipant(target, world),
    }));
  const room = Math.max(0, SWORD_LIMITS.declarations - getCurrentCut(sword).deeds.length);
  return [{ type: "declared", deeds: approaches.slice(0, room) }, { type: "loosed" }];
}

/** One exchange for these attacks, with the first attacker's allies on one side and their foes on the other. */
function buildExchangeStart(attacks: readonly Intention[], world: GameSnapshot): ExchangeStart {
  const listTargets = (some: readonly Intention[]): ActiveCombatant[] =>
    uniqBy(
      some.map(({ target }) => target),
      ({ actor }) => actor,
    );
  const fitting = attacks.filter((_, index) => {
    const soFar = attacks.slice(0, index + 1);
    return soFar.length + listTargets(soFar).length <= LIMITS.fighters;
  });
  const combatants = uniqBy([...fitting.map(({ goon }) => goon), ...listTargets(fitting)], ({ actor }) => actor);
  const fighters = combatants.map((combatant) => ({
    ...toCombatantRef(combatant),
    side: combatant.friendly === combatants[0]?.friendly ? 0 : 1,
  }));
  const isOnMap = fitting.every(({ goon, target }) => measureMetresBetween(world, goon.token, target.token) !== null);
  return { fighters, ground: isOnMap ? { by: "tokens", drifts: [] } : { by: "none" } };
}

/** A stalled referee and its successor give an order the same id, so only one of their two cards counts. */
type StartOrder = (
  kind: string,
  goon: ActiveCombatant,
  start: ArtStart | ExchangeStart | ShotStart | ReloadStart,
) => BatchOrder;

/**
 * The goons who attack one target share an exchange. If the target is in one already, they join or interrupt it. An
 * exchange takes one Interruption at a time, so all the gangs that interrupt it do so together.
 */
function buildMeleeOrders(attacks: readonly Intention[], world: GameSnapshot, startOrder: StartOrder): BatchOrder[] {
  const exchanges: { attacks: Intention[]; interrupts?: string }[] = [];
  const joins = new Map<string, unknown[]>();
  for (const gang of Object.values(groupBy(attacks, ({ target }) => target.actor))) {
    const approach = findApproach(world, buildExchangeStart(gang, world).fighters);
    if (!approach) {
      exchanges.push({ attacks: gang });
      continue;
    }
    const { key } = approach.exchange;
    if (approach.how === "join") {
      const commands = approach.newcomers.map((entrant) => ({ type: "join", entrant }));
      joins.set(key, [...(joins.get(key) ?? []), ...commands]);
    } else if (approach.how === "interrupt") {
      const shared = exchanges.find(({ interrupts }) => interrupts === key);
      if (shared) shared.attacks.push(...gang);
      else exchanges.push({ attacks: gang, interrupts: key });
    }
  }
  const starts = exchanges.flatMap(({ attacks, interrupts }) => {
    const start = { ...buildExchangeStart(attacks, world), ...(interrupts && { interrupts }) };
    return attacks[0] ? startOrder("exchange", attacks[0].goon, start) : [];
  });
  return [...starts, ...[...joins].map(([key, commands]) => ({ key, commands }))];
}

/** The runs that Goons act starts, and the exchanges that it joins. */
export function buildGoonOrders(sword: Sword, world: GameSnapshot, isPrivate: boolean): BatchOrder[] {
  const roster = listCombatants(world, sword);
  const startOrder: StartOrder = (kind, goon, start) => {
    const id = String(roster.findIndex(({ actor }) => actor === goon.actor));
    return { kind, id, start, private: isPrivate };
  };
  const intentions = listGoonIntentions(sword, world);
  const ownRuns = intentions.flatMap((intention) => {
    if (intention.kind === "art") return startOrder(ART, intention.goon, intention.start);
    if (!("weapon" in intention)) return [];
    const { kind, goon, target, weapon } = intention;
    const shooter = toCombatantRef(goon);
    if (kind === "reload") return startOrder(kind, goon, { who: shooter, weapon });
    return startOrder(kind, goon, { shooter, target: toCombatantRef(target), weapon, cut: getCutRef(sword) });
  });
  const attacks = intentions.filter(({ kind }) => kind === "exchange");
  return [...ownRuns, ...buildMeleeOrders(attacks, world, startOrder)];
}

/** Why an attack in melee would be rejected if it were made now, if it would be. */
function validateAttack(attack: Intention, world: GameSnapshot): Rejection | null {
  const start = buildExchangeStart([attack], world);
  const approach = findApproach(world, start.fighters);
  if (!approach) return null;
  if (approach.how === "busy") return reject("sword.stillInExchange");
  const { exchange, newcomers } = approach;
  // Nothing is recorded, so the dice do not matter.
  const context = { world, gm: true, key: exchange.key, die: (): number => 1 };
  const decisions =
    approach.how === "interrupt"
      ? [exchangeWorkflow.open({ ...start, interrupts: exchange.key }, context)]
      : newcomers.map((entrant) => exchangeWorkflow.decide(exchange, { type: "join", entrant }, context));
  return decisions.find(isRejection) ?? null;
}

export interface IdleGoon {
  goon: ActiveCombatant;
  rejection: Rejection;
}

/** After Goons act: the goons whose orders were not carried out, and why. */
export function listIdleGoons(stored: Sword, world: GameSnapshot): IdleGoon[] {
  const sword = recordNewRuns(stored, world).reduce(evolveSword, stored);
  const limit = SWORD_LIMITS.declarations;
  const isFull = getCurrentCut(sword).deeds.length >= limit;
  return listGoonIntentions(sword, world).map((intention) => {
    const { goon, kind } = intention;
    if (isFull) return { goon, rejection: reject("sword.crowded", { limit }) };
    const rejection = kind === "exchange" ? validateAttack(intention, world) : null;
    return { goon, rejection: rejection ?? reject("sword.situationChanged") };
  });
}
