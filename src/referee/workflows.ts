import { KTB } from "../config";
import type { AnyWorkflow } from "../engine/workflow/workflow";
import type { StateOf } from "../engine/referee/run";

declare global {
  namespace KillTheBuddha {
    interface Config {
      /** By `kind`. */
      workflows: Map<string, AnyWorkflow>;
    }
  }
}

export const workflows = KTB.workflows;
export const titles = new Map<string, (state: unknown) => string>();

/**
 * Call during `init`. `title` gives the plain text that a card holds when it is made, which is what a chat export or a
 * world without this system shows. It must give nothing hidden away.
 */
export function registerWorkflow<P extends AnyWorkflow>(workflow: P, title?: (state: StateOf<P>) => string): void {
  workflows.set(workflow.kind, workflow);
  if (title) titles.set(workflow.kind, title);
}
