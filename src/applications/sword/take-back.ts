/** Undoing a Cut undoes what was done in it, card by card. */
import { sendCommand, getRun, canUndo, undoRun, world, type WorkflowRun, type UndoScope } from "../../referee";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { sameValue } from "../../engine/workflow/paths";
import { reject } from "../../engine/workflow/workflow";
import { listSwords } from "../../rules/sword/cut";
import type { CutRecord } from "../../rules/sword/state";
import { swordWorkflow } from "../../rules/sword/workflow";
import { ROOT_CLASS } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { waitUntil } from "../api/wait-for-run";
import type { SwordRun } from "./orders";

/** Resolves once the undo has reached the sheets, since the next one starts from there. False if it was refused. */
async function undoFully(key: string, scope: UndoScope): Promise<boolean> {
  const run = getRun(key);
  if (!run || !canUndo(run, scope)) return true;
  if (await undoRun(run, scope)) return false;
  return waitUntil(() => {
    const now = getRun(key);
    return !now || (now.epoch !== run.epoch && !now.landing);
  });
}

/** Whether nothing has been written over this action's consequences. */
function isOnTop({ consequences }: WorkflowRun): boolean {
  const latest = new Map(consequences.map((change) => [`${change.uuid} ${change.path}`, change]));
  return [...latest.values()].every(({ uuid, path, after }) => sameValue(world.stored(uuid, path), after));
}

async function undoActions({ deeds }: CutRecord): Promise<boolean> {
  const keys = new Set(deeds.flatMap(({ key }) => key ?? []));
  for (;;) {
    const runs = [...keys].flatMap((key) => getRun(key) ?? []);
    // Cards land in another order than they were begun in.
    const key = (runs.findLast(isOnTop) ?? runs.at(-1))?.key;
    if (!key) return true;
    keys.delete(key);
    if (!(await undoFully(key, "all"))) return false;
    const rewound = getRun(key, exchangeWorkflow);
    if (rewound && rewound.state.phase !== "cancelled") await sendCommand(rewound, { type: "cancel" });
  }
}

/** Returns to the last Cut that closed, or to the first, with its actions yet to be taken. */
export async function takeBackCut({ key, state, phase }: SwordRun, scope: UndoScope): Promise<void> {
  const latest = listSwords(world).findLast(({ combat }) => combat === state.combat);
  if (latest?.key !== key) return warn(reject("sword.laterSword"));
  if (!world.document(state.combat)) return warn(reject("sword.noCombat"));
  const closed = state.stage === "done" ? state.played.length : state.played.length - 1;
  const number = scope === "all" ? 1 : Math.max(1, closed);
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    classes: [ROOT_CLASS],
    window: { title: "KTB.sword.takeBack" },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(t("KTB.sword.takeBackHint", { number }))}</p>`,
  });
  if (!confirmed) return;
  const now = getRun(key, swordWorkflow);
  if (now?.phase !== phase) return warn(reject("late"));
  for (const [index, cut] of [...now.state.played.entries()].slice(number - 1).reverse()) {
    if (index < closed && !(await undoFully(key, "last"))) return;
    if (!(await undoActions(cut))) return;
  }
  if (scope === "all") await undoFully(key, "all");
}
