/** What a fight's card stores, and how each event changes the fight. */
import * as v from "valibot";
import { OldFightEventSchema, applyOldFightEvent, type OldFightEvent } from "./format-1";
import { LuckCostSchema, PlanSchema, PositionsSchema, SurpriseSchema, type Fight, type Plan } from "./state";

/** `settled` marks an event after which nothing is left to land, so that an undo may return to it. */
const settled = v.optional(v.boolean());
/** Only the plans that change. */
const plans = v.array(PlanSchema);

const NewEventSchema = v.variant("type", [
  v.object({
    type: v.literal("began"),
    key: v.string(),
    combat: v.string(),
    surprise: SurpriseSchema,
    feet: v.number(),
    round: v.number(),
    settled,
  }),
  v.object({ type: v.picklist(["declared", "toggled", "initiativeRolled"]), plan: PlanSchema, settled }),
  v.object({ type: v.literal("luckSpent"), plan: PlanSchema, points: v.number(), settled }),
  v.object({ type: v.literal("segmentBegan"), segment: v.number(), positions: PositionsSchema, plans, settled }),
  v.object({
    type: v.literal("roundBegan"),
    round: v.number(),
    seconds: v.number(),
    positions: PositionsSchema,
    plans,
    settled,
  }),
  v.object({ type: v.literal("moraleRuled"), fallen: v.number(), plans, settled }),
  v.object({ type: v.literal("landed"), luckPaid: v.array(LuckCostSchema), settled }),
  v.object({ type: v.literal("ended"), settled }),
]);
export type FightEvent = v.InferOutput<typeof NewEventSchema>;

export const FightEventSchema = v.union([NewEventSchema, OldFightEventSchema]);
export type StoredFightEvent = FightEvent | OldFightEvent;

export const NO_FIGHT: Fight = {
  key: "",
  combat: "",
  surprise: [],
  feet: 0,
  round: 1,
  segment: 0,
  plans: [],
  positions: [],
  fallen: 0,
  luckOwed: [],
  seconds: null,
  over: false,
};

function replacePlans(fight: Fight, changed: Plan[]): Fight {
  const kept = fight.plans.filter(({ actor }) => changed.every((plan) => plan.actor !== actor));
  return { ...fight, plans: [...kept, ...changed] };
}

export function evolveFight(fight: Fight, event: StoredFightEvent): Fight {
  switch (event.type) {
    case undefined:
      return applyOldFightEvent(fight, event);
    case "began": {
      const { key, combat, surprise, feet, round } = event;
      return { ...fight, key, combat, surprise, feet, round };
    }
    case "declared":
    case "toggled":
    case "initiativeRolled":
      return replacePlans(fight, [event.plan]);
    case "luckSpent": {
      const luckOwed = [...fight.luckOwed, { actor: event.plan.actor, points: event.points }];
      return { ...replacePlans(fight, [event.plan]), luckOwed };
    }
    case "segmentBegan":
      // No world time passes within a round, but the step lands all the same, so that it can be undone.
      return { ...replacePlans(fight, event.plans), segment: event.segment, positions: event.positions, seconds: 0 };
    case "roundBegan": {
      const { round, positions, seconds } = event;
      return { ...replacePlans(fight, event.plans), round, segment: 0, positions, seconds };
    }
    case "moraleRuled":
      return { ...replacePlans(fight, event.plans), fallen: event.fallen };
    case "landed":
      return { ...fight, luckOwed: [], seconds: null };
    case "ended":
      return { ...fight, over: true };
  }
}

export function isCheckpoint(event: StoredFightEvent): boolean {
  return (event.type === undefined ? event.calm : event.settled) === true;
}
