import * as v from "valibot";
import { createParticipant } from "../../../rules/targeting/participant";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../../rules/attack/gm-approval";
import { isRejection, reject, type Decision, type Workflow, type Rejection } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { integerSchema } from "../../../rules/schemas";
import { resolveWarAttack, countBlowSuccesses } from "./blows";
import { CharmUsesSchema, canSpend, sumMotes, sumPower, chooseCharms } from "./charms";
import { NOBODY } from "./declaration";
import { readWarFaces, countSuccesses, sumModifiers, type WarRequest } from "./dice";
import { GUARDS, findForce, type Force } from "./force";
import { getHealth } from "./health";
import { ATTACK, AttackSchema, isSettled, getTurn, type Attack, type SpentCharm, type Turn } from "./records";
import type { UnitData } from "./types";

export const MOST_SITUATION = 20;

const StartSchema = v.strictObject({
  who: ActorRefSchema,
  target: v.optional(ActorRefSchema),
  situation: v.optional(integerSchema(-MOST_SITUATION, MOST_SITUATION)),
  uses: v.optional(CharmUsesSchema),
  /** A GM overrules an objection. */
  anyway: v.optional(v.boolean()),
});
export type AttackStart = v.InferOutput<typeof StartSchema>;

/** With a `guard` it is the defender's answer, and without one the attacker's. */
const CommandSchema = v.strictObject({ guard: v.optional(v.picklist(GUARDS)), uses: CharmUsesSchema });
export type AttackCommand = v.InferOutput<typeof CommandSchema>;

/** An event is the fields of the record that it settles. */
type AttackEvent = Partial<Attack>;

function owedBy({ champion }: Force, spent: SpentCharm[]): Attack["owed"] {
  const motes = sumMotes(spent);
  return champion && motes > 0 ? { actor: champion.uuid, motes } : null;
}

function objectionTo(force: Force, { inBattle, seat, attacks }: Turn): Rejection | null {
  if (force.out) return reject("heavenly.out");
  if (inBattle && !seat?.acting) return reject("heavenly.notTheirTick");
  return attacks.length < force.rate ? null : reject("heavenly.rate", { rate: force.rate });
}

export function planAttack(
  start: AttackStart,
  world: GameSnapshot,
  gm: boolean,
): PlannedAttack<AttackEvent> | Rejection {
  const [force, foe] = [findForce(world, start.who.actor), findForce(world, start.target?.actor)];
  if (!force) return reject("heavenly.noForce");
  if (!start.target || !foe || foe.uuid === force.uuid) return reject("heavenly.noTarget");
  if (foe.out) return reject("heavenly.targetOut");
  const turn = getTurn(world, force.uuid);
  const objection = objectionTo(force, turn);
  if (objection && !gm) return objection;
  const offence = chooseCharms(world, force, "roll", start.uses ?? []);
  if (isRejection(offence)) return offence;
  const plan = {
    attacker: createParticipant(world, start.who),
    target: createParticipant(world, start.target),
    go: turn.go,
    pool: { ...force.attack, situation: start.situation ?? 0, charms: sumPower(offence, "dice") },
    magnitude: Math.max(0, force.magnitude - foe.magnitude),
    spreads: force.isUnit && !foe.isUnit,
    base: force.damage,
    offence,
    owed: owedBy(force, offence),
  };
  return { plan, objection };
}

function decide(attack: Attack, { guard, uses }: AttackCommand, world: GameSnapshot): Decision<AttackEvent> {
  const step = guard ? "guard" : "press";
  const force = findForce(world, (guard ? attack.target : attack.attacker).actor);
  if (attack.stage !== step || attack.owed || !force) return reject("late");
  if (guard && !(guard in force.guards)) return reject("heavenly.noGuard");
  const spent = chooseCharms(world, force, step, uses, guard ? [] : attack.offence);
  if (isRejection(spent)) return spent;
  const owed = owedBy(force, spent);
  if (!guard) return [{ stage: "guard", offence: [...attack.offence, ...spent], owed }];
  const met = resolveWarAttack(world, attack, force, guard, spent);
  return [{ ...met, owed, stage: met.blows.some(({ dice }) => dice > 0) ? "damage" : "over" }];
}

