/** What an attack's card records. */
import { omit } from "es-toolkit";
import * as v from "valibot";
import { ParticipantSchema, type Participant, type RunKind } from "../../../api/toolkit/rules";
import { PoolModifiersSchema, WarFacesSchema } from "./dice";
import { GUARDS } from "./force";
import { EFFECT_IDS } from "./types";

export const ATTACK: RunKind<Attack> = "heavenlyAttack";

/** A Charm in force on one attack. One that lasts the scene was paid for when declared, and costs nothing here. */
const SpentCharmSchema = v.object({
  name: v.string(),
  effect: v.picklist(EFFECT_IDS),
  power: v.number(),
  combo: v.string(),
  cost: v.number(),
  surcharge: v.number(),
});
export type SpentCharm = v.InferOutput<typeof SpentCharmSchema>;

const BlowSchema = v.object({
  dv: v.number(),
  /** Successes over the DV. */
  net: v.number(),
  /** Damage before soak. */
  raw: v.number(),
  dice: v.number(),
  stopped: v.boolean(),
});
export type Blow = v.InferOutput<typeof BlowSchema>;

/** Motes that have been spent, and not yet taken from the champion. */
const OwedSchema = v.nullable(v.object({ actor: v.string(), motes: v.number() }));
export type OwedMotes = v.InferOutput<typeof OwedSchema>;

const PlanSchema = v.object({
  attacker: ParticipantSchema,
  target: ParticipantSchema,
  /** The attacker's action that it belongs to. Null outside a battle. */
  actionId: v.nullable(v.string()),
  pool: PoolModifiersSchema,
  /** Automatic successes, for being the larger. */
  magnitude: v.number(),
  spreads: v.boolean(),
  /** Base damage. */
  base: v.number(),
  offence: v.array(SpentCharmSchema),
  owed: OwedSchema,
});
export type AttackPlan = v.InferOutput<typeof PlanSchema>;

const DefenceSchema = v.object({
  guard: v.picklist(GUARDS),
  defence: v.array(SpentCharmSchema),
  dv: PoolModifiersSchema,
  soak: v.number(),
  blows: v.array(BlowSchema),
});
export type Defence = v.InferOutput<typeof DefenceSchema>;

const ResultSchema = v.object({ levels: v.number(), left: v.number(), penalty: v.number(), out: v.boolean() });

export const AttackEventSchema = v.variant("type", [
  v.object({ type: v.literal("opened"), ...PlanSchema.entries, unrecordedKey: v.nullable(v.string()) }),
  v.object({ type: v.literal("paid") }),
  v.object({ type: v.literal("rolled"), faces: WarFacesSchema }),
  v.object({ type: v.literal("pressed"), offence: v.array(SpentCharmSchema), owed: OwedSchema }),
  v.object({ type: v.literal("missed") }),
  v.object({ type: v.literal("guarded"), ...DefenceSchema.entries, owed: OwedSchema }),
  v.object({ type: v.literal("damageRolled"), faces: WarFacesSchema }),
  v.object({ type: v.literal("landed"), result: ResultSchema }),
  v.object({ type: v.literal("calledOff") }),
]);
export type AttackEvent = v.InferOutput<typeof AttackEventSchema>;

export interface Attack extends AttackPlan, Omit<Defence, "guard"> {
  /** In "press" the attacker may add Charms to the roll, and in "guard" the target chooses a defence. */
  stage: "roll" | "press" | "guard" | "damage" | "landing" | "over" | "calledOff";
  /** In a battle, this run's key until it is stored among the attacker's `system.attacks`. */
  unrecordedKey: string | null;
  faces: number[];
  guard: Defence["guard"] | null;
  /** The damage dice of every hit, in order. */
  damageFaces: number[];
  result: v.InferOutput<typeof ResultSchema> | null;
}

/** Stands in until a run's first event names somebody. */
export const NOBODY: Participant = { actor: "", name: "", hidden: false };

export const INITIAL_ATTACK: Attack = {
  stage: "roll",
  attacker: NOBODY,
  target: NOBODY,
  actionId: null,
  unrecordedKey: null,
  pool: {},
  magnitude: 0,
  spreads: false,
  base: 0,
  offence: [],
  owed: null,
  faces: [],
  guard: null,
  defence: [],
  dv: {},
  soak: 0,
  blows: [],
  damageFaces: [],
  result: null,
};

export function evolveAttack(attack: Attack, event: AttackEvent): Attack {
  switch (event.type) {
    case "opened":
      return { ...attack, ...omit(event, ["type"]) };
    case "paid":
      return { ...attack, owed: null, unrecordedKey: null };
    case "rolled":
      return { ...attack, stage: "press", faces: event.faces };
    case "pressed":
      return { ...attack, stage: "guard", offence: event.offence, owed: event.owed };
    case "missed":
      return { ...attack, stage: "over" };
    case "guarded": {
      const hasHit = event.blows.some(({ dice }) => dice > 0);
      return { ...attack, ...omit(event, ["type"]), stage: hasHit ? "damage" : "over" };
    }
    case "damageRolled":
      return { ...attack, stage: "landing", damageFaces: event.faces };
    case "landed":
      return { ...attack, stage: "over", result: event.result };
    case "calledOff":
      return { ...attack, stage: "calledOff" };
  }
}

/** Whether motes, or the attack's place in its action, have yet to be written to the actors. */
export function hasUnpaidCosts({ owed, unrecordedKey }: Attack): boolean {
  return owed !== null || unrecordedKey !== null;
}

export function isSettled(attack: Attack): boolean {
  return (attack.stage === "over" || attack.stage === "calledOff") && !hasUnpaidCosts(attack);
}
