/** The workflow of one attack, spell, save, fall or reaction: its dice, the luck spent on them, and its landing. */
import * as v from "valibot";
import {
  type GameSnapshot,
  isRejection,
  reject,
  type Authority,
  type Decision,
  type Workflow,
  LabelSchema,
  integerSchema,
  ActorRefSchema,
  type ActorRef,
  createParticipant,
} from "../../../api/toolkit/rules";
import { ActionEventSchema, NO_ACTION, evolveAction, type ActionEvent, type StoredActionEvent } from "./action-events";
import { landAction } from "./action-landing";
import { ActionStartSchema, openAction, validateReach, type ActionStart } from "./action-opening";
import { advanceAction, findParticipantFighter } from "./action-steps";
import { validateDice, type DiceRequest } from "./dice-request";
import { measureFeetBetween } from "./distance";
import { findFighter, findWeapon } from "./fighter";
import { payLuck, validateLuck } from "./hit-points";
import { TARGET_MODIFIERS, getTargetModifiers, listOutcomes } from "./lines";
import { getChooser, listLuckUses } from "./luck-offers";
import { ACTION, LUCK_USES, type Action } from "./state";

const IndexSchema = integerSchema(0, 999);
const CommandSchema = v.variant("type", [
  v.object({ type: v.literal("luck"), line: IndexSchema, on: v.picklist(LUCK_USES), points: integerSchema(1, 999) }),
  v.object({ type: v.literal("critical"), line: IndexSchema, name: LabelSchema }),
  v.object({ type: v.literal("turn"), line: IndexSchema, target: ActorRefSchema }),
  v.object({ type: v.literal("stand"), participant: IndexSchema }),
  v.object({ type: v.literal("force") }),
]);
export type ActionCommand = v.InferOutput<typeof CommandSchema>;

/** A bite may go to anyone in reach. */
function turnBite(action: Action, line: number, ref: ActorRef, world: GameSnapshot): Decision<ActionEvent> {
  const { participants, tags } = action;
  const bite = action.lines[line];
  if (bite?.use !== "bite") return reject("bhakashal.fixedTarget");
  const biter = findParticipantFighter(action, 0, world);
  const weapon = biter && findWeapon(biter, bite.item?.id);
  const bitten = findFighter(world, ref.actor);
  if (!weapon || !bitten || bitten.uuid === biter.uuid) return reject("bhakashal.noTarget");

  const known = participants.findIndex(({ actor }) => actor === ref.actor);
  const target = known < 0 ? participants.length : known;
  // The reach to the routine's own target was settled when it opened.
  const feet = target === 1 ? 0 : (measureFeetBetween(world, participants[0]?.token, ref.token) ?? 0);
  const rejection = validateReach(weapon, feet, tags, world);
  if (rejection) return rejection;

  const kept = bite.modifiers.filter(({ key }) => key !== "charging" && !TARGET_MODIFIERS.includes(key));
  const modifiers = [...kept, ...getTargetModifiers(weapon, bitten, world)];
  const turned: ActionEvent = { type: "biteTurned", line, target, modifiers };
  return known < 0 ? [{ type: "targetAdded", participant: createParticipant(world, ref) }, turned] : [turned];
}

function decideAction(action: Action, command: ActionCommand, world: GameSnapshot): Decision<ActionEvent> {
  const { asked, step } = action;
  if (command.type === "force") return step === "done" ? reject("late") : [{ type: "forced" }];
  if (command.type === "stand") {
    const { participant } = command;
    return asked.includes(participant) ? [{ type: "stood", participant }] : reject("late");
  }
  const line = action.lines[command.line];
  if (!line || !asked.includes(getChooser(action, line))) return reject("late");
  if (command.type === "luck") {
    const { on, points } = command;
    if (!listLuckUses(action, line).some((use) => use.on === on)) return reject("late");
    const cost = { actor: action.participants[getChooser(action, line)]?.actor ?? "", points };
    return validateLuck(world, action.luckOwed, cost) ?? [{ type: "luckSpent", line: command.line, on, cost }];
  }
  if (step !== "rollers" || line.kind !== "attack") return reject("late");
  if (command.type === "turn") return turnBite(action, command.line, command.target, world);
  return [{ type: "criticalPicked", line: command.line, name: command.name.trim() }];
}

function getAuthority(action: Action, command: ActionCommand): Authority {
  if (command.type === "force") return "gm";
  if (command.type === "stand") return { owner: action.participants[command.participant]?.actor ?? "" };
  const line = action.lines[command.line];
  return { owner: action.participants[line ? getChooser(action, line) : 0]?.actor ?? "" };
}

export const actionWorkflow: Workflow<Action, StoredActionEvent, ActionStart, ActionCommand, DiceRequest> = {
  kind: ACTION,
  schemas: { start: ActionStartSchema, command: CommandSchema, event: ActionEventSchema },
  initial: NO_ACTION,
  evolve: evolveAction,

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, context) {
    const setup = openAction(start, context);
    return isRejection(setup) ? setup : [{ type: "opened", setup }];
  },
  mayAct: getAuthority,
  decide: (action, command, { world }) => decideAction(action, command, world),
  advance: advanceAction,

  phase: ({ step }) => step,
  isOver: ({ step }) => step === "done",
  actors: ({ participants }) => participants.map(({ actor }) => actor),

  // Each participant rolls all their lines at once. A request's id is the participant's index.
  rolls: {
    wanted: ({ participants, lines }) =>
      participants.flatMap(({ actor }, index) => {
        const dice = lines.filter(({ roller, faces }) => roller === index && !faces).flatMap((line) => line.dice);
        return dice.length > 0 ? { id: String(index), actor, dice } : [];
      }),
    accept({ lines }, request, card) {
      const remaining = [...card.faces];
      const events = lines.flatMap(({ roller, faces, dice }, line): ActionEvent[] => {
        if (faces || String(roller) !== request.id) return [];
        return [{ type: "rolled", line, faces: remaining.splice(0, dice.length) }];
      });
      return validateDice(request, card) ?? events;
    },
  },

  landing: ({ step, luckOwed }) => (step === "land" || luckOwed.length > 0 ? "now" : null),
  land(action, batch, { die }) {
    const events: ActionEvent[] = [];
    if (action.luckOwed.length > 0) events.push({ type: "luckPaid", luckPaid: payLuck(batch, action.luckOwed) });
    if (action.step === "land") {
      events.push({ type: "landed", outcomes: listOutcomes(action), results: landAction(action, batch, die) });
    }
    return events;
  },
};
