import { KTB } from "../../config";
import { registerWorkflow, type StateOf, type WorkflowRun } from "../../referee";
import type { AnyWorkflow, RollRequest } from "../../engine/workflow/workflow";
import { registerPartials } from "../../foundry/templates";
import { findKnownRef, identify, type Identity, type RecordedParticipant } from "../targeting";

export interface CardContent {
  /** In place of the definition's, for a heading that depends on who is looking. */
  title?: string;
  subtitle?: string;
  /** The view model of the card's template, which also gets `gm`. */
  context?: object;
  /** The names of those awaited. By default, whoever has a roll to make. */
  waiting?: readonly string[];
  /** False leaves out the frame's Roll buttons. */
  rolls?: boolean;
  /** False when it offers and names its arts by itself. */
  arts?: false;
  /** Redraw when other cards or actors change even though the run is over. An open run always redraws. */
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
  /** It is also stored as the message's text, so it must give nothing hidden away. */
  title?(state: StateOf<P>): string;
  /** Everyone in the run as it recorded them, so that Roll buttons and Strike cards keep a token's name and secrecy. */
  participants?(state: StateOf<P>): readonly (RecordedParticipant | null | undefined)[];
  view(run: WorkflowRun<P>): CardContent;
  /** A stable id for each choice, other than a roll, that waits for this user. A new one sounds the turn alert. */
  asks?(run: WorkflowRun<P>): string[];
  /** By `data-action`. A button is busy until the promise that its handler returns has settled. */
  clicks?: Record<string, (click: CardClick<P>) => unknown>;
  /** By `data-change`, for fields. */
  changes?: Record<string, (change: CardClick<P>) => unknown>;
  /** Makes a roll that is no d6 Check. `rollLabel` then names it on its button. */
  roll?(run: WorkflowRun<P>, request: RollRequest, options: { adjust: boolean }): Promise<unknown>;
  /** Whose attack a roll answers, so that two waiting buttons can be told apart. */
  attacker?(run: WorkflowRun<P>): RecordedParticipant | null | undefined;
  rollLabel?(run: WorkflowRun<P>, request: RollRequest): string;
}

declare global {
  namespace KillTheBuddha {
    interface Config {
      /** The chat card of each workflow, by `kind`. */
      cards: Map<string, CardDefinition>;
    }
  }
}

const definitions = KTB.cards;

export function getCardPartial({ workflow }: Pick<CardDefinition, "workflow">): string {
  return `ktb-card-${workflow.kind}`;
}

/** Registers a workflow together with its chat card. Call it during `init`. */
export function registerCard<P extends AnyWorkflow>(definition: CardDefinition<P>): void {
  registerWorkflow(definition.workflow, definition.title);
  definitions.set(definition.workflow.kind, definition as unknown as CardDefinition);
  registerPartials({ [getCardPartial(definition)]: definition.template });
}

export function getCardDefinition({ workflow }: WorkflowRun): CardDefinition | undefined {
  return definitions.get(workflow.kind);
}

/** One of a run's actors, or a bystander whom its arts reach, as this user may know them. */
export function identifyInRun(run: WorkflowRun, actor: string): Identity {
  const participants = getCardDefinition(run)?.participants?.(run.state) ?? [];
  const recorded = participants.find((participant) => participant?.actor === actor);
  return identify(recorded ?? findKnownRef(actor));
}
