import { PING_WAIT, WRITE_WAIT } from "./limits";
import { Office, within, type Desk } from "./office";
import { Referee } from "./referee";
import { workIsOwed } from "./settler";

/** Decides whether this tab is the referee. There is no heartbeat: a tab asks only when there is work to do. */
export class Election {
  #referee: Referee | null = null;
  #probing = false;
  #askAgain = false;
  /** The highest term whose referee has answered the last ping. */
  #alive = 0;
  #stopped = false;
  /** Documents that changed while this tab stood by, and so may hold a late write. */
  readonly #suspects = new Set<string>();

  constructor(private readonly desk: Desk) {}

  /** Null unless this tab holds office. */
  get referee(): Referee | null {
    if (this.#referee && !this.#referee.office.held) this.#referee = null;
    return this.#referee;
  }

  get #eligible(): boolean {
    const { users } = this.desk.host;
    return !this.#stopped && users.activeGM() === users.self;
  }

  get #highest(): number {
    return Math.max(this.desk.marks.term, this.desk.ledger.highestTerm);
  }

  stop(): void {
    this.#stopped = true;
  }

  heardPong(term: number): void {
    this.#alive = Math.max(this.#alive, term);
  }

  /** A card, or the document `uuid`, has changed. */
  changed(uuid?: string): void {
    const { referee } = this;
    if (referee) {
      if (uuid) referee.settler.auditor.suspect(uuid);
      referee.wake();
    } else if (this.#eligible) {
      if (uuid) this.#suspects.add(uuid);
      if (!this.#probing && this.#owed()) this.probe();
    }
  }

  /** Makes sure that some tab is the referee. */
  probe(): void {
    this.#askAgain = true;
    if (this.#probing) return;
    this.#probing = true;
    this.#campaign().catch((error: unknown) => this.desk.host.report(error));
  }

  #owed(): boolean {
    if (workIsOwed(this.desk, this.#suspects)) return true;
    this.#suspects.clear();
    return false;
  }

  async #campaign(): Promise<void> {
    const { host, marks } = this.desk;
    try {
      while (this.#eligible && !this.referee && (this.#askAgain || this.#owed())) {
        this.#askAgain = false;
        this.#alive = 0;
        const term = marks.term;
        if (term > 0) {
          host.send({ type: "ping" });
          await this.#wait();
        }
        if (marks.term !== term) this.#askAgain = true;
        else if (this.#eligible && (term === 0 || this.#alive < term)) await this.#claim();
      }
    } finally {
      this.#probing = false;
    }
  }

  async #claim(): Promise<void> {
    const { host, marks } = this.desk;
    const term = marks.termAfter(this.#highest);
    await within(host, WRITE_WAIT, host.store.mark(marks.claim(term)));
    let chosen = true;
    const office = new Office(this.desk, term, () => (chosen &&= this.#eligible && this.#highest === term));
    if (office.held) {
      this.#referee = new Referee(office, () => this.probe());
      this.#referee.wake();
      // Whoever resent an intent on seeing the claim may have been too quick.
      this.desk.post({ type: "pong", term });
    } else {
      this.#askAgain = true;
      await this.#wait();
    }
  }

  #wait(): Promise<void> {
    return new Promise((resolve) => this.desk.host.after(PING_WAIT, resolve));
  }
}
