import { registerWorkflow, type WorkflowRun } from "../../referee";
import type { StateOf } from "../../engine/referee/run";
import type { AnyWorkflow } from "../../engine/workflow/workflow";
import { MORALE_CHANGES, prepareMoraleContext } from "../morale/card";
import { registerCard, type CardDefinition, type CardContent, type RecordedParticipant } from ".";

export interface WorkflowDefinition<P extends AnyWorkflow> extends Omit<CardDefinition<P>, "view" | "who"> {
  /** It is also stored as the message's text, so it must give nothing hidden away. */
  title(state: StateOf<P>): string;
  /** Everyone in it, as the action recorded them. */
  parties?(state: StateOf<P>): readonly (RecordedParticipant | undefined)[];
  /** What the card needs besides the state. */
  view?(run: WorkflowRun<P>): Partial<CardContent>;
}

/** Registers a procedure with its card, whose template gets the state, and any aftermath ready for its partial. */
export function registerWorkflowCard<P extends AnyWorkflow>(kind: WorkflowDefinition<P>): void {
  const parties = ({ state }: WorkflowRun<P>): RecordedParticipant[] =>
    kind.parties?.(state).flatMap((party) => party ?? []) ?? [];
  registerWorkflow(kind.workflow, kind.title);
  registerCard({
    ...kind,
    view(run) {
      const view = kind.view?.(run);
      const state = run.state as object;
      const aftermath = "aftermath" in state && prepareMoraleContext(run, parties(run));
      return { ...view, title: kind.title(run.state), context: { ...state, aftermath, ...view?.context } };
    },
    who: (run, actor) => parties(run).find((party) => party.actor === actor),
    changes: { ...MORALE_CHANGES, ...kind.changes },
  });
}
