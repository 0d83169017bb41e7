import {
  truncateName,
  type Die,
  type GameSnapshot,
  type ItemSnapshot,
  type UpdateBatch,
} from "../../../api/toolkit/rules";
import { toPseudoFighter, type PseudoFighter } from "./fighter";
import { totalModifiers, type Modifiers } from "./modifiers";
import type { Bout, BoutLine, NewTask, Notes, BoutTask } from "./state";
import type { PseudoSettings } from "./tables";

/** One task being resolved. Its handler puts changes in the batch, and adds to `lines`, `tasks` and `notes`. */
export interface TaskContext {
  bout: Bout;
  batch: UpdateBatch;
  die: Die;
  settings: PseudoSettings;
  task: BoutTask;
  /** Whose task it is, and whom they face. In a bout of one, these are the same. */
  me: PseudoFighter;
  foe: PseudoFighter;
  lines: BoutLine[];
  tasks: NewTask[];
  notes: Notes;
}

export function isAttack({ terms: { mode } }: Bout): boolean {
  return mode === "melee" || mode === "shot";
}

export function getFoeIndex(bout: Bout, seat: number): number {
  return isAttack(bout) ? 1 - seat : seat;
}

export function findBoutFighter({ parties }: Bout, seat: number, world: GameSnapshot): PseudoFighter | null {
  return toPseudoFighter(world.actor(parties[seat]?.actor ?? ""));
}

/** Notes the attack on the Combat, so that the tracker's tick outlasts the card. */
export function recordAttack({ bout: { terms, parties }, batch }: TaskContext): void {
  const { combat, round } = terms;
  if (!combat || !parties[0] || batch.get(combat, "system.round") !== round) return;
  batch.set(combat, "system.attackers", [...(batch.get(combat, "system.attackers") as string[]), parties[0].actor]);
}

export function nameItem(item: ItemSnapshot | undefined): Pick<BoutLine, "item"> {
  return { item: item && truncateName(item.name) };
}

export function addLine({ task, lines }: TaskContext, key: string, more: Partial<BoutLine> = {}): void {
  lines.push({ key, seat: task.seat, ...more });
}

/** Gives the same fighter another task. */
export function addTask({ task, tasks }: TaskContext, type: NewTask["type"], more: Partial<NewTask> = {}): void {
  tasks.push({ type, seat: task.seat, ...more });
}

/** Records a task's roll with these modifiers and its own, and returns the total. */
export function recordRoll(
  { lines, task: current }: TaskContext,
  sheet: Modifiers = {},
  more: Partial<BoutLine> = {},
  task = current,
): number {
  const { type, seat, answer: { faces = [] } = {} } = task;
  const sum = totalModifiers({ ...sheet, ...task.modifiers }, Math.min(...faces));
  lines.push({ key: type, seat, faces, ...sum, ...more });
  return sum.total;
}
