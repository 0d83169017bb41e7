import * as v from "valibot";
import type { Wound } from "../body/body";
import { PARTS } from "../body/parts";
import { harm } from "../character/harm";
import { Demand, MoraleResultSchema, type MoraleResult } from "../character/morale";
import type { Draft } from "../procedure/draft";
import { Id, PartSchema, SeveritySchema, integer, listOf } from "../schemas";

const MAX_WOUNDS = 2000;
const Parts = listOf(PartSchema, PARTS.length);
const CheckIndex = integer(0, 999);

const HarmedSchema = v.strictObject({
  type: v.literal("harmed"),
  actor: Id,
  wounds: listOf(v.strictObject({ part: PartSchema, severity: SeveritySchema, soaked: v.boolean() }), MAX_WOUNDS),
  disabled: Parts,
  cleaved: Parts,
  died: v.boolean(),
  shaken: v.boolean(),
});
export type Harmed = v.InferOutput<typeof HarmedSchema>;

export const AftermathEventSchema = v.variant("type", [
  HarmedSchema,
  /** A null Demand: shaken, but dead, given up already, or asked by another card. */
  v.strictObject({ type: v.literal("moraleOwed"), actor: Id, demand: v.nullable(Demand) }),
  v.strictObject({ type: v.literal("moraleDemandSet"), check: CheckIndex, demand: Demand }),
  v.strictObject({ type: v.literal("moraleAnswered"), check: CheckIndex, result: MoraleResultSchema }),
  v.strictObject({ type: v.literal("moraleLanded") }),
]);
export type AftermathEvent = v.InferOutput<typeof AftermathEventSchema>;

export const AftermathIntentSchema = v.variant("type", [
  v.strictObject({ type: v.literal("callMorale"), actor: Id }),
  v.strictObject({ type: v.literal("setMoraleDemand"), check: CheckIndex, demand: Demand }),
  v.strictObject({ type: v.literal("waiveMorale"), check: CheckIndex }),
  v.strictObject({ type: v.literal("giveUp"), check: CheckIndex }),
]);
export type AftermathIntent = v.InferOutput<typeof AftermathIntentSchema>;

export interface MoraleCheck {
  actor: string;
  demand: number;
  /** Null while it is owed. */
  result: MoraleResult | null;
  landed: boolean;
}

/** The Wounds that an action has dealt, and the Morale Checks that follow from them. */
export interface Aftermath {
  harms: Harmed[];
  /** Those who will owe a Morale Check when the action ends. */
  shaken: string[];
  checks: MoraleCheck[];
}

export const NO_AFTERMATH: Aftermath = { harms: [], shaken: [], checks: [] };

/** Drafts Wounds that land together on one fighter, and returns the event that records them. */
export function wound(draft: Draft, actor: string, wounds: readonly Wound[]): Harmed {
  // Copies, so that two alike can be told apart when Soak stops only one.
  const each = wounds.map((wound) => ({ ...wound }));
  const { soaked, ...outcome } = harm(draft, actor, each);
  const record = each.map((wound) => ({ part: wound.part, severity: wound.severity, soaked: soaked.includes(wound) }));
  return { type: "harmed", actor, wounds: record, ...outcome };
}

export function evolveAftermath(aftermath: Aftermath, event: AftermathEvent): Aftermath {
  const { harms, shaken, checks } = aftermath;
  const amend = (index: number, change: Partial<MoraleCheck>): Aftermath => ({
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
      const owed = demand === null ? [] : [{ actor, demand, result: null, landed: false }];
      return { harms, shaken: shaken.filter((each) => each !== actor), checks: [...checks, ...owed] };
    }
    case "moraleDemandSet":
      return amend(event.check, { demand: event.demand });
    case "moraleAnswered":
      return amend(event.check, { result: event.result });
    case "moraleLanded":
      return { ...aftermath, checks: checks.map((check) => ({ ...check, landed: check.result !== null })) };
  }
}
