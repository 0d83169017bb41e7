import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { MAX_MESSAGE, MAX_UNANSWERED } from "./limits";
import type { Desk } from "./office";
import { asJson, fits, randomToken, type Command, type MessageOf } from "./protocol";
import { resender } from "./resender";

/** The key of the action that took the intent, or why it was refused. */
export type Outcome = { key: string } | Refusal;

interface Pending {
  command: Command;
  /** The command as its caller gave it. */
  text: string;
  /** The term of the referee who was last asked. */
  term: number;
  again: boolean;
  resend(): void;
  outcome: Promise<Outcome>;
  settle(outcome: Outcome): void;
}

const ID_LENGTH = 9;

/** This tab's intents, each resent until it is answered. */
export interface Outbox {
  /** A start with an empty key takes its intent's id as its key. */
  send(command: Command): Promise<Outcome>;
  answered(answer: MessageOf<"answer">): void;
  actionChanged(key: string): void;
  resend(): void;
  /** Refuses all that wait, as stale. */
  close(): void;
}

export function outboxFor(desk: Desk): Outbox {
  const { host, ledger, marks } = desk;
  const waiting = new Map<string, Pending>();

  function send(given: Command): Promise<Outcome> {
    if (desk.stale) return Promise.resolve(refuse("stale"));
    if (!fits(given, MAX_MESSAGE - ID_LENGTH)) return Promise.resolve(refuse("tooLarge"));
    const text = JSON.stringify(given);
    // A double click, or an impatient one while no GM is there, asks once.
    for (const pending of waiting.values()) if (pending.text === text) return pending.outcome;
    if (waiting.size >= MAX_UNANSWERED) return Promise.resolve(refuse("tooMany"));

    const id = randomToken(host, ID_LENGTH);
    const command = asJson({ ...given, key: given.key || id });
    let settle: Pending["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
    const resend = resender(host, () => post(id));
    waiting.set(id, { command, text, term: 0, again: false, resend, outcome, settle });
    resend();
    return outcome;
  }

  /** Only the referee who was last asked can refuse: an earlier one's refusal may have been overtaken. */
  function answered({ id, term, refusal }: MessageOf<"answer">): void {
    const pending = waiting.get(id);
    if (pending && (refusal === null || term === pending.term)) end(id, refusal);
  }

  /** An entry of the latest term is as good as an answer, and comes sooner. */
  function actionChanged(key: string): void {
    const action = ledger.action(key);
    for (const [id, { command }] of waiting) {
      if (command.key !== key) continue;
      if (action?.taken.has(id) && action.head.term >= marks.term) end(id, null);
      else if (ledger.buried.has(id)) end(id, refuse("cardGone"));
    }
  }

  function resendAll(): void {
    for (const { resend } of [...waiting.values()]) resend();
  }

  function close(): void {
    for (const id of waiting.keys()) end(id, refuse("stale"));
  }

  function post(id: string): boolean {
    const pending = waiting.get(id);
    if (!pending) return false;
    const { term } = marks;
    pending.again ||= pending.term > 0 && pending.term !== term;
    pending.term = term;
    desk.post({ type: "intent", id, term, again: pending.again, command: pending.command });
    return waiting.has(id);
  }

  function end(id: string, refusal: Refusal | null): void {
    const pending = waiting.get(id);
    waiting.delete(id);
    pending?.settle(refusal ?? { key: pending.command.key });
  }

  return { send, answered, actionChanged, resend: resendAll, close };
}
