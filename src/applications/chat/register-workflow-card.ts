import type { WorkflowRun } from "../../referee";
import type { AnyWorkflow } from "../../engine/workflow/workflow";
import { prepareMoraleContext } from "../morale/card";
import { registerCard, type CardDefinition, type CardContent } from "./card-definitions";

/** @deprecated Use `CardDefinition`. */
export interface WorkflowDefinition<P extends AnyWorkflow> extends Omit<CardDefinition<P>, "view"> {
  parties?: CardDefinition<P>["participants"];
  view?(run: WorkflowRun<P>): CardContent;
}

/** @deprecated Use `registerCard`, whose template gets only its view model. */
export function registerWorkflowCard<P extends AnyWorkflow>(kind: WorkflowDefinition<P>): void {
  registerCard({
    ...kind,
    participants: kind.parties,
    view(run) {
      const view = kind.view?.(run);
      const state = run.state as object;
      const parties = kind.parties?.(run.state).flatMap((party) => party ?? []) ?? [];
      const aftermath = "aftermath" in state && prepareMoraleContext(run, parties);
      return { ...view, context: { ...state, aftermath, ...view?.context } };
    },
  });
}
