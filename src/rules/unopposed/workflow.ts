import * as v from "valibot";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import {
  CALLED_OFF,
  ApprovalEventSchema,
  ApprovalCommandSchema,
  INITIAL_APPROVAL,
  decideAttempt,
  decideApproval,
  evolveApproval,
  getApprovalAuthority,
  type ApprovalState,
  type ApprovalCommand,
} from "../attack/gm-approval";
import { spendAmmunition } from "../attack/weapon-use";
import type { Wound } from "../body/body";
import { SEVERITIES, getSeverityIndex } from "../body/track";
import { landCheck } from "../morale/roll";
import { RollResultSchema, countRolledStrikes, type CheckRequest, type RollResult } from "../checks/request";
import { reject } from "../../engine/workflow/workflow";
import {
  UnopposedPlanSchema,
  UnopposedStartSchema,
  planUnopposedAttack,
  countRoundsSpent,
  type UnopposedPlan,
  type UnopposedStart,
} from "./plan";
import { ArtPlan } from "../reactions/plan";
import type { WithArts } from "../reactions/add-reactions";
import { landHits, shapeHit, type Hit } from "../reactions/blows";
import type { Reactions } from "../reactions/state";
import { toActorRef } from "../targeting/actor-ref";

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: UnopposedPlanSchema }),
  ApprovalEventSchema,
  v.strictObject({ type: v.literal("rolled"), rolled: RollResultSchema }),
  v.strictObject({ type: v.literal("landed") }),
]);
export type UnopposedEvent = v.InferOutput<typeof EventSchema>;

export interface UnopposedState extends ApprovalState {
  plan: UnopposedPlan | null;
  rolled: RollResult | null;
  landed: boolean;
}

function listWounds({ manner, part, severity: full }: UnopposedPlan, rolled: RollResult | null): Wound[] {
  const strikes = countRolledStrikes(rolled);
  const failed = manner.type === "unopposed" && strikes < (manner.demand ?? 0);
  const severity = failed ? SEVERITIES[getSeverityIndex(full) - 1] : full;
  const length = manner.type === "surprise" ? strikes : manner.wounds;
  return severity ? Array.from({ length }, () => ({ part, severity })) : [];
}

function listDueChecks({ plan, leave, rolled, arts }: UnopposedState & { arts?: Reactions }): CheckRequest[] {
  if (!plan?.check || leave !== "given" || rolled) return [];
  const demand = plan.manner.type === "unopposed" && { demand: plan.manner.demand };
  const situation = { user: toActorRef(plan.attacker), foe: toActorRef(plan.target), exchange: arts?.key };
  return [{ id: "attacker", actor: plan.attacker.actor, ...plan.check, ...demand, situation }];
}

function actors({ plan }: UnopposedState): string[] {
  return plan ? [plan.attacker.actor, plan.target.actor] : [];
}

function isOver({ leave, landed }: UnopposedState): boolean {
  return landed || leave === "calledOff";
}

/** The Wounds that are about to land. */
function listHits(state: WithArts<UnopposedState>): Hit[] {
  const { plan, rolled, leave, landed, arts } = state;
  if (!plan || leave !== "given" || landed || (plan.check && !rolled)) return [];
  const wounds = listWounds(plan, rolled);
  return [
    { attacker: plan.attacker, weapon: plan.weapon?.id ?? null, victim: plan.target, wounds, exchange: arts.key },
  ];
}

/** Violence that nobody answers: a Surprise Attack, or harm to someone who has no way to defend themselves. */
export const unopposedWorkflow = addMoraleChecks<UnopposedState, UnopposedEvent, UnopposedStart, ApprovalCommand>({
  kind: "blow",
  schemas: { start: UnopposedStartSchema, command: ApprovalCommandSchema, event: EventSchema },
  initial: { ...INITIAL_APPROVAL, plan: null, rolled: null, landed: false },
  evolve(state, event) {
    if (event.type === "leave") return evolveApproval(state, event);
    if (event.type === "planned") return { ...state, plan: event.plan };
    return event.type === "rolled" ? { ...state, rolled: event.rolled } : { ...state, landed: true };
  },

  mayOpen: ({ attacker }) => ({ owner: attacker.actor }),
  open: (start, { world, gm }) => decideAttempt(planUnopposedAttack(start, world, gm), start.anyway, gm),
  mayAct: ({ plan, rolled }, command) => getApprovalAuthority(command, plan?.attacker.actor, rolled !== null),
  decide: (state, command) => decideApproval(state, command, state.landed || state.rolled !== null),
  advance(state, context) {
    if (isOver(state)) return [];
    if (actors(state).some((actor) => !context.world.actor(actor))) {
      return [{ ...CALLED_OFF, objection: reject("attack.fighterGone") }];
    }
    const [request] = listDueChecks(state);
    const rolled = request && rollIfAutomatic(request, context);
    return rolled ? [{ type: "rolled", rolled }] : [];
  },

  phase: ({ landed }) => (landed ? "landed" : "aiming"),
  isOver,
  actors,

  isBlind: ({ plan }) => plan?.blind,
  reactions: {
    isAttack: true,
    openMoments(state, plan) {
      for (const hit of listHits(state)) shapeHit(plan, hit);
    },
  },
  rolls: defineCheckRolls(listDueChecks, (rolled) => ({ type: "rolled", rolled })),

  landing: (state) => (state.leave === "given" && !state.landed && listDueChecks(state).length === 0 ? "now" : null),
  land(state, batch, { die }) {
    const { plan, rolled, arts } = state;
    if (!plan) return [{ type: "landed" }];
    const { attacker, weapon, delivery } = plan;
    if (delivery !== "struck")
      spendAmmunition(
        batch,
        attacker.actor,
        weapon?.id ?? null,
        countRoundsSpent(plan),
        delivery === "thrown" ? plan.target : null,
      );
    if (rolled) landCheck(batch, attacker.actor, rolled);
    return [...landHits(new ArtPlan(batch, arts.chosen), listHits(state), die), { type: "landed" }];
  },
});
