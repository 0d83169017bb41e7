import {
  getRun,
  postRun,
  rollRequest,
  sendCommand,
  waitUntil,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { boutWorkflow, getDieRequest } from "../rules/bout";
import type { BoutStart } from "../rules/start";
import { FISTS } from "../rules/options";
import { listAwaitedTasks, type BoutTask } from "../rules/state";

export type BoutRun = WorkflowRun<typeof boutWorkflow>;

/** Rolls that follow from the roller's own last roll or choice, with no further click. */
const FOLLOW_UP_ROLLS = ["stunt", "parry", "shot", "injury", "goDown", "fingers"];

/** Resolves once the bout is waiting on something other than `task`. Null if it is gone or undone. */
async function waitForNextTask(key: string, task?: BoutTask): Promise<BoutRun | null> {
  const findRun = (): BoutRun | null => {
    const found = getRun(key, boutWorkflow);
    return found?.voided ? null : found;
  };
  await waitUntil(() => {
    const bout = findRun()?.state;
    return !bout?.tasks[0] || (!!listAwaitedTasks(bout)[0] && !bout.tasks.some(({ id }) => id === task?.id));
  });
  return findRun();
}

/** Makes a task's roll or choice, and then the rolls that it leads to. In a melee roll, `pick` is the weapon. */
export async function answerTask(run: BoutRun, task: BoutTask, pick?: string): Promise<void> {
  const request = getDieRequest(run.state, task);
  if (request) await rollRequest(run, Object.assign(request, { pick }));
  else if (await sendCommand(run, { type: "choose", task: task.id, pick: pick ?? "" })) return;
  void waitForNextTask(run.key, task).then((now) => {
    const isNext = ({ id, type, seat }: BoutTask): boolean =>
      seat === task.seat && id >= run.state.serial && FOLLOW_UP_ROLLS.includes(type);
    const next = now && listAwaitedTasks(now.state).find(isNext);
    return next && answerTask(now, next);
  });
}

/** Starts a bout and, unless something comes first, makes its starter's roll. Says whether it was accepted. */
export function startBout(start: BoutStart): Promise<boolean> {
  const rollFirstTask = async ({ key }: BoutRun): Promise<void> => {
    const now = await waitForNextTask(key);
    const own = now && listAwaitedTasks(now.state).find(({ seat }) => seat === 0);
    if (own && !start.row) await answerTask(now, own, own.type === "clash" ? (start.weapon ?? FISTS) : undefined);
  };
  return postRun(boutWorkflow, start, { onPosted: rollFirstTask });
}
