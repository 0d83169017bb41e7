import * as v from "valibot";
import type { Wound } from "../body/body";
import { MAX_PARTS } from "../body/parts";
import { applyWounds, getPendingCharacter, redirectWounds } from "../character/apply-wounds";
import { DemandSchema, MoraleResultSchema } from "./roll";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { IdSchema, PartSchema, SeveritySchema, integerSchema, arraySchema } from "../schemas";
import { createOwedCheck, markChecksLanded, type MoraleCheck } from "./check-list";

const MAX_WOUNDS = 2000;
const Parts = arraySchema(PartSchema, MAX_PARTS);
const CheckIndex = integerSchema(0, 999);

const WoundedEventSchema = v.strictObject({
  type: v.literal("harmed"),
  actor: IdSchema,
  wounds: arraySchema(v.strictObject({ part: PartSchema, severity: SeveritySchema, soaked: v.boolean() }), MAX_WOUNDS),
  disabled: Parts,
  cleaved: Parts,
  died: v.boolean(),
  shaken: v.boolean(),
});
export type WoundedEvent = v.InferOutput<typeof WoundedEventSchema>;

export const MoraleEventSchema = v.variant("type", [
  WoundedEventSchema,
  /** A null Demand: shaken, but dead, given up already, or asked by another card. */
  v.strictObject({ type: v.literal("moraleOwed"), actor: IdSchema, demand: v.nullable(DemandSchema) }),
  v.strictObject({ type: v.literal("moraleDemandSet"), check: CheckIndex, demand: DemandSchema }),
  v.strictObject({ type: v.literal("moraleAnswered"), check: CheckIndex, result: MoraleResultSchema }),
  v.strictObject({ type: v.literal("moraleLanded") }),
]);
export type MoraleEvent = v.InferOutput<typeof MoraleEventSchema>;

export const MoraleCommandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("callMorale"), actor: IdSchema }),
  v.strictObject({ type: v.literal("setMoraleDemand"), check: CheckIndex, demand: DemandSchema }),
  v.strictObject({ type: v.literal("waiveMorale"), check: CheckIndex }),
  v.strictObject({ type: v.literal("giveUp"), check: CheckIndex }),
]);
export type MoraleCommand = v.InferOutput<typeof MoraleCommandSchema>;

export type { MoraleCheck };

/** The Wounds that an action has dealt, and the Morale Checks that follow from them. */
export interface MoraleState {
  harms: WoundedEvent[];
  /** Those who will owe a Morale Check when the action ends. */
  shaken: string[];
  checks: MoraleCheck[];
}

export const INITIAL_MORALE_STATE: MoraleState = { harms: [], shaken: [], checks: [] };

/** Batches Wounds that land together on one fighter, and returns the event that records them. */
export function dealWounds(batch: UpdateBatch, actor: string, wounds: readonly Wound[]): WoundedEvent {
  const plan = getPendingCharacter(batch, actor)?.plan;
  // Copies, so that two alike can be told apart when Soak stops only one.
  const each = (plan ? redirectWounds(plan, wounds) : wounds).map((wound) => ({ ...wound }));
  const { soaked, ...outcome } = applyWounds(batch, actor, each);
  const record = each.map((wound) => ({ part: wound.part, severity: wound.severity, soaked: soaked.includes(wound) }));
  return { type: "harmed", actor, wounds: record, ...outcome };
}

export function evolveMorale(aftermath: MoraleState, event: MoraleEvent): MoraleState {
  const { harms, shaken, checks } = aftermath;
  const amend = (index: number, change: Partial<MoraleCheck>): MoraleState => ({
    ...aftermath,
    checks: checks.map((check, at) => (at === index ? { ...check, ...change } : check)),
  });
  switch (event.type) {
    case "harmed":
      return {
        checks,
        harms: [...harms, event],
        shaken: event.shaken ? [...new Set([...shaken, event.actor])] : shaken,
      };
    case "moraleOwed": {
      const { actor, demand } = event;
      const owed = demand === null ? [] : [createOwedCheck(actor, demand)];
      return { harms, shaken: shaken.filter((each) => each !== actor), checks: [...checks, ...owed] };
    }
    case "moraleDemandSet":
      return amend(event.check, { demand: event.demand });
    case "moraleAnswered":
      return amend(event.check, { result: event.result });
    case "moraleLanded":
      return { ...aftermath, checks: markChecksLanded(checks) };
  }
}
