/** What an action's card stores, and how each event changes the action. */
import * as v from "valibot";
import { ParticipantSchema } from "../../../api/toolkit/rules";
import { OldActionEventSchema, applyOldActionEvent } from "./format-1";
import { ActionSetupSchema, LUCK_USES, LineOutcomeSchema, LuckCostSchema, ModifiersSchema } from "./state";
import { ResultSchema, RollLineSchema, STEPS, type Action, type RollLine } from "./state";

/** An index into the action's lines. */
const line = v.number();

const NewEventSchema = v.variant("type", [
  v.object({ type: v.literal("opened"), setup: ActionSetupSchema }),
  v.object({ type: v.literal("rolled"), line, faces: v.array(v.number()) }),
  v.object({ type: v.literal("linesAdded"), lines: v.array(RollLineSchema) }),
  v.object({ type: v.literal("stepBegan"), step: v.picklist(STEPS), asked: v.array(v.number()) }),
  v.object({ type: v.literal("stood"), participant: v.number() }),
  v.object({ type: v.literal("luckSpent"), line, on: v.picklist(LUCK_USES), cost: LuckCostSchema }),
  v.object({ type: v.literal("criticalPicked"), line, name: v.string() }),
  v.object({ type: v.literal("targetAdded"), participant: ParticipantSchema }),
  v.object({ type: v.literal("biteTurned"), line, target: v.number(), modifiers: ModifiersSchema }),
  v.object({ type: v.literal("forced") }),
  v.object({ type: v.literal("luckPaid"), luckPaid: v.array(LuckCostSchema) }),
  v.object({
    type: v.literal("landed"),
    outcomes: v.array(v.nullable(LineOutcomeSchema)),
    results: v.array(ResultSchema),
  }),
]);
export type ActionEvent = v.InferOutput<typeof NewEventSchema>;

export const ActionEventSchema = v.union([NewEventSchema, OldActionEventSchema]);
export type StoredActionEvent = v.InferOutput<typeof ActionEventSchema>;

export const NO_ACTION: Action = {
  key: "",
  mode: "attack",
  participants: [],
  tags: [],
  lines: [],
  step: "roll",
  asked: [],
  forced: false,
  luckOwed: [],
  outcomes: null,
  results: [],
};

function changeLine(action: Action, index: number, change: (line: RollLine) => Partial<RollLine>): Action {
  return { ...action, lines: action.lines.map((each, at) => (at === index ? { ...each, ...change(each) } : each)) };
}

export function evolveAction(action: Action, event: StoredActionEvent): Action {
  switch (event.type) {
    case undefined:
      return applyOldActionEvent(action, event);
    case "opened":
      return { ...action, ...event.setup };
    case "rolled":
      return changeLine(action, event.line, () => ({ faces: event.faces }));
    case "linesAdded":
      return { ...action, lines: [...action.lines, ...event.lines] };
    case "stepBegan":
      return { ...action, step: event.step, asked: event.asked };
    case "stood":
      return { ...action, asked: action.asked.filter((index) => index !== event.participant) };
    case "luckSpent": {
      const { on, cost } = event;
      const changed = changeLine(action, event.line, ({ luck }) => ({
        luck: { ...luck, [on]: luck[on] + cost.points },
      }));
      return { ...changed, luckOwed: [...action.luckOwed, cost] };
    }
    case "criticalPicked":
      return changeLine(action, event.line, () => ({ critical: event.name }));
    case "targetAdded":
      return { ...action, participants: [...action.participants, event.participant] };
    case "biteTurned":
      return changeLine(action, event.line, () => ({ target: event.target, modifiers: event.modifiers }));
    case "forced":
      return { ...action, forced: true, asked: [] };
    case "luckPaid":
      return { ...action, luckOwed: [] };
    case "landed":
      return { ...action, step: "done", outcomes: event.outcomes, results: event.results };
  }
}
