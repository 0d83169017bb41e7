/**
 * The chat log is the database, so play must outlast a cleared chat. A GM's tab never deletes a run's card itself: it
 * asks the referee, who deletes only what play no longer needs. Asking puts the deletion in the same queue as every
 * landing and undo, so none can cross it. A card that is needed is never gone, so no reload can lose it.
 */
import { uniq } from "es-toolkit";
import type { GameSnapshot } from "../workflow/snapshot";
import type { Lease, TabServices } from "./leadership/lease";
import type { WorkflowRun } from "./run";
import { tryOrUndefined } from "./try";

/**
 * The ids of the cards whose runs are open, hold a conflict for the GM, or are still needed by the rules once those of
 * `doomed` that can go have gone.
 */
function listNeededCards({ runStore, world }: TabServices, doomed: readonly string[]): Set<string> {
  const { runs, open } = runStore;
  const needed = new Set([...open, ...runs.filter((run) => isStillNeeded(run, world))]);
  for (const reader of open) {
    const readerIndex = runs.indexOf(reader);
    for (const [index, run] of runs.entries()) {
      if (!run.voided && isReadBy(reader, run, index > readerIndex)) needed.add(run);
    }
  }
  const staying = runs.filter((run) => !run.voided && (needed.has(run) || !doomed.includes(run.messageId)));
  const undoable = staying.flatMap((run) => listUndoableKeys(run, world)).flatMap((key) => runStore.getRun(key) ?? []);
  return new Set([...needed, ...undoable].map(({ messageId }) => messageId));
}

/** Without their cards, an undo would take back the time in which these runs happened, and leave what they did. */
function listUndoableKeys(run: WorkflowRun, world: GameSnapshot): string[] {
  return run.workflow.mayUndo?.(run, world) ?? run.workflow.undoneWith?.(run.state, world) ?? [];
}

function isReadBy(reader: WorkflowRun, { workflow, key, state }: WorkflowRun, startedLater: boolean): boolean {
  if (reader.workflow.needsRun)
    return reader.workflow.needsRun(reader.state, { kind: workflow.kind, key, state, startedLater });
  return startedLater && workflow === reader.workflow;
}

function isStillNeeded({ workflow, key, state, conflicts, voided }: WorkflowRun, world: GameSnapshot): boolean {
  return conflicts.length > 0 || (!voided && (workflow.isStillNeeded?.({ key, state }, world) ?? false));
}

/** The ids of the roll messages that answer what an open run waits for, and that no referee has taken yet. */
export function listNeededRolls({ runStore, world }: TabServices): Set<string> {
  const rolls = runStore.open.flatMap(({ key, epoch, taken, workflow, state }) => {
    // The referee reports a fault in the rules.
    const wanted = tryOrUndefined(() => workflow.rolls?.wanted(state, world)) ?? [];
    return runStore
      .rollsFor(key)
      .filter(({ id, answers }) => !taken.has(id) && answers.epoch === epoch)
      .filter(({ answers }) => wanted.some(({ id }) => id === answers.request));
  });
  return new Set(rolls.map(({ id }) => id));
}

/**
 * A deletion cannot be repaired if it arrives late. So it is announced first, and a referee who takes over completes it
 * before an undo can reopen the card.
 */
export async function deleteUnneededCards(lease: Lease, messageIds: readonly string[]): Promise<void> {
  const { host, marks, runStore } = lease.services;
  const needed = listNeededCards(lease.services, messageIds);
  const ids = messageIds.filter((id) => runStore.card(id) && !needed.has(id));
  if (ids.length === 0) return;
  await lease.write(() => host.store.mark(marks.announceDeletion(ids, lease.term)));
  await deleteAnnouncedCards(lease, ids);
}

/** What an earlier referee left undone. An announcement that itself came late does not bind a card used since. */
export function listUnfinishedDeletions({ services, term: ownTerm }: Lease): string[] {
  const { marks, runStore } = services;
  const isUntouched = (id: string, term: number): boolean =>
    runStore.knows(id) && (runStore.card(id)?.run?.head.term ?? 0) <= term;
  const left = marks.deletions.filter(({ id, term }) => term < ownTerm && isUntouched(id, term));
  const ids = uniq(left.map(({ id }) => id));
  const needed = ids.length > 0 ? listNeededCards(services, ids) : new Set();
  return ids.filter((id) => !needed.has(id));
}

export async function deleteAnnouncedCards(lease: Lease, messageIds: readonly string[]): Promise<void> {
  const { host, marks, runStore } = lease.services;
  const isAnyGone = (): boolean => messageIds.some((id) => !runStore.knows(id));
  await lease.write(() => host.store.deleteCards(messageIds), isAnyGone);
  await lease.write(() => host.store.mark(marks.forgetDeletions()));
  if (!isAnyGone()) throw new Error("The cards could not be deleted.");
}
