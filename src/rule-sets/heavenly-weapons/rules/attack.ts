import * as v from "valibot";
import {
  ActorRefSchema,
  createParticipant,
  integerSchema,
  isRejection,
  reject,
  type Decision,
  type GameSnapshot,
  type PlannedAttack,
  type Rejection,
  type UpdateBatch,
  type Workflow,
} from "../../../api/toolkit/rules";
import { ATTACK, AttackEventSchema, INITIAL_ATTACK, evolveAttack, hasUnpaidCosts, isSettled } from "./attack-state";
import type { Attack, AttackEvent, AttackPlan, OwedMotes, SpentCharm } from "./attack-state";
import { countBlowSuccesses, resolveWarAttack } from "./blows";
import { CharmUsesSchema, canSpend, chooseCharms, sumMotes, sumPower } from "./charms";
import { countSuccesses, readWarFaces, sumModifiers, type WarRequest } from "./dice";
import { GUARDS, findForce, type Force } from "./force";
import { acceptFormat1, upgradeAttackEvent } from "./format-1-events";
import { getHealth } from "./health";
import { getTurn, listRecordedAttacks, type Turn } from "./turn";
import type { UnitData } from "./types";

export const MAX_SITUATION = 20;

const StartSchema = v.strictObject({
  who: ActorRefSchema,
  target: v.optional(ActorRefSchema),
  situation: v.optional(integerSchema(-MAX_SITUATION, MAX_SITUATION)),
  uses: v.optional(CharmUsesSchema),
  /** A GM attacks out of turn, or past the Rate. */
  anyway: v.optional(v.boolean()),
});
export type AttackStart = v.InferOutput<typeof StartSchema>;

/** With a `guard` it is the defender's answer, and without one the attacker's. */
const CommandSchema = v.strictObject({ guard: v.optional(v.picklist(GUARDS)), uses: CharmUsesSchema });
type AttackCommand = v.InferOutput<typeof CommandSchema>;

function getOwedMotes({ champion }: Force, spent: SpentCharm[]): OwedMotes {
  const motes = sumMotes(spent);
  return champion && motes > 0 ? { actor: champion.uuid, motes } : null;
}

/** The rules that a GM may override. */
function validateTiming(force: Force, { actionId, member, attackCount }: Turn): Rejection | null {
  if (force.out) return reject("heavenly.out");
  if (actionId !== null && !member?.acting) return reject("heavenly.notTheirTick");
  return attackCount < force.rate ? null : reject("heavenly.rate", { rate: force.rate });
}

export function planAttack(
  start: AttackStart,
  world: GameSnapshot,
  mayOverride: boolean,
): PlannedAttack<AttackPlan> | Rejection {
  const force = findForce(world, start.who.actor);
  const foe = findForce(world, start.target?.actor);
  if (!force) return reject("heavenly.noForce");
  if (!start.target || !foe || foe.uuid === force.uuid) return reject("heavenly.noTarget");
  if (foe.out) return reject("heavenly.targetOut");
  if (force.champion && force.champion.uuid === foe.champion?.uuid) return reject("heavenly.sameChampion");
  const turn = getTurn(world, force.uuid);
  const objection = validateTiming(force, turn);
  if (objection && !mayOverride) return objection;
  const offence = chooseCharms(world, force, "roll", start.uses ?? []);
  if (isRejection(offence)) return offence;
  const plan = {
    attacker: createParticipant(world, start.who),
    target: createParticipant(world, start.target),
    actionId: turn.actionId,
    pool: { ...force.attack, situation: start.situation ?? 0, charms: sumPower(offence, "dice") },
    magnitude: Math.max(0, force.magnitude - foe.magnitude),
    spreads: force.isUnit && !foe.isUnit,
    base: force.damage,
    offence,
    owed: getOwedMotes(force, offence),
  };
  return { plan, objection };
}

function decide(attack: Attack, { guard, uses }: AttackCommand, world: GameSnapshot): Decision<AttackEvent> {
  const step = guard ? "guard" : "press";
  const force = findForce(world, (guard ? attack.target : attack.attacker).actor);
  if (attack.stage !== step || hasUnpaidCosts(attack) || !force) return reject("late");
  if (guard && !(guard in force.guards)) return reject("heavenly.noGuard");
  const spent = chooseCharms(world, force, step, uses, guard ? [] : attack.offence);
  if (isRejection(spent)) return spent;
  const owed = getOwedMotes(force, spent);
  if (!guard) return [{ type: "pressed", offence: [...attack.offence, ...spent], owed }];
  return [{ type: "guarded", ...resolveWarAttack(attack, force, guard, spent), owed }];
}

