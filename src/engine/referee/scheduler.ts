import { isRejection, reject, type Rejection } from "../workflow/workflow";
import type { WorkflowRun } from "./run";
import { tryOrUndefined } from "./try";
import type { StoredRoll } from "./host";
import { finishPlan, planLanding } from "./landing";
import { DICE_WAIT } from "./limits";
import { disownLateStart, listLateStarts } from "./leadership/late-starts";
import { runWithTimeout, type TabServices, type Lease } from "./leadership/lease";
import { createWriteRepairer, planRepairs, type WriteRepairer } from "./leadership/write-repair";
import { deleteAnnouncedCards, listUnfinishedDeletions } from "./retention";
import { validateRolls } from "./rolls";
import { listDueSeals, hashSecret, type Secret } from "./seal";
import { continueUndo } from "./undo-steps";

/** One step of work. `subject` names the card or document that is set aside if it fails. */
export interface SchedulerTask {
  subject: string;
  run(): Promise<void>;
}

type Step = (run: WorkflowRun) => (() => Promise<void>) | null;

/** Whether a referee, if there were one, would have anything to do. */
export function hasPendingWork(services: TabServices, suspects: Iterable<string>): boolean {
  const { host, world, runStore } = services;
  const context = { world, die: (): number => 1 };
  const hasWork = (run: WorkflowRun): boolean => {
    const { workflow, state } = run;
    if (run.landing || run.undoSteps.length > 0) return true;
    if (workflow.landing(state, world) || workflow.advance(state, context).length) return true;
    return validateRolls(services, run, context).some(({ decision }) => !isRejection(decision));
  };
  const damaged = (uuid: string): boolean => planRepairs(host, uuid, Infinity).length > 0;
  // Where the rules throw, a referee could do no better.
  return (
    runStore.surplus.length > 0 ||
    listLateStarts(services).length > 0 ||
    runStore.open.some((run) => tryOrUndefined(() => hasWork(run))) ||
    [...suspects].some(damaged)
  );
}

/** Finds what the referee must do unasked, most urgent first. */
export interface Scheduler {
  repairer: WriteRepairer;
  rolled(roll: StoredRoll): void;
  unsealed(secret: Secret): void;
  next(setAside: ReadonlySet<string>): SchedulerTask | null;
}

