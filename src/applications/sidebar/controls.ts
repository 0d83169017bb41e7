/** The handlers that every combat mode shares. */
import type { RoundControl } from "../../documents/combat";
import { updateDocument } from "../../documents/write";
import { sendCommand, startRun, undoRun, type StartOf, type WorkflowRun } from "../../referee";
import { isRejection, type AnyWorkflow } from "../../engine/workflow/workflow";
import { t } from "../../foundry/text";
import { confirm } from "../api/confirm";
import { getCombatMode, type CombatMode, type TrackerEvent } from "./combat-modes";

/** Sends the JSON in `data-command`. A command of the type `end` ends the fight for everyone, so it asks first. */
async function sendButtonCommand(run: WorkflowRun, { data }: TrackerEvent): Promise<void> {
  const command = JSON.parse(data.command ?? "null") as { type?: string } | null;
  if (command?.type === "end" && !(await confirm("KTB.tracker.end", t("KTB.tracker.endHint")))) return;
  await sendCommand(run, command);
}

/** Foundry's `endCombat` asks by itself. */
export const COMMON_CLICKS: NonNullable<CombatMode["clicks"]> = { endCombat: ({ combat }) => combat.endCombat() };

export const COMMON_CONTROLS: NonNullable<CombatMode["controls"]> = {
  send: sendButtonCommand,
  undo: (run) => undoRun(run, "last"),
};

/**
 * Answers `Combat#nextRound` or `#previousRound` through the mode's `rounds`. Resolves to false if it has no answer.
 */
export async function runRoundControl(combat: Combat.Implementation, control: RoundControl): Promise<boolean> {
  const mode = getCombatMode(combat);
  const run = mode?.action?.(combat);
  const handler = mode?.rounds?.[control];
  if (!run || !handler || !game.user.isGM) return false;
  await handler(run);
  return true;
}

/** Starts a run that times this Combat, and resolves to its key unless it is rejected. */
export async function startIn<P extends AnyWorkflow>(
  combat: Combat.Implementation,
  workflow: P,
  start: Omit<StartOf<P>, "combat">,
): Promise<string | undefined> {
  const outcome = await startRun(workflow, { ...start, combat: combat.uuid } as StartOf<P>);
  if (isRejection(outcome)) return undefined;
  // Foundry and modules take a Combat for started from its first round. It is nobody's turn.
  if (!combat.started) await updateDocument(combat, { round: 1, turn: null });
  return outcome.key;
}