/** Skips each step at which there is nothing to roll or choose. */
function advance(attack: Attack, world: GameSnapshot): AttackEvent[] {
  const { stage } = attack;
  if (hasUnpaidCosts(attack) || stage === "landing" || isSettled(attack)) return [];
  const force = findForce(world, attack.attacker.actor);
  const foe = findForce(world, attack.target.actor);
  if (!force || !foe) return [{ type: "calledOff" }];
  if (stage === "roll" && sumModifiers(attack.pool) === 0) return [{ type: "rolled", faces: [] }];
  if (stage === "guard" && countBlowSuccesses(attack) === 0) return [{ type: "missed" }];

  let decision: Decision<AttackEvent> = [];
  if (stage === "press" && !canSpend(world, force, stage, attack.offence)) {
    decision = decide(attack, { uses: [] }, world);
  } else if (stage === "guard" && foe.isUnit && !canSpend(world, foe, stage)) {
    decision = decide(attack, { guard: "wdv", uses: [] }, world);
  }
  return isRejection(decision) ? [] : decision;
}

function listWantedRolls({ stage, attacker: { actor }, pool, blows }: Attack): WarRequest[] {
  if (stage !== "roll" && stage !== "damage") return [];
  const pools = (stage === "roll" ? [sumModifiers(pool)] : blows.map(({ dice }) => dice)).filter((dice) => dice > 0);
  return pools.length > 0 ? [{ id: stage, actor, purpose: stage === "roll" ? "attack" : stage, pools }] : [];
}

function landCosts({ owed, attacker, actionId, unrecordedKey }: Attack, batch: UpdateBatch): AttackEvent {
  if (owed) batch.add(owed.actor, "system.motes.value", -owed.motes);
  if (actionId !== null && unrecordedKey !== null) {
    const earlier = listRecordedAttacks(batch.world, attacker.actor, actionId);
    batch.set(attacker.actor, "system.attacks", [...earlier, { actionId, runKey: unrecordedKey }]);
  }
  return { type: "paid" };
}

function landDamage({ target, damageFaces }: Attack, batch: UpdateBatch): AttackEvent {
  const foe = findForce(batch.world, target.actor);
  if (!foe) return { type: "calledOff" };
  const levels = countSuccesses(damageFaces, true);
  batch.add(foe.uuid, "system.damage", Math.min(levels, foe.left));
  const { left, penalty, out } = getHealth(batch.actor(foe.uuid)?.system as UnitData);
  return { type: "landed", result: { levels, left, penalty, out } };
}

/** One attack: army against army, army against one, or one against an army. */
export const attackWorkflow: Workflow<Attack, AttackEvent, AttackStart, AttackCommand, WarRequest> = {
  kind: ATTACK,
  schemas: { start: StartSchema, command: CommandSchema, event: acceptFormat1(AttackEventSchema, upgradeAttackEvent) },
  initial: INITIAL_ATTACK,
  evolve: evolveAttack,

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm, key }) {
    const planned = planAttack(start, world, gm && start.anyway === true);
    if (isRejection(planned)) return planned;
    return [{ type: "opened", ...planned.plan, unrecordedKey: planned.plan.actionId === null ? null : key }];
  },
  mayAct: ({ attacker, target }, { guard }) => ({ owner: (guard ? target : attacker).actor }),
  decide: (attack, command, { world }) => decide(attack, command, world),
  advance: (attack, { world }) => advance(attack, world),

  phase: ({ stage }) => stage,
  isOver: isSettled,
  actors: ({ attacker, target }) => [attacker.actor, target.actor],

  rolls: {
    wanted: listWantedRolls,
    accept({ stage }, request, card) {
      const faces = readWarFaces(card, request);
      return isRejection(faces) ? faces : [{ type: stage === "roll" ? "rolled" : "damageRolled", faces }];
    },
  },

  landing: (attack) => (hasUnpaidCosts(attack) || attack.stage === "landing" ? "now" : null),
  land: (attack, batch) => [hasUnpaidCosts(attack) ? landCosts(attack, batch) : landDamage(attack, batch)],
};
