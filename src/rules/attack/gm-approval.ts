import * as v from "valibot";
import { isRejection, reject, type Authority, type Decision, type Rejection } from "../../engine/workflow/workflow";
import { LabelSchema } from "../schemas";

/** Why the rules would not allow an attack that the GM still may. */
export const WarningSchema = v.strictObject({
  refused: LabelSchema,
  data: v.optional(v.record(LabelSchema, v.union([LabelSchema, v.number(), v.array(LabelSchema)]))),
});

/** An attack that is `asked` waits for the GM, and spends nothing until approval is `given`. */
export type GmApproval = "asked" | "given" | "calledOff";

/** The keys are those that cards store. */
export interface ApprovalState {
  leave: GmApproval;
  /** The warning that needed approval, or why the attack was called off. */
  objection: Rejection | null;
}

export const INITIAL_APPROVAL: ApprovalState = { leave: "asked", objection: null };

export const ApprovalEventSchema = v.strictObject({
  type: v.literal("leave"),
  leave: v.picklist(["asked", "given", "calledOff"]),
  objection: v.optional(WarningSchema),
});
export type ApprovalEvent = v.InferOutput<typeof ApprovalEventSchema>;

export const ApprovalCommandSchema = v.strictObject({ type: v.picklist(["allow", "callOff"]) });
export type ApprovalCommand = v.InferOutput<typeof ApprovalCommandSchema>;

export const CALLED_OFF: ApprovalEvent = { type: "leave", leave: "calledOff" };

/** An attack as the rules would play it, and what they have against it. */
export interface PlannedAttack<Plan> {
  plan: Plan;
  objection: Rejection | null;
}

/** A warning rejects the attack unless it is tried `anyway`. A GM's then goes ahead, and a player's awaits approval. */
export function decideAttempt<Plan>(
  planned: PlannedAttack<Plan> | Rejection,
  anyway: boolean | undefined,
  gm: boolean,
): Decision<{ type: "planned"; plan: Plan } | ApprovalEvent> {
  if (isRejection(planned)) return planned;
  const { plan, objection } = planned;
  if (objection && !anyway) return objection;
  const leave = objection && !gm ? "asked" : "given";
  return [
    { type: "planned", plan },
    { type: "leave", leave, ...(objection && { objection }) },
  ];
}

export function evolveApproval<State extends ApprovalState>(state: State, { leave, objection }: ApprovalEvent): State {
  return { ...state, leave, objection: objection ?? state.objection };
}

/** The attacker may call it off until someone has rolled; after that only the GM may. */
export function getApprovalAuthority(
  command: ApprovalCommand,
  attacker: string | undefined,
  begun: boolean,
): Authority {
  return command.type === "callOff" && attacker && !begun ? { owner: attacker } : "gm";
}

export function decideApproval(
  { leave }: ApprovalState,
  command: ApprovalCommand,
  settled: boolean,
): Decision<ApprovalEvent> {
  if (command.type === "allow") return leave === "asked" ? [{ type: "leave", leave: "given" }] : reject("late");
  return settled || leave === "calledOff" ? reject("late") : [CALLED_OFF];
}
