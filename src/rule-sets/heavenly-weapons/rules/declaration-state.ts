/** What the card of a declaration of Charms records. */
import { omit } from "es-toolkit";
import * as v from "valibot";
import { ParticipantSchema, type RunKind } from "../../../api/toolkit/rules";
import { NOBODY } from "./attack-state";

export const DECLARATION: RunKind<WarDeclaration> = "heavenlyDeclaration";

const PlanSchema = v.object({
  /** The force that declares: the champion, or their Unit. */
  who: ParticipantSchema,
  champion: v.string(),
  actionId: v.nullable(v.string()),
  charms: v.array(v.object({ id: v.string(), name: v.string(), combo: v.string(), scene: v.boolean() })),
  surcharge: v.number(),
  /** For the Charms that last the scene. */
  motes: v.number(),
  /** Only of format 1, outside a battle: the key of the last battle before it, or "" if there was none. */
  afterBattle: v.optional(v.string()),
});
export type DeclarationPlan = v.InferOutput<typeof PlanSchema>;

export const DeclarationEventSchema = v.variant("type", [
  v.object({ type: v.literal("declared"), ...PlanSchema.entries }),
  v.object({ type: v.literal("paid") }),
]);
export type DeclarationEvent = v.InferOutput<typeof DeclarationEventSchema>;

export interface WarDeclaration extends DeclarationPlan {
  paid: boolean;
}

export const INITIAL_DECLARATION: WarDeclaration = {
  who: NOBODY,
  champion: "",
  actionId: null,
  charms: [],
  surcharge: 0,
  motes: 0,
  paid: false,
};

export function evolveDeclaration(state: WarDeclaration, event: DeclarationEvent): WarDeclaration {
  return event.type === "paid" ? { ...state, paid: true } : { ...omit(event, ["type"]), paid: false };
}
