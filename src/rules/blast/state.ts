import * as v from "valibot";
import { ParticipantSchema, ActorRefSchema, type Participant } from "../targeting/actor-ref";
import {
  ApprovalEventSchema,
  ApprovalCommandSchema,
  INITIAL_APPROVAL,
  evolveApproval,
  type ApprovalState,
} from "../attack/gm-approval";
import { MAX_PARTS, type Part } from "../body/parts";
import { RollResultSchema, type RollResult } from "../checks/request";
import { PartSchema, integerSchema, arraySchema } from "../schemas";
import { BlastPlanSchema, CaughtSchema, MAX_TARGETS, ZoneSchema, type BlastPlan, type Caught } from "./plan";

const Index = integerSchema(0, MAX_TARGETS - 1);
const Parts = arraySchema(PartSchema, MAX_PARTS);

export const BlastEventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: BlastPlanSchema }),
  ApprovalEventSchema,
  v.strictObject({ type: v.literal("intercepted"), by: ParticipantSchema }),
  v.strictObject({ type: v.literal("caught"), caught: CaughtSchema }),
  v.strictObject({ type: v.literal("zoned"), target: Index, zone: ZoneSchema }),
  v.strictObject({ type: v.literal("spared"), target: Index }),
  v.strictObject({ type: v.literal("rolled"), target: Index, rolled: RollResultSchema }),
  /** Where the target is wounded, by the rules or by choice. */
  v.strictObject({ type: v.literal("exposed"), target: Index, parts: Parts }),
  v.strictObject({ type: v.literal("loosed") }),
  /** Every known Wound has landed, but for those of the targets `undecided`, which an art may yet answer. */
  v.strictObject({ type: v.literal("landed"), undecided: v.optional(arraySchema(Index, MAX_TARGETS)) }),
]);
export type BlastEvent = v.InferOutput<typeof BlastEventSchema>;

export const BlastCommandSchema = v.variant("type", [
  ApprovalCommandSchema,
  v.strictObject({ type: v.literal("intercept"), by: ActorRefSchema }),
  v.strictObject({ type: v.literal("loose") }),
  v.strictObject({ type: v.literal("choose"), target: Index, parts: Parts }),
  v.strictObject({ type: v.literal("catch"), who: ActorRefSchema, zone: ZoneSchema }),
  v.strictObject({ type: v.literal("zone"), target: Index, zone: ZoneSchema }),
  v.strictObject({ type: v.literal("spare"), target: Index }),
]);
export type BlastCommand = v.InferOutput<typeof BlastCommandSchema>;

export interface BlastTarget extends Caught {
  rolled: RollResult | null;
  /** Null until it is known where they are wounded. */
  parts: Part[] | null;
  spared: boolean;
  landed: boolean;
}

export interface BlastState extends ApprovalState {
  plan: BlastPlan | null;
  /** It is `held` while it can still be intercepted, and `paid` once its source has spent it. */
  stage: "held" | "loosed" | "paid";
  interceptor: Participant | null;
  targets: BlastTarget[];
}

export const NO_BLAST: BlastState = { ...INITIAL_APPROVAL, plan: null, stage: "held", interceptor: null, targets: [] };

function createTarget(caught: Caught): BlastTarget {
  return { ...caught, rolled: null, parts: null, spared: false, landed: false };
}

export function evolveBlast(state: BlastState, event: BlastEvent): BlastState {
  const amend = (index: number, change: Partial<BlastTarget>): BlastState => ({
    ...state,
    targets: state.targets.map((target, at) => (at === index ? { ...target, ...change } : target)),
  });
  switch (event.type) {
    case "planned":
      return { ...state, plan: event.plan, targets: event.plan.caught.map(createTarget) };
    case "leave":
      return evolveApproval(state, event);
    case "intercepted":
      return { ...state, interceptor: event.by };
    case "caught":
      return { ...state, targets: [...state.targets, createTarget(event.caught)] };
    case "zoned":
      return amend(event.target, { zone: event.zone });
    case "spared":
      return amend(event.target, { spared: true, parts: [], landed: true });
    case "rolled":
      return amend(event.target, { rolled: event.rolled });
    case "exposed":
      return amend(event.target, { parts: event.parts });
    case "loosed":
      return { ...state, stage: "loosed" };
    case "landed":
      return {
        ...state,
        stage: "paid",
        targets: state.targets.map((each, at) => ({
          ...each,
          landed: each.parts !== null && !event.undecided?.includes(at),
        })),
      };
  }
}

/** Going ahead: allowed, and not turned into an exchange. */
export function isLive({ leave, interceptor }: BlastState): boolean {
  return leave === "given" && !interceptor;
}

export function isInterceptable(state: BlastState): boolean {
  return isLive(state) && state.stage === "held" && state.plan?.interception !== "none";
}
