/** What a user can ask of the referee. Each request resolves when it is answered, however long that takes. */
import * as v from "valibot";
import { isRefusal, refuse, type AnyProcedure, type Refusal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import { MAX_SEALED_TEXT } from "./limits";
import type { Outcome } from "./outbox";
import { fits, refusalFor, type Command } from "./protocol";
import type { Tab } from "./tab";
import type { UndoScope } from "./undo";
import { keepSecret } from "./vault";

export interface StartOptions {
  /** Whisper the card to the GMs and to the owners of those involved. */
  private?: boolean;
  /** The action's identity. If an action already has this key, nothing new starts and the start succeeds. */
  key?: string;
}

/** Null once the request is accepted. */
export type Answer = Promise<Refusal | null>;

async function ask(tab: Tab, command: Command): Answer {
  const outcome = await tab.outbox.send(command);
  return isRefusal(outcome) ? outcome : null;
}

export async function start(
  tab: Tab,
  procedure: AnyProcedure,
  start: unknown,
  options?: StartOptions,
): Promise<Outcome> {
  const { issues } = v.safeParse(procedure.schemas.start, start, { abortEarly: true });
  if (issues) return refusalFor(issues);
  const { kind } = procedure;
  return tab.outbox.send({ type: "start", key: options?.key ?? "", kind, start, private: options?.private ?? false });
}

/** `action` is the one that the user was looking at: the intent counts only in its phase. */
export async function act(tab: Tab, { key, epoch, phase, procedure }: Action, intent: unknown): Answer {
  const { issues } = v.safeParse(procedure.schemas.intent, intent, { abortEarly: true });
  if (issues) return refusalFor(issues);
  return ask(tab, { type: "act", key, epoch, phase, intent });
}

export async function seal(
  tab: Tab,
  action: Action,
  seat: number,
  text: string,
  intent: (hash: string) => unknown,
): Answer {
  if (!fits(text, MAX_SEALED_TEXT)) return refuse("tooLarge");
  return act(tab, action, intent(keepSecret(tab.host, action, seat, text)));
}

export function undo(tab: Tab, { key, epoch, landings }: Action, scope: UndoScope): Answer {
  return ask(tab, { type: "undo", key, epoch, scope, landings: landings.length });
}

export function resolve(tab: Tab, { key }: Action, conflict: string, apply: boolean): Answer {
  return ask(tab, { type: "resolve", key, conflict, apply });
}