/** Nobody is asked a question that has one answer. */
function advance(attack: Attack, world: GameSnapshot): AttackEvent[] {
  const { stage } = attack;
  if (attack.owed || stage === "landing" || isSettled(attack)) return [];
  const [force, foe] = [findForce(world, attack.attacker.actor), findForce(world, attack.target.actor)];
  if (!force || !foe) return [{ stage: "calledOff" }];
  if (stage === "roll" && sumModifiers(attack.pool) === 0) return [{ stage: "press" }];
  if (stage === "guard" && countBlowSuccesses(attack) === 0) return [{ stage: "over" }];
  const unasked =
    stage === "press"
      ? !canSpend(world, force, stage, attack.offence)
      : stage === "guard" && foe.isUnit && !canSpend(world, foe, stage);
  const decision = unasked ? decide(attack, { guard: stage === "guard" ? "wdv" : undefined, uses: [] }, world) : [];
  return isRejection(decision) ? [] : decision;
}

function wanted({ stage, attacker: { actor }, pool, blows }: Attack): WarRequest[] {
  const pools = (stage === "roll" ? [sumModifiers(pool)] : blows.map(({ dice }) => dice)).filter((dice) => dice > 0);
  if ((stage !== "roll" && stage !== "damage") || pools.length === 0) return [];
  return [{ id: stage, actor, purpose: stage === "roll" ? "attack" : stage, pools }];
}

/** One attack: army against army, army against one, or one against an army. */
export const attackWorkflow: Workflow<Attack, AttackEvent, AttackStart, AttackCommand, WarRequest> = {
  kind: ATTACK,
  schemas: { start: StartSchema, command: CommandSchema, event: v.partial(AttackSchema) },
  initial: {
    ...{ stage: "roll", attacker: NOBODY, target: NOBODY, go: "", pool: {}, magnitude: 0, spreads: false, base: 0 },
    ...{ offence: [], defence: [], owed: null, faces: [], guard: null, dv: {}, soak: 0, blows: [], wounds: [] },
    result: null,
  },
  evolve: (attack, event) => ({ ...attack, ...event }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const planned = planAttack(start, world, gm && start.anyway === true);
    return isRejection(planned) ? planned : [planned.plan];
  },
  mayAct: ({ attacker, target }, { guard }) => ({ owner: (guard ? target : attacker).actor }),
  decide: (attack, command, { world }) => decide(attack, command, world),
  advance: (attack, { world }) => advance(attack, world),

  phase: ({ stage }) => stage,
  isOver: isSettled,
  actors: ({ attacker, target }) => [attacker.actor, target.actor],

  rolls: {
    wanted,
    accept({ stage }, request, card) {
      const faces = readWarFaces(card, request);
      if (isRejection(faces)) return faces;
      return [stage === "roll" ? { stage: "press", faces } : { stage: "landing", wounds: faces }];
    },
  },

  landing: ({ owed, stage }) => (owed || stage === "landing" ? "now" : null),
  land({ owed, target, wounds }, batch) {
    if (owed) {
      batch.add(owed.actor, "system.motes.value", -owed.motes);
      return [{ owed: null }];
    }
    const foe = findForce(batch.world, target.actor);
    if (!foe) return [{ stage: "calledOff" }];
    const levels = countSuccesses(wounds, true);
    batch.add(foe.uuid, "system.damage", Math.min(levels, foe.left));
    const { left, penalty, out } = getHealth(batch.actor(foe.uuid)?.system as UnitData);
    return [{ stage: "over", result: { levels, left, penalty, out } }];
  },
};
