import type { WorkflowRun } from "../../referee";
import type { AnyWorkflow, RollRequest } from "../../engine/workflow/workflow";
import { registerPartials } from "../../foundry/templates";
import type { RecordedParticipant } from "../targeting";

export interface CardContent {
  title: string;
  subtitle?: string;
  /** For the kind's template, which also gets `gm`. */
  context: object;
  /** The names of those awaited. By default, whoever has a roll to make. */
  waiting?: readonly string[];
  /** False leaves out the frame's Roll buttons. */
  rolls?: boolean;
  /** Redraw when other cards or actors change even though the action is over. An open action always is. */
  live?: boolean;
}

export interface CardClick<P extends AnyWorkflow> {
  /** As the user saw it. */
  run: WorkflowRun<P>;
  /** The `dataset` of the control. */
  data: DOMStringMap;
  target: HTMLElement;
  /** The whole card, for reading its fields. */
  card: HTMLElement;
  event: Event;
}

export interface CardDefinition<P extends AnyWorkflow = AnyWorkflow> {
  workflow: P;
  /** `"folder/name"` under `templates/`. */
  template: string;
  view(run: WorkflowRun<P>): CardContent;
  /** A lasting name for each choice, other than a roll, that waits for this user. A new one sounds the alert. */
  asks?(run: WorkflowRun<P>): string[];
  /** By `data-action`. A button is busy until the promise that its handler returns has settled. */
  clicks?: Record<string, (click: CardClick<P>) => unknown>;
  /** By `data-change`, for fields. */
  changes?: Record<string, (change: CardClick<P>) => unknown>;
  /** How the action recorded an actor, so that Roll buttons and Strike cards keep a token's name and secrecy. */
  who?(run: WorkflowRun<P>, actor: string): RecordedParticipant | undefined;
  /** Makes a roll that is no d6 Check. `rollLabel` then names it on its button. */
  roll?(run: WorkflowRun<P>, request: RollRequest, options: { adjust: boolean }): Promise<unknown>;
  /** Whose attack a roll answers, so that two waiting buttons can be told apart. */
  attacker?(run: WorkflowRun<P>): RecordedParticipant | null | undefined;
  rollLabel?(run: WorkflowRun<P>, request: RollRequest): string;
}

const kinds = new Map<string, CardDefinition>();

export function getCardPartial({ workflow }: Pick<CardDefinition, "workflow">): string {
  return `ktb-card-${workflow.kind}`;
}

export function registerCard<P extends AnyWorkflow>(kind: CardDefinition<P>): void {
  kinds.set(kind.workflow.kind, kind as unknown as CardDefinition);
  registerPartials({ [getCardPartial(kind)]: kind.template });
}

export function getCardDefinition({ workflow }: WorkflowRun): CardDefinition | undefined {
  return kinds.get(workflow.kind);
}
