/** Undoing a Cut undoes what was done in it, card by card. */
import { act, actionOf, canUndo, undo, world, type Action, type UndoScope } from "../../referee";
import { exchange } from "../../rules/exchange/exchange";
import { sameValue } from "../../rules/procedure/paths";
import { refuse } from "../../rules/procedure/procedure";
import { swordsOf } from "../../rules/swords/cut";
import type { CutRecord } from "../../rules/swords/state";
import { swordProcedure } from "../../rules/swords/sword";
import { ROOT_CLASS } from "../../system";
import { t, warn } from "../../text";
import { until } from "../shared/arrival";
import type { SwordAction } from "./orders";

/** Resolves once the undo has reached the sheets, since the next one starts from there. False if it was refused. */
async function undoFully(key: string, scope: UndoScope): Promise<boolean> {
  const action = actionOf(key);
  if (!action || !canUndo(action, scope)) return true;
  if (await undo(action, scope)) return false;
  return until(() => {
    const now = actionOf(key);
    return !now || (now.epoch !== action.epoch && !now.landing);
  });
}

/** Whether nothing has been written over this action's consequences. */
function isOnTop({ consequences }: Action): boolean {
  const latest = new Map(consequences.map((change) => [`${change.uuid} ${change.path}`, change]));
  return [...latest.values()].every(({ uuid, path, after }) => sameValue(world.stored(uuid, path), after));
}

async function undoActions({ deeds }: CutRecord): Promise<boolean> {
  const keys = new Set(deeds.flatMap(({ key }) => key ?? []));
  for (;;) {
    const actions = [...keys].flatMap((key) => actionOf(key) ?? []);
    // Cards land in another order than they were begun in.
    const key = (actions.findLast(isOnTop) ?? actions.at(-1))?.key;
    if (!key) return true;
    keys.delete(key);
    if (!(await undoFully(key, "all"))) return false;
    const rewound = actionOf(key, exchange);
    if (rewound && rewound.state.phase !== "cancelled") await act(rewound, { type: "cancel" });
  }
}

/** Returns to the last Cut that closed, or to the first, with its actions yet to be taken. */
export async function takeBack({ key, state, phase }: SwordAction, scope: UndoScope): Promise<void> {
  const latest = swordsOf(world).findLast(({ combat }) => combat === state.combat);
  if (latest?.key !== key) return warn(refuse("sword.laterSword"));
  if (!world.document(state.combat)) return warn(refuse("sword.noCombat"));
  const closed = state.stage === "done" ? state.played.length : state.played.length - 1;
  const number = scope === "all" ? 1 : Math.max(1, closed);
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    classes: [ROOT_CLASS],
    window: { title: "KTB.sword.takeBack" },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(t("KTB.sword.takeBackHint", { number }))}</p>`,
  });
  if (!confirmed) return;
  const now = actionOf(key, swordProcedure);
  if (now?.phase !== phase) return warn(refuse("late"));
  for (const [index, cut] of [...now.state.played.entries()].slice(number - 1).reverse()) {
    if (index < closed && !(await undoFully(key, "last"))) return;
    if (!(await undoActions(cut))) return;
  }
  if (scope === "all") await undoFully(key, "all");
}