export function createScheduler(
  lease: Lease,
  wake: () => void,
  failed: (subject: string, error: unknown) => void,
): Scheduler {
  const { host, world, runStore } = lease.services;
  const repairer = createWriteRepairer(lease);
  /** Rolls made during this term, whose authors have heard nothing yet. */
  const fresh = new Map<string, StoredRoll>();
  const refused = new Set<string>();
  /** By hash. */
  const held = new Map<string, Secret>();
  /** By run. */
  const pauses = new Map<string, { key: string; landing: string; over: boolean }>();
  /** The rolls whose dice are still moving, with the run of each. */
  const rollingDice = new Map<string, string>();

  /** Texts stay in memory until all can be published at once. Only a text that was sealed can match a due hash. */
  function unsealed(secret: Secret): void {
    const run = runStore.getRun(secret.key);
    const hash = hashSecret(secret);
    if (!run || !listDueSeals(run, world).some((seal) => seal.seat === secret.seat && seal.hash === hash)) return;
    held.set(hash, secret);
  }

  function next(setAside: ReadonlySet<string>): SchedulerTask | null {
    const uuid = repairer.next();
    if (uuid && !setAside.has(uuid)) return { subject: uuid, run: () => repairer.repair(uuid) };
    const doomed = setAside.has("deletions") ? [] : listUnfinishedDeletions(lease);
    if (doomed.length > 0) return { subject: "deletions", run: () => deleteAnnouncedCards(lease, doomed) };
    const late = listLateStarts(lease.services).find(({ messageId }) => !setAside.has(messageId));
    if (late) return { subject: late.messageId, run: () => disownLateStart(lease, late) };
    const surplus = runStore.surplus.find(({ messageId }) => !setAside.has(messageId));
    if (surplus) return { subject: surplus.messageId, run: () => discard(surplus) };

    const { open } = runStore;
    for (const step of [fence, finish, undo, takeRoll, reveal, advance, plan]) {
      for (const run of open) {
        if (setAside.has(run.messageId) || (run.voided && !run.landing && run.undoSteps.length === 0)) continue;
        try {
          const perform = step(run);
          if (perform) return { subject: run.messageId, run: perform };
        } catch (error) {
          failed(run.messageId, error);
        }
      }
    }
    forgetFinished(open);
    return null;
  }

  /** The last referee may have been planning this landing, from values that this one is about to change. */
  const fence: Step = (run) => {
    if (lease.isFenced(run)) return null;
    const isBusy = run.landing || run.undoSteps.length > 0 || run.workflow.landing(run.state, world);
    return isBusy ? () => lease.fence(run) : null;
  };

  const finish: Step = (run) => {
    const plan = run.landing;
    return plan && (() => finishPlan(lease, repairer, run, plan));
  };

  const undo: Step = (run) => (run.undoSteps.length > 0 ? () => continueUndo(lease, run) : null);

  const takeRoll: Step = (run) => {
    for (const { roll, decision } of validateRolls(lease.services, run, lease.context, refused)) {
      if (isRejection(decision)) {
        refused.add(roll.id);
        sendRollRejection(roll, decision);
        continue;
      }
      const events = lease.addFollowingEvents(run, decision);
      return () => {
        if (fresh.delete(roll.id)) awaitDice(run.key, roll.id);
        return lease.append(run, { id: roll.id, events });
      };
    }
    return null;
  };

  const reveal: Step = (run) => {
    const { seals } = run.workflow;
    if (!seals) return null;
    const due = listDueSeals(run, world);
    const secrets = due.flatMap(({ seat, hash }) => {
      const secret = held.get(hash);
      return secret?.key === run.key && secret.seat === seat ? secret : [];
    });
    if (due.length === 0 || secrets.length < due.length) return null;
    const texts = new Map(secrets.map(({ seat, text }) => [seat, text]));
    const events = lease.addFollowingEvents(run, seals.reveal(run.state, texts, lease.context));
    return events.length > 0 ? () => lease.append(run, { events }) : null;
  };

  const advance: Step = (run) => {
    const events = lease.addFollowingEvents(run, []);
    return events.length > 0 || lease.findWiderWhisper(run) ? () => lease.append(run, { events }) : null;
  };

  const plan: Step = (run) => {
    const due = run.workflow.landing(run.state, world);
    if (!due || (due === "afterPause" && !hasPauseEnded(run)) || [...rollingDice.values()].includes(run.key))
      return null;
    return () => planLanding(lease, run);
  };

  /** Starts the pause before this landing, and says whether it has ended. */
  function hasPauseEnded({ key, epoch, landings, phase }: WorkflowRun): boolean {
    const landing = `${epoch} ${landings.length} ${phase}`;
    const known = pauses.get(key);
    if (known?.landing === landing) return known.over;
    const pause = { key, landing, over: host.revealPause() <= 0 };
    pauses.set(key, pause);
    if (!pause.over) {
      host.after(host.revealPause(), () => {
        pause.over = true;
        wake();
      });
    }
    return pause.over;
  }

  function awaitDice(key: string, roll: string): void {
    const shown = host.diceShown(roll);
    if (!shown) return;
    rollingDice.set(roll, key);
    void runWithTimeout(host, DICE_WAIT, shown).then(() => {
      rollingDice.delete(roll);
      wake();
    });
  }

  /** The card that counts is fenced first, so that no late write can make the deleted one the better of the two. */
  async function discard({ key, messageId }: WorkflowRun): Promise<void> {
    const chosen = runStore.getRun(key);
    if (chosen && !lease.isFenced(chosen)) return lease.fence(chosen);
    const gone = (): boolean => !runStore.card(messageId);
    await lease.write(() => host.store.deleteCards([messageId]), gone);
    if (!gone()) throw new Error("A duplicate card could not be deleted.");
  }

  function sendRollRejection({ id, author }: StoredRoll, rejection: Rejection): void {
    fresh.delete(id);
    if (author !== null) lease.services.post({ type: "rollRefused", roll: id, user: author, rejection });
  }

  function forgetFinished(open: readonly WorkflowRun[]): void {
    for (const roll of fresh.values()) {
      const run = runStore.getRun(roll.answers.key);
      if (!run?.taken.has(roll.id)) sendRollRejection(roll, reject(run ? "rollUnwanted" : "cardGone"));
    }
    fresh.clear();
    for (const kept of [held, pauses]) {
      for (const [name, { key }] of kept) if (!open.some((run) => run.key === key)) kept.delete(name);
    }
  }

  return {
    repairer,
    rolled: (roll) => fresh.set(roll.id, roll),
    unsealed,
    next,
  };
}
