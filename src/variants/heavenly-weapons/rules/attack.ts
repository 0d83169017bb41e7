import * as v from "valibot";
import { partyOf } from "../../../rules/aftermath/party";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import type { Planned } from "../../../rules/attack/leave";
import { isRefusal, refuse, type Decision, type Procedure, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { integer } from "../../../rules/schemas";
import { resolve, successesIn } from "./blows";
import { UsesSchema, canSpend, motesOf, powerOf, spend } from "./charms";
import { NOBODY } from "./declaration";
import { facesOn, successesOf, totalOf, type WarRequest } from "./dice";
import { GUARDS, forceAt, type Force } from "./force";
import { healthOf } from "./health";
import { ATTACK, AttackSchema, isSettled, turnOf, type Attack, type Spent, type Turn } from "./records";
import type { UnitData } from "./stored";

export const MOST_SITUATION = 20;

const StartSchema = v.strictObject({
  who: ActorRefSchema,
  target: v.optional(ActorRefSchema),
  situation: v.optional(integer(-MOST_SITUATION, MOST_SITUATION)),
  uses: v.optional(UsesSchema),
  /** A GM overrules an objection. */
  anyway: v.optional(v.boolean()),
});
export type AttackStart = v.InferOutput<typeof StartSchema>;

/** With a `guard` it is the defender's answer, and without one the attacker's. */
const IntentSchema = v.strictObject({ guard: v.optional(v.picklist(GUARDS)), uses: UsesSchema });
export type AttackIntent = v.InferOutput<typeof IntentSchema>;

/** An event is the fields of the record that it settles. */
type AttackEvent = Partial<Attack>;

function owedBy({ champion }: Force, spent: Spent[]): Attack["owed"] {
  const motes = motesOf(spent);
  return champion && motes > 0 ? { actor: champion.uuid, motes } : null;
}

function objectionTo(force: Force, { inBattle, seat, attacks }: Turn): Refusal | null {
  if (force.out) return refuse("heavenly.out");
  if (inBattle && !seat?.acting) return refuse("heavenly.notTheirTick");
  return attacks.length < force.rate ? null : refuse("heavenly.rate", { rate: force.rate });
}

export function planAttack(start: AttackStart, world: World, gm: boolean): Planned<AttackEvent> | Refusal {
  const [force, foe] = [forceAt(world, start.who.actor), forceAt(world, start.target?.actor)];
  if (!force) return refuse("heavenly.noForce");
  if (!start.target || !foe || foe.uuid === force.uuid) return refuse("heavenly.noTarget");
  if (foe.out) return refuse("heavenly.targetOut");
  const turn = turnOf(world, force.uuid);
  const objection = objectionTo(force, turn);
  if (objection && !gm) return objection;
  const offence = spend(world, force, "roll", start.uses ?? []);
  if (isRefusal(offence)) return offence;
  const plan = {
    attacker: partyOf(world, start.who),
    target: partyOf(world, start.target),
    go: turn.go,
    pool: { ...force.attack, situation: start.situation ?? 0, charms: powerOf(offence, "dice") },
    magnitude: Math.max(0, force.magnitude - foe.magnitude),
    spreads: force.isUnit && !foe.isUnit,
    base: force.damage,
    offence,
    owed: owedBy(force, offence),
  };
  return { plan, objection };
}

function decide(attack: Attack, { guard, uses }: AttackIntent, world: World): Decision<AttackEvent> {
  const step = guard ? "guard" : "press";
  const force = forceAt(world, (guard ? attack.target : attack.attacker).actor);
  if (attack.stage !== step || attack.owed || !force) return refuse("late");
  if (guard && !(guard in force.guards)) return refuse("heavenly.noGuard");
  const spent = spend(world, force, step, uses, guard ? [] : attack.offence);
  if (isRefusal(spent)) return spent;
  const owed = owedBy(force, spent);
  if (!guard) return [{ stage: "guard", offence: [...attack.offence, ...spent], owed }];
  const met = resolve(world, attack, force, guard, spent);
  return [{ ...met, owed, stage: met.blows.some(({ dice }) => dice > 0) ? "damage" : "over" }];
}

/** Nobody is asked a question that has one answer. */
function advance(attack: Attack, world: World): AttackEvent[] {
  const { stage } = attack;
  if (attack.owed || stage === "landing" || isSettled(attack)) return [];
  const [force, foe] = [forceAt(world, attack.attacker.actor), forceAt(world, attack.target.actor)];
  if (!force || !foe) return [{ stage: "calledOff" }];
  if (stage === "roll" && totalOf(attack.pool) === 0) return [{ stage: "press" }];
  if (stage === "guard" && successesIn(attack) === 0) return [{ stage: "over" }];
  const unasked =
    stage === "press"
      ? !canSpend(world, force, stage, attack.offence)
      : stage === "guard" && foe.isUnit && !canSpend(world, foe, stage);
  const decision = unasked ? decide(attack, { guard: stage === "guard" ? "wdv" : undefined, uses: [] }, world) : [];
  return isRefusal(decision) ? [] : decision;
}

function wanted({ stage, attacker: { actor }, pool, blows }: Attack): WarRequest[] {
  const pools = (stage === "roll" ? [totalOf(pool)] : blows.map(({ dice }) => dice)).filter((dice) => dice > 0);
  if ((stage !== "roll" && stage !== "damage") || pools.length === 0) return [];
  return [{ id: stage, actor, purpose: stage === "roll" ? "attack" : stage, pools }];
}

/** One attack: army against army, army against one, or one against an army. */
export const attackProcedure: Procedure<Attack, AttackEvent, AttackStart, AttackIntent, WarRequest> = {
  kind: ATTACK,
  schemas: { start: StartSchema, intent: IntentSchema, event: v.partial(AttackSchema) },
  initial: {
    ...{ stage: "roll", attacker: NOBODY, target: NOBODY, go: "", pool: {}, magnitude: 0, spreads: false, base: 0 },
    ...{ offence: [], defence: [], owed: null, faces: [], guard: null, dv: {}, soak: 0, blows: [], wounds: [] },
    result: null,
  },
  evolve: (attack, event) => ({ ...attack, ...event }),

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const planned = planAttack(start, world, gm && start.anyway === true);
    return isRefusal(planned) ? planned : [planned.plan];
  },
  mayAct: ({ attacker, target }, { guard }) => ({ owner: (guard ? target : attacker).actor }),
  decide: (attack, intent, { world }) => decide(attack, intent, world),
  advance: (attack, { world }) => advance(attack, world),

  phase: ({ stage }) => stage,
  isOver: isSettled,
  actors: ({ attacker, target }) => [attacker.actor, target.actor],

  rolls: {
    wanted,
    accept({ stage }, request, card) {
      const faces = facesOn(card, request);
      if (isRefusal(faces)) return faces;
      return [stage === "roll" ? { stage: "press", faces } : { stage: "landing", wounds: faces }];
    },
  },

  landing: ({ owed, stage }) => (owed || stage === "landing" ? "now" : null),
  land({ owed, target, wounds }, draft) {
    if (owed) {
      draft.add(owed.actor, "system.motes.value", -owed.motes);
      return [{ owed: null }];
    }
    const foe = forceAt(draft.world, target.actor);
    if (!foe) return [{ stage: "calledOff" }];
    const levels = successesOf(wounds, true);
    draft.add(foe.uuid, "system.damage", Math.min(levels, foe.left));
    const { left, penalty, out } = healthOf(draft.actor(foe.uuid)?.system as UnitData);
    return [{ stage: "over", result: { levels, left, penalty, out } }];
  },
};
