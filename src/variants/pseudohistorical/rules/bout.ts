import * as v from "valibot";
import type { Draft } from "../../../rules/procedure/draft";
import {
  refuse,
  type Context,
  type Decision,
  type Procedure,
  type RollRequest,
} from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, integer } from "../../../rules/schemas";
import { isStanding } from "./fighter";
import { INJURY_TASKS } from "./injuries";
import { MELEE_TASKS } from "./melee";
import { MISSILE_TASKS } from "./missiles";
import { BoutStartSchema, openBout, type BoutStart } from "./opening";
import { optionsFor } from "./options";
import { fighterAt, foeSeat, type Play } from "./play";
import {
  BOUT,
  BoutEventSchema,
  DICE,
  NO_BOUT,
  awaited,
  dueTasks,
  evolveBout,
  isRoll,
  type Bout,
  type BoutEvent,
  type Task,
} from "./state";
import { STUNT_TASKS } from "./stunts";
import { numbersOf } from "./tables";

const IntentSchema = v.variant("type", [
  v.strictObject({ type: v.literal("choose"), task: integer(0, 9999), pick: Id }),
  v.strictObject({ type: v.literal("callOff") }),
]);
export type BoutIntent = v.InferOutput<typeof IntentSchema>;

export interface DieRequest extends RollRequest {
  dice: number;
  faces: number;
}

const HANDLERS = { ...MELEE_TASKS, ...STUNT_TASKS, ...MISSILE_TASKS, ...INJURY_TASKS };

export function requestOf({ parties }: Bout, { id, type, seat, value }: Task): DieRequest | null {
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

/** An injury's tasks need only the injured, alive. An attack needs both fighters on their feet, up to its blows. */
function hasLapsed(bout: Bout, { type, seat }: Task, world: World): boolean {
  const [me = null, foe = null] = [seat, foeSeat(bout, seat)].map((each) => fighterAt(bout, each, world));
  if (type === "round") return false;
  if (type in INJURY_TASKS) return !me || me.system.state === "dead";
  return type === "blows" ? !me || !foe : !isStanding(me) || !isStanding(foe);
}

function dropped(tasks: readonly Task[], key: string | false): BoutEvent {
  return { type: "resolved", done: tasks.map(({ id }) => id), tasks: [], lines: key ? [{ key, seat: 0 }] : [] };
}

function advance(bout: Bout, { world }: Context): BoutEvent[] {
  const lapsed = bout.tasks.filter((task) => hasLapsed(bout, task, world));
  return lapsed.length > 0 ? [dropped(lapsed, lapsed.some(({ type }) => !(type in INJURY_TASKS)) && "lapsed")] : [];
}

/** A melee roll that names no weapon is made with the first that is allowed. */
function answer(bout: Bout, task: Task, faces: number[], pick: unknown, world: World): Decision<BoutEvent> {
  const option = optionsFor(bout, task, world).find((each) => (pick ? each.pick === pick : !each.why));
  if (pick && !option) return refuse("pseudo.noSuchOption");
  return option?.why || [{ type: "answered", task: task.id, answer: { faces, pick: option?.pick } }];
}

function land(bout: Bout, draft: Draft, { world, die }: Context): BoutEvent[] {
  const due = dueTasks(bout);
  const [task] = due;
  if (!task) return [];
  const outcome: Pick<Play, "lines" | "tasks" | "notes"> = { lines: [], tasks: [], notes: structuredClone(bout.notes) };
  if (task.type === "round") {
    draft.set(bout.terms.combat ?? "", "system.round", bout.terms.round ?? 0);
    outcome.tasks = bout.parties.map((_, seat) => ({ type: "save", seat }));
  } else {
    const me = fighterAt(bout, task.seat, world);
    const foe = fighterAt(bout, foeSeat(bout, task.seat), world) ?? me;
    if (me && foe) {
      if (task.modifiers?.mercy) draft.set(me.uuid, "system.atMercyOf", "");
      HANDLERS[task.type]({ ...outcome, bout, draft, die, numbers: numbersOf(world), task, me, foe });
    }
  }
  return [{ type: "resolved", done: due.map(({ id }) => id), ...outcome }];
}

export const boutProcedure: Procedure<Bout, BoutEvent, BoutStart, BoutIntent, DieRequest> = {
  kind: BOUT,
  schemas: { start: BoutStartSchema, intent: IntentSchema, event: BoutEventSchema },
  initial: NO_BOUT,
  evolve: evolveBout,

  mayOpen: ({ mode, who }) => (who && mode !== "round" ? { owner: who.actor } : "gm"),
  open: (start, { world }) => openBout(start, world),
  mayAct(bout, intent) {
    const task = intent.type === "choose" ? bout.tasks.find(({ id }) => id === intent.task) : undefined;
    // A choice that has passed is late for everyone. How good an opening is, is the GM's to say.
    if (intent.type === "choose" && !task) return "anyone";
    const theirs = task ? task.type !== "opening" : isFresh(bout) && bout.terms.mode !== "round";
    const party = theirs && bout.parties[task?.seat ?? 0];
    return party ? { owner: party.actor } : "gm";
  },
  decide(bout, intent, { world }) {
    if (intent.type === "callOff") return bout.tasks.length > 0 ? [dropped(bout.tasks, "calledOff")] : refuse("late");
    const task = awaited(bout).find(({ id, type }) => id === intent.task && !isRoll(type));
    return task ? answer(bout, task, [], intent.pick, world) : refuse("late");
  },
  advance,

  // Each intent names its task, which is answered once.
  phase: () => BOUT,
  isOver: ({ tasks }) => tasks.length === 0,
  actors: ({ parties }) => parties.map(({ actor }) => actor),

  rolls: {
    wanted: (bout) => awaited(bout).flatMap((task) => requestOf(bout, task) ?? []),
    accept(bout, request, { faces, claim }, { world }) {
      const task = awaited(bout).find(({ id }) => String(id) === request.id);
      if (!task) return refuse("late");
      const fair = faces.length === request.dice && v.is(v.array(integer(1, request.faces)), faces);
      return fair ? answer(bout, task, faces, claim, world) : refuse("badRoll");
    },
  },

  landing: (bout) => (dueTasks(bout).length > 0 ? "now" : null),
  land,
};
