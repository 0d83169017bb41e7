/** What the exchange window reads from and sends to. A chat card is one source, and the practice fight is another. */
import type { UndoScope } from "../../referee";
import type { RollConfig } from "../../rules/checks/pool";
import type { ExchangeCommand } from "../../rules/exchange/commands";
import type { Option } from "../../rules/exchange/option";
import type { ExchangeRequest } from "../../rules/exchange/rolls";
import type { Fighter } from "../../rules/exchange/state";
import type { ExchangeContext } from "../../rules/exchange/context";
import type { Release } from "../../rules/holds/release";
import type { Identity, RecordedParticipant } from "../targeting";
import type { FollowUp } from "./follow-ups";

/** The exchange at one moment, for one user. What is sent through it counts only in the phase that it shows. */
export interface ExchangeSession {
  context: ExchangeContext;
  gm: boolean;
  /** Why nothing can happen just now. */
  notice?: string | null;
  /** Advice on this phase, for a learner. */
  hint?: string;
  owns(fighter: Fighter): boolean;
  /** Whether this user is the one who is asked for the fighter. */
  answersFor(fighter: Fighter): boolean;
  identify(participant: RecordedParticipant): Identity;
  /** A fighter's sealed selection, if it was made on this device. */
  sealed(seat: number): Option[] | null;

  /** Each resolves to whether it was accepted, having shown any rejection. */
  send(command: ExchangeCommand): Promise<boolean>;
  ready(seat: number, options: readonly Option[]): Promise<boolean>;
  roll(request: ExchangeRequest, choice: RollConfig): Promise<unknown>;
  /** Whether the dice for a request are already on their way. */
  isRolling?(request: ExchangeRequest): boolean;
  /** Changes a fighter's sheet, by dotted paths. */
  edit(fighter: Fighter, changes: Record<string, unknown>): Promise<unknown>;

  /** The window offers each of these only if the source has it. */
  again?: (seat: number) => Promise<unknown>;
  /** `again` brings new fighters, so it is offered whoever is left standing. */
  startsAfresh?: boolean;
  undoable?: Record<UndoScope, boolean>;
  undo?: (scope: UndoScope) => Promise<unknown>;
  release?: (hold: Release) => Promise<unknown>;
  /** What the exchange leaves to be done, such as a Blast. */
  followUps?: readonly FollowUp[];
  addFighter?: () => unknown;
  /** Brings another exchange into view. */
  show?: (key: string) => unknown;
  /** The exchanges that share the window. */
  tabs?: readonly { key: string; names: string; isAsking: boolean }[];
  /** Closes this exchange's tab. Without it, Done closes the window. */
  closeTab?: () => void;
  /** What the user has chosen and typed but not sent, as JSON, kept over a reload. */
  loadFormState?: () => unknown;
  saveFormState?: (formState: unknown) => void;
}

export interface ExchangeSource {
  /** Null once the exchange is gone. */
  read(): ExchangeSession | null;
  /** Calls `listener` when `read` may give something new. Returns a function that stops it. */
  watch(listener: () => void): () => void;
}
