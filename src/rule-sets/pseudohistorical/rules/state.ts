/**
 * A bout is one attack or mishap and all that follows from it. It is a list of tasks: rolls, choices, and steps that
 * wait for the others. Each lands by itself, so the next reads the sheets as they then are.
 *
 * Cards store these names: `parties` are the fighters, a `seat` is an index into them, `terms` are how the bout was
 * set up, a `clash` is a melee roll, a `trick` is the choice of a stunt, and `loose` begins a shot.
 */
import * as v from "valibot";
import {
  IdSchema,
  LabelSchema,
  ParticipantSchema,
  arraySchema,
  integerSchema,
  type Participant,
  type RunKind,
} from "../../../api/toolkit/rules";

export const BOUT: RunKind<Bout> = "pseudoBout";
export const MAX_FIGHTERS = 60;

/** The die of each task that is a roll. */
export const DICE = {
  clash: 12,
  shot: 20,
  stunt: 6,
  parry: 6,
  check: 20,
  injury: 12,
  death: 20,
  goDown: 12,
  fingers: 5,
  save: 20,
} as const;
export type RollType = keyof typeof DICE;

export const CHOICES = ["charged", "blow", "trick", "aim", "opening"] as const;
export type ChoiceType = (typeof CHOICES)[number];
/** These wait until no roll or choice is left, and run in the order of the list. */
export const STEPS = ["charge", "meet", "loose", "finish", "blows", "round"] as const;
export type StepType = (typeof STEPS)[number];

export const MODES = ["melee", "shot", "check", "flee", "injury", "goDown", "round"] as const;

const Seat = integerSchema(0, MAX_FIGHTERS - 1);
const Faces = arraySchema(integerSchema(1, 20), 2);
const Count = integerSchema(0, 9999);
const Modifiers = v.record(LabelSchema, v.number());
const WeaponId = v.optional(IdSchema);

const NewTaskSchema = v.strictObject({
  type: v.picklist([...(Object.keys(DICE) as RollType[]), ...CHOICES, ...STEPS]),
  seat: Seat,
  /** The weapon that shoots, or that a table's result may damage. */
  weapon: WeaponId,
  /** From the situation, not the sheet. */
  modifiers: v.optional(Modifiers),
  /** A stunt's roll, a table's row when it is given and not rolled, or 2 for a shot's two dice. */
  value: v.optional(Count),
});
export type NewTask = v.InferOutput<typeof NewTaskSchema>;

const AnswerSchema = v.strictObject({ faces: Faces, pick: v.optional(IdSchema) });
export type TaskAnswer = v.InferOutput<typeof AnswerSchema>;
export type BoutTask = NewTask & { id: number; answer?: TaskAnswer };

/** One thing that happened. Its words are the string `KTB.pseudo.line.<key>`. */
const LineSchema = v.strictObject({
  key: LabelSchema,
  seat: Seat,
  faces: v.optional(Faces),
  modifiers: v.optional(Modifiers),
  total: v.optional(v.number()),
  /** A weapon's or armour's name. */
  item: v.optional(LabelSchema),
  /** A count, or the id of an injury. */
  value: v.optional(v.union([v.number(), LabelSchema])),
  side: v.optional(v.picklist(["right", "left"])),
});
export type BoutLine = v.InferOutput<typeof LineSchema>;

/** What a melee has settled so far, by seat. A harm is an injury check, going Down, or an aimed row of the table. */
const NotesSchema = v.strictObject({
  weapons: v.array(v.nullable(IdSchema)),
  harms: v.array(v.union([v.picklist(["none", "check", "down"]), integerSchema(1, 6)])),
  winner: v.nullable(Seat),
  parried: v.array(Seat),
  /** The charged archer shot, and so had no time to draw. */
  shot: v.boolean(),
});
export type Notes = v.InferOutput<typeof NotesSchema>;

/** How a bout is set up. Seat 0 attacks, and seat 1 is attacked. */
export const SETUP_FIELDS = {
  mode: v.picklist(MODES),
  weapon: WeaponId,
  /** To seat 0's roll. */
  bonus: v.optional(integerSchema(-20, 20)),
  charge: v.optional(v.boolean()),
  surprised: v.optional(v.boolean()),
  cover: v.optional(v.boolean()),
  /** The Combat and its round: that in which an attack is made, or the one that begins. */
  combat: v.optional(IdSchema),
  round: v.optional(Count),
};
const SetupSchema = v.strictObject(SETUP_FIELDS);
export type BoutSetup = v.InferOutput<typeof SetupSchema>;

export const BoutEventSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("opened"),
    terms: SetupSchema,
    parties: arraySchema(ParticipantSchema, MAX_FIGHTERS),
  }),
  v.strictObject({ type: v.literal("answered"), task: Count, answer: AnswerSchema }),
  v.strictObject({
    type: v.literal("resolved"),
    done: v.array(Count),
    tasks: v.array(NewTaskSchema),
    lines: v.array(LineSchema),
    notes: v.optional(NotesSchema),
  }),
]);
export type BoutEvent = v.InferOutput<typeof BoutEventSchema>;

export interface Bout {
  terms: BoutSetup;
  parties: Participant[];
  tasks: BoutTask[];
  /** How many tasks there have been. */
  serial: number;
  lines: BoutLine[];
  notes: Notes;
}

export const INITIAL_BOUT: Bout = {
  terms: { mode: "melee" },
  parties: [],
  tasks: [],
  serial: 0,
  lines: [],
  notes: { weapons: [], harms: [], winner: null, parried: [], shot: false },
};

export function evolveBout(bout: Bout, event: BoutEvent): Bout {
  const { tasks, serial } = bout;
  if (event.type === "opened") return { ...bout, terms: event.terms, parties: event.parties };
  if (event.type === "answered") {
    return { ...bout, tasks: tasks.map((task) => (task.id === event.task ? { ...task, answer: event.answer } : task)) };
  }
  const added = event.tasks.map((task, index) => ({
    ...task,
    id: serial + index,
    // A table's row that is given needs no roll.
    ...(task.value && ["injury", "goDown"].includes(task.type) && { answer: { faces: [] } }),
  }));
  return {
    ...bout,
    tasks: [...tasks.filter(({ id }) => !event.done.includes(id)), ...added],
    serial: serial + added.length,
    lines: [...bout.lines, ...event.lines],
    notes: event.notes ?? bout.notes,
  };
}

export function isRoll(type: string): type is RollType {
  return type in DICE;
}

export function isStep({ type }: NewTask): boolean {
  return STEPS.some((step) => step === type);
}

/** The tasks that somebody must roll or choose for. */
export function listAwaitedTasks({ tasks }: Bout): BoutTask[] {
  return tasks.filter((task) => !task.answer && !isStep(task));
}

/** What can land now: an answer, the two melee rolls together, or else the next step. */
export function listDueTasks({ tasks }: Bout): BoutTask[] {
  const answered = tasks.find(({ type, answer }) => answer && type !== "clash");
  if (answered) return [answered];
  const clashes = tasks.filter(({ type }) => type === "clash");
  if (clashes.length > 0) return clashes.every(({ answer }) => answer) ? clashes : [];
  return tasks.every(isStep) ? tasks.slice(0, 1) : [];
}
