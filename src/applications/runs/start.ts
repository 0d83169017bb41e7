import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { startRun, type StartOf, type StartOptions, type WorkflowRun } from "../../referee";
import { isRejection, type AnyWorkflow } from "../../engine/workflow/workflow";
import { waitForRun } from "../api/wait-for-run";

export interface PostOptions<P extends AnyWorkflow> extends StartOptions {
  /** Called once the card has arrived, as to roll the starter's dice with no further click. */
  onPosted?: (run: WorkflowRun<P>) => unknown;
}

/** Whether the roll mode under the chat log keeps a new card from the other players. */
export function isPrivateRollMode(): boolean {
  return getCurrentRollMode() !== "public";
}

/** To spread into the start of a workflow that can be rolled blind. */
export function getBlindOption(): { blind?: true } {
  return getCurrentRollMode() === "blind" ? { blind: true } : {};
}

/** Starts a run for this user, in their roll mode. Resolves to whether it was accepted; a rejection is shown. */
export async function postRun<P extends AnyWorkflow>(
  workflow: P,
  start: StartOf<P>,
  { onPosted, ...options }: PostOptions<P> = {},
): Promise<boolean> {
  const outcome = await startRun(workflow, start, { private: isPrivateRollMode(), ...options });
  if (isRejection(outcome)) return false;
  if (onPosted) void waitForRun(outcome.key).then((run) => onPosted(run as WorkflowRun<P>));
  return true;
}
