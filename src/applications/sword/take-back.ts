/** Taking back a Cut undoes every run that was declared in it. */
import { isEqual } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { canUndo, getRun, sendCommand, undoRun, world, type UndoScope, type WorkflowRun } from "../../referee";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { CutRecord } from "../../rules/sword-state/state";
import { swordWorkflow } from "../../rules/sword/workflow";
import { confirm } from "../api/confirm";
import { waitUntil } from "../api/wait-for-run";
import { findLatestSword, type SwordRun } from "./runs";

/** Resolves once the undo has reached the sheets, since the next one starts from there. False if it was rejected. */
async function undoAndWait(key: string, scope: UndoScope): Promise<boolean> {
  const run = getRun(key);
  if (!run || !canUndo(run, scope)) return true;
  if (await undoRun(run, scope)) return false;
  return waitUntil(() => {
    const now = getRun(key);
    return !now || (now.epoch !== run.epoch && !now.landing);
  });
}

/** An undone exchange would wait for new rolls, so it is cancelled too. */
async function undoDeclaredRun({ key }: WorkflowRun): Promise<boolean> {
  if (!(await undoAndWait(key, "all"))) return false;
  const exchange = getRun(key, exchangeWorkflow);
  if (exchange && exchange.state.phase !== "cancelled") await sendCommand(exchange, { type: "cancel" });
  return true;
}

/** Whether nothing has been written over this run's consequences. */
function isOnTop({ consequences }: WorkflowRun): boolean {
  const latest = new Map(consequences.map((change) => [`${change.uuid} ${change.path}`, change]));
  return [...latest.values()].every(({ uuid, path, after }) => isEqual(world.stored(uuid, path), after));
}

/** Runs land in another order than they began in. Those on top that share no document can be undone together. */
function chooseNextRuns(runs: readonly WorkflowRun[]): WorkflowRun[] {
  const taken = new Set<string>();
  const chosen: WorkflowRun[] = [];
  for (const run of runs.filter(isOnTop).toReversed()) {
    const documents = run.consequences.map(({ uuid }) => uuid);
    if (documents.some((uuid) => taken.has(uuid))) continue;
    for (const uuid of documents) taken.add(uuid);
    chosen.push(run);
  }
  return chosen.length > 0 ? chosen : runs.slice(-1);
}

async function undoDeclaredRuns({ deeds: declarations }: CutRecord): Promise<boolean> {
  const keys = new Set(declarations.flatMap(({ key }) => key ?? []));
  for (;;) {
    const runs = chooseNextRuns([...keys].flatMap((key) => getRun(key) ?? []));
    if (runs.length === 0) return true;
    for (const { key } of runs) keys.delete(key);
    const undone = await Promise.all(runs.map(undoDeclaredRun));
    if (undone.includes(false)) return false;
  }
}

/** Returns to the last Cut that closed, or to the first, with its actions yet to be taken. */
export async function takeBackCut({ key, state, phase }: SwordRun, scope: UndoScope): Promise<void> {
  if (findLatestSword({ uuid: state.combat })?.key !== key) return warn(reject("sword.laterSword"));
  if (!world.document(state.combat)) return warn(reject("sword.noCombat"));
  const closedCuts = state.stage === "done" ? state.played.length : state.played.length - 1;
  const number = scope === "all" ? 1 : Math.max(1, closedCuts);
  if (!(await confirm("KTB.sword.takeBack", t("KTB.sword.takeBackHint", { number })))) return;
  const now = getRun(key, swordWorkflow);
  if (now?.phase !== phase) return warn(reject("late"));
  for (const [index, cut] of [...now.state.played.entries()].slice(number - 1).reverse()) {
    // The first Cut has no close to go back to, but its waves return to reserve.
    const hasLanded = index < closedCuts || (closedCuts === 0 && !!cut.arrivals);
    if (hasLanded && !(await undoAndWait(key, "last"))) return;
    if (!(await undoDeclaredRuns(cut))) return;
  }
  if (scope === "all") await undoAndWait(key, "all");
}
