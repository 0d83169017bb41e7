import type { GameSnapshot } from "../workflow/snapshot";
import type { Workflows } from "./card";
import { createElection, type Election } from "./leadership/election";
import type { Host, StoredCard, StoredRoll } from "./host";
import { RunStore } from "./run-store";
import { MAX_SEALED_TEXT } from "./limits";
import { Claims } from "./leadership/claims";
import type { TabServices } from "./leadership/lease";
import { createOutbox, type Outbox } from "./outbox";
import { fitsInCharacters, parseMessage, type SocketMessage } from "./protocol";
import { createResender } from "./resender";
import { hashSecret } from "./seal";
import { createRateLimiter } from "./rate-limiter";
import { listDueSecrets, pruneSecrets } from "./secret-store";
import { createSnapshot } from "./create-snapshot";

/** "noGM": requests wait until one returns. "stale": this tab lost its connection, and may have missed updates. */
export type Presence = "present" | "noGM" | "stale";

/** One browser tab: always a client, and the referee when it holds the lease. Its host tells it of every change. */
export class Tab implements TabServices {
  readonly marks: Claims;
  readonly runStore: RunStore;
  readonly world: GameSnapshot;
  readonly outbox: Outbox;
  readonly election: Election;
  readonly #allows = createRateLimiter();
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
    workflows: Workflows,
  ) {
    this.marks = new Claims(host);
    this.runStore = new RunStore(workflows, this.marks, (key) => this.#actionChanged(key));
    this.world = createSnapshot(host.documents, (kind, scope) => this.runStore.views(kind, scope));
    Object.defineProperty(this.world, "revision", {
      get: () => host.documents.revision && `${host.documents.revision} ${this.runStore.revision}`,
    });
    this.outbox = createOutbox(this);
    this.election = createElection(this);
    this.#resendSecrets = createResender(host, (gm) => this.#sendSecrets(gm));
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
    pruneSecrets(this);
    this.outbox.restore();
  }

  /** Updates that a tab misses are never sent again, so it can no longer trust what it knows. */
  disconnected(): void {
    if (this.stale) return;
    this.stale = true;
    this.#running = false;
    // A lease that is once found lost stays lost, so this tab does not referee on in its old term after `resume`.
    this.election.referee();
    this.outbox.close();
    this.host.presenceChanged();
  }

  /** Call only when the connection is back and the tab is known to have missed nothing. */
  resume(): void {
    if (!this.stale) return;
    this.stale = false;
    this.run();
    this.documentChanged();
    this.#resend();
    this.host.presenceChanged();
  }

  cardChanged(card: StoredCard): void {
    if (this.stale) return;
    if (card.author !== null && this.host.users.writesCards(card.author)) this.runStore.setCard(card);
    else this.runStore.deleteMessage(card.id);
    this.documentChanged();
  }

  rollChanged(roll: StoredRoll, created: boolean): void {
    if (this.stale) return;
    this.runStore.setRoll(roll);
    if (created) this.election.referee()?.scheduler.rolled(roll);
    this.documentChanged();
  }

  messageDeleted(id: string): void {
    if (this.stale) return;
    this.runStore.deleteMessage(id);
    this.documentChanged();
  }

  /** Anything that the rules can read has changed. `uuid` names a document that was updated. */
  documentChanged(uuid?: string): void {
    if (!this.#running) return;
    this.election.changed(uuid);
    const due = listDueSecrets(this).map(hashSecret).join();
    if (due !== this.#due) this.#resendSecrets();
    this.#due = due;
  }

  /** Someone has come or gone, or a user's role or marks have changed. */
  usersChanged(): void {
    if (this.stale) return;
    const marked = this.marks.refresh();
    if (marked) this.runStore.review();
    if (!this.#running) return;
    const [before, gm] = [this.#activeGM, this.host.users.activeGM()];
    this.#activeGM = gm;
    if (gm !== before) this.election.probe();
    if (marked || gm !== before) this.#resend();
    if ((gm === null) !== (before === null)) this.host.presenceChanged();
    this.election.changed();
  }

  readonly post = (message: SocketMessage, to?: string): void => {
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

  #dispatch(message: SocketMessage, sender: string): void {
    const referee = this.election.referee();
    if (message.type === "request" || message.type === "unseal") {
      if (!referee) this.election.probe();
      else if (message.type === "request") referee.receive(message, sender);
      else if (fitsInCharacters(message.text, MAX_SEALED_TEXT)) {
        referee.scheduler.unsealed(message);
        referee.wake();
      }
    } else if (!this.host.users.isGM(sender)) return;
    else if (message.type === "answer") this.outbox.answered(message);
    else if (message.type === "pong") this.#heardPong(message.term);
    else if (message.type === "ping") {
      if (referee) this.host.send({ type: "pong", term: referee.lease.term });
    } else if (message.user === this.host.users.self && !this.#toldOf.has(message.roll)) {
      this.#toldOf.add(message.roll);
      this.host.showRejection(message.rejection);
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
    const secrets = this.stale ? [] : listDueSecrets(this);
    for (const secret of secrets) this.post({ type: "unseal", ...secret }, gm);
    return secrets.length > 0;
  }

  #actionChanged(key: string): void {
    if (!this.#running) return;
    const card = this.runStore.cardFor(key);
    // An earlier term's last entry may yet be voided, and the run go on.
    if (!card || (card.run && !card.open && card.run.head.term >= this.marks.term)) pruneSecrets(this, key);
    this.host.actionChanged(key);
    this.outbox.actionChanged(key);
  }
}
