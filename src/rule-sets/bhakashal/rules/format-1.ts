/**
 * Reads the cards that release 0.1.0 stored. Their events have no `type`: each holds the fields of the state that it
 * changes, with "" and 0 for none. Nothing writes these any more.
 */
import * as v from "valibot";
import { ParticipantSchema } from "../../../api/toolkit/rules";
import { findStandardCritical } from "./criticals";
import { SPELL_EFFECTS } from "./shapes";
import { LuckCostSchema, MODES, ModifiersSchema, PlanSchema, PositionsSchema, ResultSchema } from "./state";
import { RollLineSchema, STEPS, SurpriseSchema, VitalsSchema } from "./state";
import type { Action, ActionSetup, Fight, Plan, Result, RollLine } from "./state";

const OldLineSchema = v.object({
  ...v.pick(RollLineSchema, ["kind", "dice", "luck"]).entries,
  seat: v.number(),
  at: v.number(),
  label: v.string(),
  item: v.string(),
  use: v.string(),
  modifiers: ModifiersSchema,
  need: v.number(),
  faces: v.array(v.number()),
  plus: v.number(),
  effect: v.string(),
  effects: v.array(v.string()),
  location: v.number(),
});

const OldResultSchema = v.object({
  seat: v.number(),
  what: ResultSchema.entries.what,
  points: v.number(),
  before: VitalsSchema,
  after: VitalsSchema,
});

export const OldActionEventSchema = v.partial(
  v.object({
    type: v.never(),
    mode: v.picklist(MODES),
    parties: v.array(ParticipantSchema),
    title: v.string(),
    spell: v.string(),
    tags: v.array(v.string()),
    fight: v.string(),
    tick: v.number(),
    turn: v.nullable(v.number()),
    lines: v.array(OldLineSchema),
    step: v.picklist(STEPS),
    asked: v.array(v.number()),
    hurried: v.boolean(),
    owed: v.array(LuckCostSchema),
    harms: v.array(OldResultSchema),
  }),
);
type OldActionEvent = v.InferOutput<typeof OldActionEventSchema>;

const OldPlanSchema = v.omit(PlanSchema, ["notBefore"]);

export const OldFightEventSchema = v.partial(
  v.object({
    type: v.never(),
    key: v.string(),
    combat: v.string(),
    surprise: SurpriseSchema,
    feet: v.number(),
    round: v.number(),
    segment: v.number(),
    plans: v.array(OldPlanSchema),
    spots: PositionsSchema,
    fallen: v.number(),
    owed: v.array(LuckCostSchema),
    seconds: v.nullable(v.number()),
    over: v.boolean(),
    /** Nothing is left to land after it. */
    calm: v.boolean(),
  }),
);
export type OldFightEvent = v.InferOutput<typeof OldFightEventSchema>;

/** Any other critical was only words then, and an old card must not gain an effect. */
const OLD_CRITICALS = ["cleave", "dismount"];

function readLine(old: v.InferOutput<typeof OldLineSchema>): RollLine {
  const { kind, dice, luck, modifiers } = old;
  const faces = old.faces.length < dice.length ? null : old.faces;
  const line: RollLine = { kind, roller: old.seat, modifiers, dice, faces, luck };
  if (old.item) line.item = { id: old.item, name: old.label };
  if (kind === "fall" || kind === "reaction") return line;
  if (kind !== "attack") return { ...line, need: old.need };
  return {
    ...line,
    target: old.at,
    use: old.use,
    plus: old.plus,
    criticals: old.effects.map((name) => (OLD_CRITICALS.includes(name) && findStandardCritical(name)) || { name }),
    critical: old.effect || undefined,
    location: old.location || undefined,
  };
}

function readResult({ seat, points, ...result }: v.InferOutput<typeof OldResultSchema>): Result {
  if (result.what === "dismounted") return { ...result, participant: seat, side: points };
  return { ...result, participant: seat, points };
}

function readSetup(event: OldActionEvent): Partial<ActionSetup> {
  const { mode, tags = [], parties = [], fight, tick = 0, turn = null } = event;
  const effect = SPELL_EFFECTS.find((each) => each === event.spell) ?? "none";
  const rear = tags.includes("backs") ? [{ key: "rear", value: 2 }] : [];
  return {
    mode,
    tags,
    subject: event.title,
    spell: mode === "cast" ? { effect, rounds: 0, spoiled: event.spell === "spoiled" } : undefined,
    strayModifiers: parties.slice(2).map(() => rear),
    timing: fight ? { fight, tick, turn } : undefined,
  };
}

export function applyOldActionEvent(action: Action, event: OldActionEvent): Action {
  return {
    ...action,
    // Only the first event has a mode.
    ...(event.mode && readSetup(event)),
    participants: event.parties ?? action.participants,
    lines: event.lines?.map(readLine) ?? action.lines,
    step: event.step ?? action.step,
    asked: event.asked ?? action.asked,
    forced: event.hurried ?? action.forced,
    luckOwed: event.owed ?? action.luckOwed,
    results: event.harms?.map(readResult) ?? action.results,
  };
}

function readPlan(old: v.InferOutput<typeof OldPlanSchema>): Plan {
  return { ...old, item: old.item || null, target: old.target || null, face: old.face || null, notBefore: null };
}

export function applyOldFightEvent(fight: Fight, event: OldFightEvent): Fight {
  const plans = event.plans?.map(readPlan) ?? [];
  return {
    key: event.key ?? fight.key,
    combat: event.combat ?? fight.combat,
    surprise: event.surprise ?? fight.surprise,
    feet: event.feet ?? fight.feet,
    round: event.round ?? fight.round,
    segment: event.segment ?? fight.segment,
    plans: [...fight.plans.filter(({ actor }) => plans.every((plan) => plan.actor !== actor)), ...plans],
    positions: event.spots ?? fight.positions,
    fallen: event.fallen ?? fight.fallen,
    luckOwed: event.owed ?? fight.luckOwed,
    seconds: event.seconds === undefined ? fight.seconds : event.seconds,
    over: event.over ?? fight.over,
  };
}
