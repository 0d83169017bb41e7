import type { World } from "../../rules/procedure/world";
import type { Procedures } from "./card";
import { electionFor, type Election } from "./election";
import type { Host, StoredCard, StoredRoll } from "./host";
import { Ledger } from "./ledger";
import { MAX_SEALED_TEXT } from "./limits";
import { Marks } from "./marks";
import type { Desk } from "./office";
import { outboxFor, type Outbox } from "./outbox";
import { fits, parseMessage, type Message } from "./protocol";
import { resender } from "./resender";
import { hashOf } from "./seal";
import { throttle } from "./throttle";
import { dueSecrets, sweep } from "./vault";
import { worldOf } from "./world";

/** "noGM": intents wait until one returns. "stale": this tab lost its connection, and must reload before it acts. */
export type Presence = "present" | "noGM" | "stale";

/** One browser tab: always a client, and the referee when it holds office. Its host tells it of every change. */
export class Tab implements Desk {
  readonly marks: Marks;
  readonly ledger: Ledger;
  readonly world: World;
  readonly outbox: Outbox;
  readonly election: Election;
  readonly #allows = throttle();
  readonly #resendSecrets: () => void;
  readonly #toldOf = new Set<string>();
  stale = false;
  #running = false;
  #activeGM: string | null = null;
  #greeted = 0;
  /** The hashes of the secrets that were due when last looked at. */
  #due = "";

  constructor(
    readonly host: Host,
    procedures: Procedures,
  ) {
    this.marks = new Marks(host);
    this.ledger = new Ledger(procedures, this.marks, (key) => this.#actionChanged(key));
    this.world = worldOf(host.documents, (kind) => this.ledger.views(kind));
    this.outbox = outboxFor(this);
    this.election = electionFor(this);
    this.#resendSecrets = resender(host, (gm) => this.#sendSecrets(gm));
  }

  get presence(): Presence {
    if (this.stale) return "stale";
    return this.host.users.activeGM() === null ? "noGM" : "present";
  }

  /** Call once the chat log has been given to it, and documents may be written. */
  run(): void {
    if (this.#running || this.stale) return;
    this.#running = true;
    this.usersChanged();
    sweep(this);
  }

  /** Updates that a tab misses are never sent again, so it can no longer trust what it knows. */
  disconnected(): void {
    if (this.stale) return;
    this.stale = true;
    this.#running = false;
    this.outbox.close();
    this.host.presenceChanged();
  }

  cardChanged(card: StoredCard): void {
    if (this.stale) return;
    if (card.author !== null && this.host.users.writesCards(card.author)) this.ledger.setCard(card);
    else this.ledger.deleteMessage(card.id);
    this.documentChanged();
  }

  rollChanged(roll: StoredRoll, created: boolean): void {
    if (this.stale) return;
    this.ledger.setRoll(roll);
    if (created) this.election.referee()?.settler.rolled(roll);
    this.documentChanged();
  }

  messageDeleted(id: string): void {
    if (this.stale) return;
    this.ledger.deleteMessage(id);
    this.documentChanged();
  }

  /** Anything that the rules can read has changed. `uuid` names a document that was updated. */
  documentChanged(uuid?: string): void {
    if (!this.#running) return;
    this.election.changed(uuid);
    const due = dueSecrets(this).map(hashOf).join();
    if (due !== this.#due) this.#resendSecrets();
    this.#due = due;
  }

  /** Someone has come or gone, or a user's role or marks have changed. */
  usersChanged(): void {
    if (this.stale) return;
    const marked = this.marks.refresh();
    if (marked) this.ledger.review();
    if (!this.#running) return;
    const [before, gm] = [this.#activeGM, this.host.users.activeGM()];
    this.#activeGM = gm;
    if (gm !== before) this.election.probe();
    if (marked || gm !== before) this.#resend();
    if ((gm === null) !== (before === null)) this.host.presenceChanged();
    this.election.changed();
  }

  readonly post = (message: Message, to?: string): void => {
    const { self } = this.host.users;
    this.host.send(message, to);
    if ((to ?? self) === self) this.#dispatch(message, self);
  };

  /** `sender` must be the user whom the server names, never one named in the message. */
  receive(data: unknown, sender: string): void {
    if (!this.#running) return;
    if (!this.host.users.isGM(sender) && !this.#allows(sender, this.host.now())) return;
    const message = parseMessage(data);
    if (message) this.#dispatch(message, sender);
  }

  #dispatch(message: Message, sender: string): void {
    const referee = this.election.referee();
    if (message.type === "intent" || message.type === "unseal") {
      if (!referee) this.election.probe();
      else if (message.type === "intent") referee.receive(message, sender);
      else if (fits(message.text, MAX_SEALED_TEXT)) {
        referee.settler.unsealed(message);
        referee.wake();
      }
    } else if (!this.host.users.isGM(sender)) return;
    else if (message.type === "answer") this.outbox.answered(message);
    else if (message.type === "pong") this.#heardPong(message.term);
    else if (message.type === "ping") {
      if (referee) this.host.send({ type: "pong", term: referee.office.term });
    } else if (message.user === this.host.users.self && !this.#toldOf.has(message.roll)) {
      this.#toldOf.add(message.roll);
      this.host.rollRefused(message.refusal);
    }
  }

  #heardPong(term: number): void {
    this.election.heardPong(term);
    if (term === this.#greeted) return;
    this.#greeted = term;
    this.#resend();
  }

  #resend(): void {
    this.outbox.resend();
    this.#resendSecrets();
  }

  #sendSecrets(gm: string): boolean {
    const secrets = this.stale ? [] : dueSecrets(this);
    for (const secret of secrets) this.post({ type: "unseal", ...secret }, gm);
    return secrets.length > 0;
  }

  #actionChanged(key: string): void {
    if (!this.#running) return;
    const card = this.ledger.cardFor(key);
    // An earlier term's last entry may yet be voided, and the action go on.
    if (!card || (card.action && !card.open && card.action.head.term >= this.marks.term)) sweep(this, key);
    this.host.actionChanged(key);
    this.outbox.actionChanged(key);
  }
}
