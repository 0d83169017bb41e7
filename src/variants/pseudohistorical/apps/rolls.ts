import { launch } from "../../../apps/attack/launch";
import { rollRequest } from "../../../apps/cards";
import { until } from "../../../apps/shared/arrival";
import { act, actionOf, type Action } from "../../../referee";
import { boutProcedure, requestOf } from "../rules/bout";
import type { BoutStart } from "../rules/opening";
import { FISTS } from "../rules/options";
import { awaited, type Task } from "../rules/state";

export type BoutAction = Action<typeof boutProcedure>;

/** Rolls that follow from the roller's own last roll or choice, with no further click. */
const FOLLOWING = ["stunt", "parry", "shot", "injury", "goDown", "fingers"];

/** Resolves once the bout is waiting on something other than `task`. Null if it is gone or undone. */
async function settled(key: string, task?: Task): Promise<BoutAction | null> {
  const current = (): BoutAction | null => {
    const found = actionOf(key, boutProcedure);
    return found?.voided ? null : found;
  };
  await until(() => {
    const bout = current()?.state;
    return !bout?.tasks[0] || (!!awaited(bout)[0] && !bout.tasks.some(({ id }) => id === task?.id));
  });
  return current();
}

/** Makes a task's roll or choice, and then the rolls that it leads to. In a melee roll, `pick` is the weapon. */
export async function answerTask(action: BoutAction, task: Task, pick?: string): Promise<void> {
  const request = requestOf(action.state, task);
  if (request) await rollRequest(action, Object.assign(request, { pick }));
  else if (await act(action, { type: "choose", task: task.id, pick: pick ?? "" })) return;
  void settled(action.key, task).then((now) => {
    const isNext = ({ id, type, seat }: Task): boolean =>
      seat === task.seat && id >= action.state.serial && FOLLOWING.includes(type);
    const next = now && awaited(now.state).find(isNext);
    return next && answerTask(now, next);
  });
}

/** Starts a bout and, unless something comes first, makes its starter's roll. Says whether it was accepted. */
export function startBout(start: BoutStart): Promise<boolean> {
  return launch(boutProcedure, start, async ({ key }) => {
    const now = await settled(key);
    const own = now && awaited(now.state).find(({ seat }) => seat === 0);
    if (own && !start.row) await answerTask(now, own, own.type === "clash" ? (start.weapon ?? FISTS) : undefined);
  });
}
