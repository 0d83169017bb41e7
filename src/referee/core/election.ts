import { PING_WAIT, WRITE_WAIT } from "./limits";
import { Office, within, type Desk } from "./office";
import { refereeFor, type Referee } from "./referee";
import { workIsOwed } from "./settler";

/** Decides whether this tab is the referee. There is no heartbeat: a tab asks only when there is work to do. */
export interface Election {
  /** Null unless this tab holds office. */
  referee(): Referee | null;
  heardPong(term: number): void;
  /** A card, or the document `uuid`, has changed. */
  changed(uuid?: string): void;
  /** Makes sure that some tab is the referee. */
  probe(): void;
}

export function electionFor(desk: Desk): Election {
  const { host, ledger, marks } = desk;
  let sitting: Referee | null = null;
  let probing = false;
  let askAgain = false;
  /** The highest term whose referee has answered the last ping. */
  let alive = 0;
  /** Documents that changed while this tab stood by, and so may hold a late write. */
  const suspects = new Set<string>();

  function current(): Referee | null {
    if (sitting && !sitting.office.held) sitting = null;
    return sitting;
  }

  function eligible(): boolean {
    return !desk.stale && host.users.activeGM() === host.users.self;
  }

  function highest(): number {
    return Math.max(marks.term, ledger.highestTerm);
  }

  function changed(uuid?: string): void {
    const referee = current();
    if (referee) {
      if (uuid) referee.settler.auditor.suspect(uuid);
      referee.wake();
    } else if (eligible()) {
      if (uuid) suspects.add(uuid);
      if (!probing && owed()) probe();
    }
  }

  function probe(): void {
    askAgain = true;
    if (probing) return;
    probing = true;
    campaign().catch((error: unknown) => host.report(error));
  }

  function owed(): boolean {
    if (workIsOwed(desk, suspects)) return true;
    suspects.clear();
    return false;
  }

  async function campaign(): Promise<void> {
    try {
      while (eligible() && !current() && (askAgain || owed())) {
        askAgain = false;
        alive = 0;
        const term = marks.term;
        if (term > 0) {
          host.send({ type: "ping" });
          await wait();
        }
        if (marks.term !== term) askAgain = true;
        else if (eligible() && (term === 0 || alive < term)) await claim();
      }
    } finally {
      probing = false;
    }
  }

  async function claim(): Promise<void> {
    const term = marks.termAfter(highest());
    await within(host, WRITE_WAIT, host.store.mark(marks.claim(term)));
    let chosen = true;
    const office = new Office(desk, term, () => (chosen &&= eligible() && highest() === term));
    if (office.held) {
      sitting = refereeFor(office, probe);
      sitting.wake();
      // Whoever resent an intent on seeing the claim may have been too quick.
      desk.post({ type: "pong", term });
    } else {
      askAgain = true;
      await wait();
    }
  }

  function wait(): Promise<void> {
    return new Promise((resolve) => host.after(PING_WAIT, resolve));
  }

  return { referee: current, heardPong: (term) => (alive = Math.max(alive, term)), changed, probe };
}
