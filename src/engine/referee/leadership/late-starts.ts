/**
 * A stalled referee's new card can arrive after its successor has started other runs. The rules allowed it in a world
 * that has moved on: its fighter may be in another exchange by now, or its bomb thrown. So before a referee starts
 * anything, it fences the new cards that it can see, and records that any others came too late. Their senders have had
 * no answer, so they ask again, and the rules decide afresh.
 */
import type { Lease, TabServices } from "./lease";
import type { WorkflowRun } from "../run";
import { getRunStart } from "../card";

/** The open runs that nothing has been added to since a referee before `term` started them. */
function listUntouchedStarts({ runStore }: TabServices, term: number): WorkflowRun[] {
  return runStore.open.filter(({ head }) => head.seq === 0 && head.term < term);
}

export function listLateStarts(services: TabServices): WorkflowRun[] {
  return listUntouchedStarts(services, services.marks.startsClosedBefore);
}

/** Call before starting a run. It writes only the first time in a term. */
export async function closeEarlierStarts(lease: Lease): Promise<void> {
  const { host, marks } = lease.services;
  if (marks.startsClosedBefore >= lease.term) return;
  for (const run of listUntouchedStarts(lease.services, lease.term)) await lease.fence(run);
  await lease.write(() => host.store.mark(marks.closeStarts(lease.term)));
}

export async function disownLateStart(lease: Lease, run: WorkflowRun): Promise<void> {
  const { host, marks, runStore } = lease.services;
  await lease.write(() => host.store.mark(marks.takeOverStart(getRunStart(run) ?? "", lease.term)));
  if (runStore.getRun(run.key) === run) throw new Error("A late card could not be disowned.");
  // At once, because only the latest marks are kept, and a late batch may hold more cards than that.
  const isGone = (): boolean => !runStore.card(run.messageId);
  await lease.write(() => host.store.deleteCards([run.messageId]), isGone);
}
