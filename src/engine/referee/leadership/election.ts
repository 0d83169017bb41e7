import { PING_WAIT, WRITE_WAIT } from "../limits";
import { Lease, runWithTimeout, type TabServices } from "./lease";
import { createReferee, type Referee } from "../referee";
import { hasPendingWork } from "../scheduler";

/** Decides whether this tab is the referee. There is no heartbeat: a tab asks only when there is work to do. */
export interface Election {
  /** Null unless this tab holds the lease. */
  referee(): Referee | null;
  heardPong(term: number): void;
  /** A card, or the document `uuid`, has changed. */
  changed(uuid?: string): void;
  /** Makes sure that some tab is the referee. */
  probe(): void;
  /** Probes, and resolves to whether this tab is then the referee. */
  elect(): Promise<boolean>;
}

export function createElection(services: TabServices): Election {
  const { host, runStore, marks } = services;
  let ownReferee: Referee | null = null;
  let probing = false;
  let askAgain = false;
  let lastCampaign = Promise.resolve();
  /** The highest term whose referee has answered the last ping. */
  let answeredTerm = 0;
  /** Documents that changed while this tab stood by, and so may hold a late write. */
  const suspects = new Set<string>();

  function getReferee(): Referee | null {
    if (ownReferee && !ownReferee.lease.held) ownReferee = null;
    return ownReferee;
  }

  function isEligible(): boolean {
    return !services.stale && host.users.activeGM() === host.users.self;
  }

  function getHighestTerm(): number {
    return Math.max(marks.term, runStore.highestTerm);
  }

  function changed(uuid?: string): void {
    const referee = getReferee();
    if (referee) {
      if (uuid) referee.scheduler.repairer.suspect(uuid);
      referee.wake();
    } else if (isEligible()) {
      if (uuid) suspects.add(uuid);
      if (!probing && isWorkPending()) probe();
    }
  }

  function probe(): void {
    askAgain = true;
    if (probing) return;
    probing = true;
    lastCampaign = campaign().catch((error: unknown) => host.report(error));
  }

  async function elect(): Promise<boolean> {
    if (!getReferee()) probe();
    await lastCampaign;
    return getReferee() !== null;
  }

  function isWorkPending(): boolean {
    if (hasPendingWork(services, suspects)) return true;
    suspects.clear();
    return false;
  }

  async function campaign(): Promise<void> {
    try {
      while (isEligible() && !getReferee() && (askAgain || isWorkPending())) {
        askAgain = false;
        answeredTerm = 0;
        const term = marks.term;
        if (term > 0) {
          host.send({ type: "ping" });
          await wait();
        }
        if (marks.term !== term) askAgain = true;
        else if (isEligible() && (term === 0 || answeredTerm < term)) await claim();
      }
    } finally {
      probing = false;
    }
  }

  async function claim(): Promise<void> {
    const term = marks.termAfter(getHighestTerm());
    await runWithTimeout(host, WRITE_WAIT, host.store.mark(marks.claim(term)));
    let chosen = true;
    const lease = new Lease(services, term, () => (chosen &&= isEligible() && getHighestTerm() === term));
    if (lease.held) {
      ownReferee = createReferee(lease, probe);
      ownReferee.wake();
      // Whoever resent a request on seeing the claim may have been too quick.
      services.post({ type: "pong", term });
    } else {
      askAgain = true;
      await wait();
    }
  }

  function wait(): Promise<void> {
    return new Promise((resolve) => host.after(PING_WAIT, resolve));
  }

  return {
    referee: getReferee,
    heardPong: (term) => (answeredTerm = Math.max(answeredTerm, term)),
    changed,
    probe,
    elect,
  };
}
