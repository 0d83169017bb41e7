/**
 * Foundry has no transactions, so consequences land in three steps: a plan, the writes, and a note that they are done.
 */
import { groupBy, uniq } from "es-toolkit";
import { isSameStored } from "../workflow/item-changes";
import { UpdateBatch, type Change } from "../workflow/update-batch";
import type { WorkflowRun, LandingPlan } from "./run";
import { formatPosition } from "./log";
import type { Lease } from "./leadership/lease";
import type { Receipt, Stamp } from "./leadership/receipts";
import { readReceipts, writeStamped, type WriteRepairer } from "./leadership/write-repair";
import { getCheckpointEvents } from "./undo";

export async function planLanding(lease: Lease, run: WorkflowRun): Promise<void> {
  const batch = new UpdateBatch(lease.services.world);
  const events = run.workflow.land(run.state, batch, lease.context);
  const planned = batch.changes;
  const changes = planned.length === 0 || lease.services.host.mayLand(run, planned) ? planned : [];
  // What follows must see the documents as changed, so it waits for the writes if there are any.
  await lease.append(run, { changes, events: changes.length > 0 ? events : lease.addFollowingEvents(run, events) });
}

/** The plan that put the value there; empty if a user did. */
function findWriter(live: unknown, receipt?: Receipt): string {
  return receipt && isSameStored(receipt.path, receipt.value, live) ? receipt.plan : "";
}

function classifyChange(change: Change, live: unknown, plan: string, receipt?: Receipt): "write" | "skip" | "conflict" {
  if (live === undefined || receipt?.plan === plan) return "skip";
  if (isSameStored(change.path, live, change.before)) return "write";
  // Two blows can leave the same value. If the other one wrote it, this one has still not landed.
  return isSameStored(change.path, live, change.after) && findWriter(live, receipt) === "" ? "skip" : "conflict";
}

/** Returns the changes that could not be written. */
async function writeDocument(
  lease: Lease,
  repairer: WriteRepairer,
  uuid: string,
  plan: LandingPlan,
  planId: string,
): Promise<Change[]> {
  const { host } = lease.services;
  await repairer.repair(uuid);
  const receipts = readReceipts(host, uuid);
  const stamps: Stamp[] = [];
  const unfinished: Change[] = [];
  for (const change of plan.changes.filter((change) => change.uuid === uuid)) {
    const { path } = change;
    const live = host.documents.stored(uuid, path);
    const receipt = receipts.get(path)?.[0];
    const found = classifyChange(change, live, planId, receipt);
    if (found !== "skip") unfinished.push(change);
    if (found === "write") stamps.push({ path, value: change.after, plan: planId });
    // The last referee's write may yet arrive on top of this value. A receipt lets it be put back.
    if (found === "conflict" && plan.position.term !== lease.term) {
      stamps.push({ path, value: live, plan: findWriter(live, receipt) });
    }
  }
  await writeStamped(lease, uuid, stamps);
  // An edit that crossed this write is put back.
  await repairer.repair(uuid);
  const written = readReceipts(host, uuid);
  return unfinished.filter(
    ({ path }) => written.get(path)?.[0]?.plan !== planId && host.documents.stored(uuid, path) !== undefined,
  );
}

/**
 * The uuids of the changed documents. An actor's items are stored in it, and an unlinked actor in its token, so those
 * are written in turn. The groups are written all at once, so that a Blast over a crowd waits for the server only once.
 */
function groupByOwner(changes: readonly Change[]): string[][] {
  const uuids = uniq(changes.map(({ uuid }) => uuid));
  return Object.values(groupBy(uuids, (uuid) => uuid.replace(/\.(Actor|Item)\..*/, "")));
}

/** Carries out a recorded plan, or what an earlier referee left of it. */
export async function finishPlan(
  lease: Lease,
  repairer: WriteRepairer,
  run: WorkflowRun,
  plan: LandingPlan,
): Promise<void> {
  const { host, runStore } = lease.services;
  const planId = `${run.messageId} ${formatPosition(plan.position)}`;
  const writeInTurn = async (uuids: readonly string[]): Promise<Change[]> => {
    const left: Change[] = [];
    for (const uuid of uuids) left.push(...(await writeDocument(lease, repairer, uuid, plan, planId)));
    return left;
  };
  const unwritten = (await Promise.all(groupByOwner(plan.changes).map(writeInTurn))).flat();
  // What follows reads the documents, so none may show a late write.
  for (let uuid = repairer.next(); uuid; uuid = repairer.next()) await repairer.repair(uuid);

  const current = runStore.card(run.messageId)?.run;
  if (current) {
    const landed = unwritten.map((change) => plan.changes.indexOf(change));
    await lease.append(current, { landed, events: listFollowingEvents(lease, current, plan) });
  }
  const written = plan.changes.filter((change) => !unwritten.includes(change));
  host.landed(runStore.card(run.messageId)?.run ?? run, written, plan.at < 0);
}

function listFollowingEvents(lease: Lease, run: WorkflowRun, plan: LandingPlan): unknown[] {
  if (run.voided) return [];
  try {
    return plan.rewinds ? getCheckpointEvents(lease, run) : lease.addFollowingEvents(run, []);
  } catch (error) {
    // The plan must end even so, or the GM could not undo it.
    lease.services.host.report(error);
    return [];
  }
}
