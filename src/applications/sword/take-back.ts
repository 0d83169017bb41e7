import { isRejection } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { sendCommand, world, type UndoScope } from "../../referee";
import { decideTakeBack, findCutToReturnTo } from "../../rules/sword/take-back";
import { confirm } from "../api/confirm";
import type { SwordRun } from "./runs";

/** Returns to the last Cut that closed, or to the first, with its actions yet to be taken. */
export async function takeBackCut(sword: SwordRun, scope: UndoScope): Promise<void> {
  const decision = decideTakeBack(sword.state, world);
  if (isRejection(decision)) return warn(decision);
  const all = scope === "all";
  const hint = t("KTB.sword.takeBackHint", { number: findCutToReturnTo(sword.state, all) });
  if (await confirm("KTB.sword.takeBack", hint)) await sendCommand(sword, { type: "takeBack", all });
}
