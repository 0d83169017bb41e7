import { labelOf } from "../../../rules/aftermath/party";
import type { Draft } from "../../../rules/procedure/draft";
import type { Die } from "../../../rules/procedure/procedure";
import type { ItemView, World } from "../../../rules/procedure/world";
import { fighterOf, type Fighter } from "./fighter";
import { summed, type Modifiers } from "./modifiers";
import type { Bout, Line, NewTask, Notes, Task } from "./state";
import type { Numbers } from "./tables";

/** One task being resolved. Its handler drafts changes, and adds to `lines`, `tasks` and `notes`. */
export interface Play {
  bout: Bout;
  draft: Draft;
  die: Die;
  numbers: Numbers;
  task: Task;
  /** Whose task it is, and whom they face. In a bout of one, these are the same. */
  me: Fighter;
  foe: Fighter;
  lines: Line[];
  tasks: NewTask[];
  notes: Notes;
}

export function isAttack({ terms: { mode } }: Bout): boolean {
  return mode === "melee" || mode === "shot";
}

export function foeSeat(bout: Bout, seat: number): number {
  return isAttack(bout) ? 1 - seat : seat;
}

export function fighterAt({ parties }: Bout, seat: number, world: World): Fighter | null {
  return fighterOf(world.actor(parties[seat]?.actor ?? ""));
}

export function named(item: ItemView | undefined): Pick<Line, "item"> {
  return { item: item && labelOf(item.name) };
}

export function tell({ task, lines }: Play, key: string, more: Partial<Line> = {}): void {
  lines.push({ key, seat: task.seat, ...more });
}

/** Gives the same fighter another task. */
export function follow({ task, tasks }: Play, type: NewTask["type"], more: Partial<NewTask> = {}): void {
  tasks.push({ type, seat: task.seat, ...more });
}

/** Records a task's roll with these modifiers and its own, and returns the total. */
export function tally(
  { lines, task: present }: Play,
  sheet: Modifiers = {},
  more: Partial<Line> = {},
  task = present,
): number {
  const { type, seat, answer: { faces = [] } = {} } = task;
  const sum = summed({ ...sheet, ...task.modifiers }, Math.min(...faces));
  lines.push({ key: type, seat, faces, ...sum, ...more });
  return sum.total;
}
