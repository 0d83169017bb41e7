/** What every timing's template may name, and what every timing does. */
import { updateDocument } from "../../documents/write";
import { sendCommand, startRun, undoRun, type StartOf } from "../../referee";
import { isRejection, type AnyWorkflow } from "../../engine/workflow/workflow";
import type { CombatMode } from "./combat-modes";

export const COMMON_CLICKS: NonNullable<CombatMode["clicks"]> = { endCombat: ({ combat }) => combat.endCombat() };

export const COMMON_CONTROLS: NonNullable<CombatMode["controls"]> = {
  send: (run, { data }) => sendCommand(run, JSON.parse(data.command ?? "null")),
  undo: (run) => undoRun(run, "last"),
};

/** Starts an action of this Combat, and resolves to its key unless it is refused. */
export async function startIn<P extends AnyWorkflow>(
  combat: Combat.Implementation,
  workflow: P,
  opening: Omit<StartOf<P>, "combat">,
): Promise<string | undefined> {
  const outcome = await startRun(workflow, { ...opening, combat: combat.uuid } as StartOf<P>);
  if (isRejection(outcome)) return undefined;
  // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
  if (!combat.started) await updateDocument(combat, { round: 1, turn: null });
  return outcome.key;
}
