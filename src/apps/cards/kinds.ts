import type { Action } from "../../referee";
import type { AnyProcedure, RollRequest } from "../../rules/procedure/procedure";
import { registerPartials } from "../../templates";
import type { Someone } from "../targeting";

export interface CardView {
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

export interface CardClick<P extends AnyProcedure> {
  /** As the user saw it. */
  action: Action<P>;
  /** The `dataset` of the control. */
  data: DOMStringMap;
  target: HTMLElement;
  /** The whole card, for reading its fields. */
  card: HTMLElement;
  event: Event;
}

export interface CardKind<P extends AnyProcedure = AnyProcedure> {
  procedure: P;
  /** `"folder/name"` under `templates/`. */
  template: string;
  view(action: Action<P>): CardView;
  /** A lasting name for each choice, other than a roll, that waits for this user. A new one sounds the alert. */
  asks?(action: Action<P>): string[];
  /** By `data-action`. A button is busy until the promise that its handler returns has settled. */
  clicks?: Record<string, (click: CardClick<P>) => unknown>;
  /** By `data-change`, for fields. */
  changes?: Record<string, (change: CardClick<P>) => unknown>;
  /** How the action recorded an actor, so that Roll buttons and Strike cards keep a token's name and secrecy. */
  who?(action: Action<P>, actor: string): Someone | undefined;
  /** Makes a roll that is no d6 Check. `rollLabel` then names it on its button. */
  roll?(action: Action<P>, request: RollRequest, options: { adjust: boolean }): Promise<unknown>;
  /** Whose attack a roll answers, so that two waiting buttons can be told apart. */
  attacker?(action: Action<P>): Someone | null | undefined;
  rollLabel?(action: Action<P>, request: RollRequest): string;
}

const kinds = new Map<string, CardKind>();

export function partialOf({ procedure }: Pick<CardKind, "procedure">): string {
  return `ktb-card-${procedure.kind}`;
}

export function registerCard<P extends AnyProcedure>(kind: CardKind<P>): void {
  kinds.set(kind.procedure.kind, kind as unknown as CardKind);
  registerPartials({ [partialOf(kind)]: kind.template });
}

export function kindOf({ procedure }: Action): CardKind | undefined {
  return kinds.get(procedure.kind);
}
