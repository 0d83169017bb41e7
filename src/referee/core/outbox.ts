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
export class Outbox {
  readonly #pending = new Map<string, Pending>();
  #closed = false;

  constructor(private readonly desk: Desk) {}

  /** A start with an empty key takes its intent's id as its key. */
  send(given: Command): Promise<Outcome> {
    if (this.#closed) return Promise.resolve(refuse("stale"));
    if (!fits(given, MAX_MESSAGE - ID_LENGTH)) return Promise.resolve(refuse("tooLarge"));
    const text = JSON.stringify(given);
    // A double click, or an impatient one while no GM is there, asks once.
    for (const pending of this.#pending.values()) if (pending.text === text) return pending.outcome;
    if (this.#pending.size >= MAX_UNANSWERED) return Promise.resolve(refuse("tooMany"));

    const id = randomToken(this.desk.host, ID_LENGTH);
    const command = asJson({ ...given, key: given.key || id });
    let settle: Pending["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
    const resend = resender(this.desk.host, () => this.#post(id));
    this.#pending.set(id, { command, text, term: 0, again: false, resend, outcome, settle });
    resend();
    return outcome;
  }

  /** Only the referee who was last asked can refuse: an earlier one's refusal may have been overtaken. */
  answered({ id, term, refusal }: MessageOf<"answer">): void {
    const pending = this.#pending.get(id);
    if (pending && (refusal === null || term === pending.term)) this.#end(id, refusal);
  }

  /** An entry of the latest term is as good as an answer, and comes sooner. */
  actionChanged(key: string): void {
    const { ledger, marks } = this.desk;
    const action = ledger.action(key);
    for (const [id, { command }] of this.#pending) {
      if (command.key !== key) continue;
      if (action?.taken.has(id) && action.head.term >= marks.term) this.#end(id, null);
      else if (ledger.buried.has(id)) this.#end(id, refuse("cardGone"));
    }
  }

  resend(): void {
    for (const { resend } of [...this.#pending.values()]) resend();
  }

  close(): void {
    this.#closed = true;
    for (const id of this.#pending.keys()) this.#end(id, refuse("stale"));
  }

  #post(id: string): boolean {
    const pending = this.#pending.get(id);
    if (!pending) return false;
    const { term } = this.desk.marks;
    pending.again ||= pending.term > 0 && pending.term !== term;
    pending.term = term;
    this.desk.post({ type: "intent", id, term, again: pending.again, command: pending.command });
    return this.#pending.has(id);
  }

  #end(id: string, refusal: Refusal | null): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.settle(refusal ?? { key: pending.command.key });
  }
}
