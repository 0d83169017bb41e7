import * as v from "valibot";
import { isRefusal, refuse, type AnyProcedure, type Refusal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import { BOUNDS } from "./limits";
import type { Outbox, Outcome } from "./outbox";
import { fits, refusalFor, type Command } from "./protocol";
import type { UndoScope } from "./undo";
import type { Vault } from "./vault";

export interface StartOptions {
  /** Whisper the card to the GMs and to the owners of those involved. */
  private?: boolean;
  /** The action's identity. If an action already has this key, nothing new starts and the start succeeds. */
  key?: string;
}

/** What a user can ask of the referee. Each request resolves when it is answered, however long that takes. */
export class Client {
  constructor(
    private readonly outbox: Outbox,
    private readonly vault: Vault,
  ) {}

  async start(procedure: AnyProcedure, start: unknown, options: StartOptions = {}): Promise<Outcome> {
    const { issues } = v.safeParse(procedure.schemas.start, start, { abortEarly: true });
    if (issues) return refusalFor(issues);
    const { kind } = procedure;
    return this.outbox.send({ type: "start", key: options.key ?? "", kind, start, private: options.private ?? false });
  }

  /** `action` is the one that the user was looking at: the intent counts only in its phase. */
  async act({ key, epoch, phase, procedure }: Action, intent: unknown): Promise<Refusal | null> {
    const { issues } = v.safeParse(procedure.schemas.intent, intent, { abortEarly: true });
    if (issues) return refusalFor(issues);
    return this.#ask({ type: "act", key, epoch, phase, intent });
  }

  async seal(action: Action, seat: number, text: string, intent: (hash: string) => unknown): Promise<Refusal | null> {
    if (!fits(text, BOUNDS.sealedText)) return refuse("tooLarge");
    return this.act(action, intent(this.vault.seal(action, seat, text)));
  }

  undo({ key, epoch, landings }: Action, scope: UndoScope): Promise<Refusal | null> {
    return this.#ask({ type: "undo", key, epoch, scope, landings: landings.length });
  }

  resolve({ key }: Action, conflict: string, apply: boolean): Promise<Refusal | null> {
    return this.#ask({ type: "resolve", key, conflict, apply });
  }

  async #ask(command: Command): Promise<Refusal | null> {
    const outcome = await this.outbox.send(command);
    return isRefusal(outcome) ? outcome : null;
  }
}
