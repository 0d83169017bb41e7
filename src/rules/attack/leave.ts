import * as v from "valibot";
import { isRefusal, refuse, type Authority, type Decision, type Refusal } from "../procedure/procedure";
import { Label } from "../schemas";

/** Why the rules would not allow an attack that the GM still may. */
export const ObjectionSchema = v.strictObject({
  refused: Label,
  data: v.optional(v.record(Label, v.union([Label, v.number()]))),
});

/** How far an attack has come with the GM: `asked` waits for their leave, and spends nothing until it is `given`. */
export type Leave = "asked" | "given" | "calledOff";

export interface Attempt {
  leave: Leave;
  objection: Refusal | null;
}

export const NO_ATTEMPT: Attempt = { leave: "asked", objection: null };

export const LeaveEventSchema = v.strictObject({
  type: v.literal("leave"),
  leave: v.picklist(["asked", "given", "calledOff"]),
  objection: v.optional(ObjectionSchema),
});
export type LeaveEvent = v.InferOutput<typeof LeaveEventSchema>;

export const LeaveIntentSchema = v.strictObject({ type: v.picklist(["allow", "callOff"]) });
export type LeaveIntent = v.InferOutput<typeof LeaveIntentSchema>;

export const CALLED_OFF: LeaveEvent = { type: "leave", leave: "calledOff" };

/** An attack as the rules would play it, and what they have against it. */
export interface Planned<Plan> {
  plan: Plan;
  objection: Refusal | null;
}

/** An objection refuses the attack, unless it is tried `anyway`: a GM's then goes ahead, and a player's asks for leave. */
export function attempt<Plan>(
  planned: Planned<Plan> | Refusal,
  anyway: boolean | undefined,
  gm: boolean,
): Decision<{ type: "planned"; plan: Plan } | LeaveEvent> {
  if (isRefusal(planned)) return planned;
  const { plan, objection } = planned;
  if (objection && !anyway) return objection;
  const leave = objection && !gm ? "asked" : "given";
  return [
    { type: "planned", plan },
    { type: "leave", leave, ...(objection && { objection }) },
  ];
}

export function evolveLeave<State extends Attempt>(state: State, { leave, objection }: LeaveEvent): State {
  return { ...state, leave, objection: objection ?? state.objection };
}

/** The attacker may think better of it until a die has been cast; after that only the GM may. */
export function mayLeave(intent: LeaveIntent, attacker: string | undefined, begun: boolean): Authority {
  return intent.type === "callOff" && attacker && !begun ? { owner: attacker } : "gm";
}

export function decideLeave({ leave }: Attempt, intent: LeaveIntent, settled: boolean): Decision<LeaveEvent> {
  if (intent.type === "allow") return leave === "asked" ? [{ type: "leave", leave: "given" }] : refuse("late");
  return settled || leave === "calledOff" ? refuse("late") : [CALLED_OFF];
}
