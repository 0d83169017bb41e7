import * as v from "valibot";
import {
  IdSchema,
  integerSchema,
  reject,
  type Decision,
  type GameSnapshot,
  type RollRequest,
  type UpdateBatch,
  type Workflow,
  type WorkflowContext,
} from "../../../api/toolkit/rules";
import { findPseudoWeapon, validateWeapon } from "./arms";
import { isLiving, isStanding } from "./fighter";
import { INJURY_TASKS } from "./injuries";
import { MELEE_TASKS } from "./melee";
import { MISSILE_TASKS } from "./missiles";
import { BoutStartSchema, openBout, type BoutStart } from "./start";
import { listTaskOptions } from "./options";
import { findBoutFighter, getFoeIndex, type TaskContext } from "./task-context";
import {
  BOUT,
  BoutEventSchema,
  DICE,
  INITIAL_BOUT,
  listAwaitedTasks,
  listDueTasks,
  evolveBout,
  isRoll,
  type Bout,
  type BoutEvent,
  type BoutSetup,
  type BoutTask,
} from "./state";
import { STUNT_TASKS } from "./stunts";
import { getPseudoSettings } from "./tables";

const CommandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("choose"), task: integerSchema(0, 9999), pick: IdSchema }),
  v.strictObject({ type: v.literal("callOff") }),
]);
export type BoutCommand = v.InferOutput<typeof CommandSchema>;

export interface DieRequest extends RollRequest {
  dice: number;
  faces: number;
}

const HANDLERS = { ...MELEE_TASKS, ...STUNT_TASKS, ...MISSILE_TASKS, ...INJURY_TASKS };

export function getDieRequest({ parties }: Bout, { id, type, seat, value }: BoutTask): DieRequest | null {
  if (!isRoll(type)) return null;
  return {
    id: String(id),
    actor: parties[seat]?.actor ?? "",
    dice: type === "shot" ? (value ?? 1) : 1,
    faces: DICE[type],
  };
}

/** Nobody has rolled or chosen anything yet. */
export function isFresh({ tasks, lines }: Bout): boolean {
  return tasks.length > 0 && lines.length === 0 && !tasks.some(({ answer }) => answer);
}

/** Whether the task can no longer happen, because of what another bout or an edit has done meanwhile. */
function hasLapsed(bout: Bout, { type, seat, weapon }: BoutTask, world: GameSnapshot): boolean {
  if (type === "round") return false;
  const me = findBoutFighter(bout, seat, world);
  const foe = findBoutFighter(bout, getFoeIndex(bout, seat), world);
  if (type in INJURY_TASKS) return !isLiving(me);
  if (type === "blows") return !me || !foe;
  if (!isStanding(me)) return true;
  if (type === "finish") return foe?.system.state !== "down";
  if (type === "loose") return !isLiving(foe);
  if (type !== "shot") return !isStanding(foe);
  const missileWeapon = findPseudoWeapon(me, weapon);
  return !isLiving(foe) || !missileWeapon || validateWeapon(me, missileWeapon) !== null;
}

function dropTasks(tasks: readonly BoutTask[], key: string | null): BoutEvent {
  return { type: "resolved", done: tasks.map(({ id }) => id), tasks: [], lines: key ? [{ key, seat: 0 }] : [] };
}

function advance(bout: Bout, { world }: WorkflowContext): BoutEvent[] {
  const lapsed = bout.tasks.filter((task) => hasLapsed(bout, task, world));
  if (lapsed.length === 0) return [];
  const endsAttack = lapsed.some(({ type }) => !(type in INJURY_TASKS));
  return [dropTasks(lapsed, endsAttack ? "lapsed" : null)];
}

/** A melee roll that names no weapon is made with the first that is allowed. */
function answer(bout: Bout, task: BoutTask, faces: number[], pick: unknown, world: GameSnapshot): Decision<BoutEvent> {
  const option = listTaskOptions(bout, task, world).find((each) => (pick ? each.pick === pick : !each.why));
  if (pick && !option) return reject("pseudo.noSuchOption");
  return option?.why ?? [{ type: "answered", task: task.id, answer: { faces, pick: option?.pick } }];
}

