import * as v from "valibot";
import { ParticipantSchema, ActorRefSchema, type Participant } from "../targeting/actor-ref";
import {
  ApprovalEventSchema,
  ApprovalCommandSchema,
  INITIAL_APPROVAL,
  evolveApproval,
  type ApprovalState,
} from "../attack/gm-approval";
import type { Part } from "../body/parts";
import { RollResultSchema, type RollResult } from "../checks/request";
import { LIMITS } from "../limits";
import { PartSchema, integerSchema, arraySchema } from "../schemas";
import { ShotPlanSchema, type ShotPlan } from "./plan";
import { NO_REACTIONS, type Reactions } from "../reactions/state";

export const SIDES = ["shooter", "target"] as const;
export type ShotSide = (typeof SIDES)[number];

/** A miss's one chance at a bystander. `part` is where it hit them, on a 1. */
const StraySchema = v.strictObject({
  bystander: ParticipantSchema,
  face: integerSchema(1, 6),
  part: v.nullable(PartSchema),
});
export type StrayShot = v.InferOutput<typeof StraySchema>;

export const ShotEventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: ShotPlanSchema }),
  ApprovalEventSchema,
  v.strictObject({ type: v.literal("rolled"), side: v.picklist(SIDES), rolled: RollResultSchema }),
  /** The target has turned the shot into an exchange. */
  v.strictObject({ type: v.literal("met") }),
  /** One Part for each Wound; none for a miss. */
  v.strictObject({ type: v.literal("resolved"), parts: arraySchema(PartSchema, LIMITS.dice) }),
  v.strictObject({ type: v.literal("strayed"), stray: StraySchema }),
  v.strictObject({ type: v.picklist(["paid", "landed"]) }),
]);
export type ShotEvent = v.InferOutput<typeof ShotEventSchema>;

export const ShotCommandSchema = v.variant("type", [
  ApprovalCommandSchema,
  v.strictObject({ type: v.literal("meet") }),
  /** The GM says who stood beside a missed target, where no tokens do. */
  v.strictObject({ type: v.literal("stray"), bystander: ActorRefSchema }),
]);
export type ShotCommand = v.InferOutput<typeof ShotCommandSchema>;

export interface ShotState extends ApprovalState {
  /** Null only before the first event. */
  plan: ShotPlan | null;
  /** `resolved` owes its ammunition; `paid` is in the air until its Cut closes. */
  stage: "rolling" | "met" | "resolved" | "paid" | "landed";
  rolls: Partial<Record<ShotSide, RollResult>>;
  parts: Part[];
  stray: StrayShot | null;
  /** Kept by `addReactions`. */
  arts: Reactions;
}

export const NO_SHOT: ShotState = {
  ...INITIAL_APPROVAL,
  plan: null,
  stage: "rolling",
  rolls: {},
  parts: [],
  stray: null,
  arts: NO_REACTIONS,
};

export function evolveShot(state: ShotState, event: ShotEvent): ShotState {
  switch (event.type) {
    case "planned":
      return { ...state, plan: event.plan };
    case "leave":
      return evolveApproval(state, event);
    case "rolled":
      return { ...state, rolls: { ...state.rolls, [event.side]: event.rolled } };
    case "resolved":
      return { ...state, stage: "resolved", parts: event.parts };
    case "strayed":
      return { ...state, stray: event.stray, stage: state.stage === "landed" ? "paid" : state.stage };
    default:
      return { ...state, stage: event.type };
  }
}

/** Whether the target may still turn the shot into an exchange. */
export function isMeetable(state: ShotState): boolean {
  return state.leave !== "calledOff" && state.stage === "rolling" && !state.rolls.target;
}

/** Whom the shot wounds, and where. */
export function getShotVictim({ plan, parts, stray }: ShotState): { party: Participant; parts: Part[] } | null {
  if (stray?.part) return { party: stray.bystander, parts: [stray.part] };
  return plan && parts.length > 0 ? { party: plan.target, parts } : null;
}
