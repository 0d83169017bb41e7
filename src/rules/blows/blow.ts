import * as v from "valibot";
import { wound } from "../aftermath/aftermath";
import { withAftermath } from "../aftermath/with-aftermath";
import { askedRolls, rolledAlone } from "../attack/checks";
import {
  CALLED_OFF,
  LeaveEventSchema,
  LeaveIntentSchema,
  NO_ATTEMPT,
  attempt,
  decideLeave,
  evolveLeave,
  mayLeave,
  type Attempt,
  type LeaveIntent,
} from "../attack/leave";
import { expend } from "../attack/weapon-use";
import type { Wound } from "../body/body";
import { SEVERITIES, gravity } from "../body/track";
import { landCheck } from "../character/morale";
import { RolledSchema, strikesIn, type CheckRequest, type Rolled } from "../checks/request";
import { refuse } from "../procedure/procedure";
import { BlowPlanSchema, BlowStartSchema, planBlow, roundsFor, type BlowPlan, type BlowStart } from "./plan";

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: BlowPlanSchema }),
  LeaveEventSchema,
  v.strictObject({ type: v.literal("rolled"), rolled: RolledSchema }),
  v.strictObject({ type: v.literal("landed") }),
]);
export type BlowEvent = v.InferOutput<typeof EventSchema>;

export interface BlowState extends Attempt {
  plan: BlowPlan | null;
  rolled: Rolled | null;
  landed: boolean;
}

function woundsOf({ manner, part, severity: full }: BlowPlan, rolled: Rolled | null): Wound[] {
  const strikes = strikesIn(rolled);
  const failed = manner.type === "unopposed" && strikes < (manner.demand ?? 0);
  const severity = failed ? SEVERITIES[gravity(full) - 1] : full;
  const length = manner.type === "surprise" ? strikes : manner.wounds;
  return severity ? Array.from({ length }, () => ({ part, severity })) : [];
}

function unrolled({ plan, leave, rolled }: BlowState): CheckRequest[] {
  if (!plan?.check || leave !== "given" || rolled) return [];
  const demand = plan.manner.type === "unopposed" && { demand: plan.manner.demand };
  return [{ id: "attacker", actor: plan.attacker.actor, ...plan.check, ...demand }];
}

function actors({ plan }: BlowState): string[] {
  return plan ? [plan.attacker.actor, plan.target.actor] : [];
}

function isOver({ leave, landed }: BlowState): boolean {
  return landed || leave === "calledOff";
}

/** Violence that nobody answers: a Surprise Attack, or harm to someone who has no way to defend themselves. */
export const blowProcedure = withAftermath<BlowState, BlowEvent, BlowStart, LeaveIntent>({
  kind: "blow",
  schemas: { start: BlowStartSchema, intent: LeaveIntentSchema, event: EventSchema },
  initial: { ...NO_ATTEMPT, plan: null, rolled: null, landed: false },
  evolve(state, event) {
    if (event.type === "leave") return evolveLeave(state, event);
    if (event.type === "planned") return { ...state, plan: event.plan };
    return event.type === "rolled" ? { ...state, rolled: event.rolled } : { ...state, landed: true };
  },

  mayOpen: ({ attacker }) => ({ owner: attacker.actor }),
  open: (start, { world, gm }) => attempt(planBlow(start, world, gm), start.anyway, gm),
  mayAct: ({ plan, rolled }, intent) => mayLeave(intent, plan?.attacker.actor, rolled !== null),
  decide: (state, intent) => decideLeave(state, intent, state.landed || state.rolled !== null),
  advance(state, context) {
    if (isOver(state)) return [];
    if (actors(state).some((actor) => !context.world.actor(actor))) {
      return [{ ...CALLED_OFF, objection: refuse("attack.fighterGone") }];
    }
    const [request] = unrolled(state);
    const rolled = request && rolledAlone(request, context);
    return rolled ? [{ type: "rolled", rolled }] : [];
  },

  phase: ({ landed }) => (landed ? "landed" : "aiming"),
  isOver,
  actors,

  rolls: askedRolls(unrolled, (rolled) => ({ type: "rolled", rolled })),

  landing: (state) => (state.leave === "given" && !state.landed && unrolled(state).length === 0 ? "now" : null),
  land({ plan, rolled }, draft) {
    if (!plan) return [{ type: "landed" }];
    const { attacker, target, weapon, delivery } = plan;
    if (delivery !== "struck")
      expend(draft, attacker.actor, weapon?.id ?? null, roundsFor(plan), delivery === "thrown");
    if (rolled) landCheck(draft, attacker.actor, rolled);
    const wounds = woundsOf(plan, rolled);
    return [...(wounds.length > 0 ? [wound(draft, target.actor, wounds)] : []), { type: "landed" }];
  },
});