function beginRound({ combat = "", round = 0 }: BoutSetup, batch: UpdateBatch): void {
  if (!batch.world.document(combat)) return;
  batch.set(combat, "system.round", round);
  batch.set(combat, "system.attackers", []);
  // Foundry's round times effects. Starting the Combat has already made it 1.
  if (round > 1) batch.add(combat, "round", 1);
}

function land(bout: Bout, batch: UpdateBatch, { world, die }: WorkflowContext): BoutEvent[] {
  const due = listDueTasks(bout);
  const [task] = due;
  if (!task) return [];
  const outcome: Pick<TaskContext, "lines" | "tasks" | "notes"> = {
    lines: [],
    tasks: [],
    notes: structuredClone(bout.notes),
  };
  if (task.type === "round") {
    beginRound(bout.terms, batch);
    outcome.tasks = bout.parties.map((_, seat) => ({ type: "save", seat }));
  } else {
    const me = findBoutFighter(bout, task.seat, world);
    const foe = findBoutFighter(bout, getFoeIndex(bout, task.seat), world) ?? me;
    if (me && foe) {
      if (task.modifiers?.mercy) batch.set(me.uuid, "system.atMercyOf", "");
      HANDLERS[task.type]({ ...outcome, bout, batch, die, settings: getPseudoSettings(world), task, me, foe });
    }
  }
  return [{ type: "resolved", done: due.map(({ id }) => id), ...outcome }];
}

export const boutWorkflow: Workflow<Bout, BoutEvent, BoutStart, BoutCommand, DieRequest> = {
  kind: BOUT,
  schemas: { start: BoutStartSchema, command: CommandSchema, event: BoutEventSchema },
  initial: INITIAL_BOUT,
  evolve: evolveBout,

  mayOpen: ({ mode, who }) => (who && mode !== "round" ? { owner: who.actor } : "gm"),
  open: (start, { world, gm }) => openBout(start, world, gm && start.anyway === true),
  mayAct(bout, command) {
    const task = command.type === "choose" ? bout.tasks.find(({ id }) => id === command.task) : undefined;
    // A choice that has passed is late for everyone. How good an opening is, is the GM's to say.
    if (command.type === "choose" && !task) return "anyone";
    const isForOwner = task ? task.type !== "opening" : isFresh(bout) && bout.terms.mode !== "round";
    const fighter = isForOwner && bout.parties[task?.seat ?? 0];
    return fighter ? { owner: fighter.actor } : "gm";
  },
  decide(bout, command, { world }) {
    if (command.type === "callOff")
      return bout.tasks.length > 0 ? [dropTasks(bout.tasks, "calledOff")] : reject("late");
    const task = listAwaitedTasks(bout).find(({ id, type }) => id === command.task && !isRoll(type));
    return task ? answer(bout, task, [], command.pick, world) : reject("late");
  },
  advance,

  // Each command names its task, which is answered once.
  phase: () => BOUT,
  isOver: ({ tasks }) => tasks.length === 0,
  actors: ({ parties }) => parties.map(({ actor }) => actor),

  rolls: {
    wanted: (bout) => listAwaitedTasks(bout).flatMap((task) => getDieRequest(bout, task) ?? []),
    accept(bout, request, { faces, claim }, { world }) {
      const task = listAwaitedTasks(bout).find(({ id }) => String(id) === request.id);
      if (!task) return reject("late");
      const fair = faces.length === request.dice && v.is(v.array(integerSchema(1, request.faces)), faces);
      return fair ? answer(bout, task, faces, claim, world) : reject("badRoll");
    },
  },

  landing: (bout) => (listDueTasks(bout).length > 0 ? "now" : null),
  land,
};
