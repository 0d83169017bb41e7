import { PING_WAIT, WRITE_WAIT } from "./limits";
import { Lease, runWithTimeout, type TabServices } from "./lease";
import { createReferee, type Referee } from "./referee";
import { hasPendingWork } from "./scheduler";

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

export function createElection(services: TabServices): Election {
  const { host, runStore, marks } = services;
  let sitting: Referee | null = null;
  let probing = false;
  let askAgain = false;
  /** The highest term whose referee has answered the last ping. */
  let alive = 0;
  /** Documents that changed while this tab stood by, and so may hold a late write. */
  const suspects = new Set<string>();

  function current(): Referee | null {
    if (sitting && !sitting.lease.held) sitting = null;
    return sitting;
  }

  function eligible(): boolean {
    return !services.stale && host.users.activeGM() === host.users.self;
  }

  function highest(): number {
    return Math.max(marks.term, runStore.highestTerm);
  }

  function changed(uuid?: string): void {
    const referee = current();
    if (referee) {
      referee.lease.onDocumentChange?.();
      if (uuid) referee.scheduler.repairer.suspect(uuid);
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
    if (hasPendingWork(services, suspects)) return true;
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
    await runWithTimeout(host, WRITE_WAIT, host.store.mark(marks.claim(term)));
    let chosen = true;
    const lease = new Lease(services, term, () => (chosen &&= eligible() && highest() === term));
    if (lease.held) {
      sitting = createReferee(lease, probe);
      sitting.wake();
      // Whoever resent an intent on seeing the claim may have been too quick.
      services.post({ type: "pong", term });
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
