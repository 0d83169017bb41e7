/** Foundry has no transactions, so consequences land in three steps: a plan, the writes, and a note that they are done. */
import { Draft, type Change } from "../../rules/procedure/draft";
import { sameValue } from "../../rules/procedure/paths";
import type { Action, Plan } from "./action";
import { positionName } from "./log";
import type { Office } from "./office";
import { receiptsOn, writeStamped, type Auditor, type Receipt, type Stamp } from "./receipts";
import { arrival } from "./undo";

export async function planLanding(office: Office, action: Action): Promise<void> {
  const draft = new Draft(office.desk.world);
  const events = action.procedure.land(action.state, draft, office.context);
  const drafted = draft.changes;
  const changes = drafted.length === 0 || office.desk.host.mayLand(action, drafted) ? drafted : [];
  // What follows must see the documents as changed, so it waits for the writes if there are any.
  await office.append(action, { changes, events: changes.length > 0 ? events : office.advanced(action, events) });
}

/** The plan that put the value there; empty if a user did. */
function writerOf(live: unknown, receipt?: Receipt): string {
  return receipt && sameValue(receipt.value, live) ? receipt.plan : "";
}

function verdict(change: Change, live: unknown, plan: string, receipt?: Receipt): "write" | "skip" | "conflict" {
  if (live === undefined || receipt?.plan === plan) return "skip";
  if (sameValue(live, change.before)) return "write";
  // Two blows can leave the same value. If the other one wrote it, this one has still not landed.
  return sameValue(live, change.after) && writerOf(live, receipt) === "" ? "skip" : "conflict";
}

/** Returns the changes that could not be written. */
async function writeDocument(office: Office, uuid: string, plan: Plan, planId: string): Promise<Change[]> {
  const { host } = office.desk;
  const receipts = receiptsOn(host, uuid);
  const stamps: Stamp[] = [];
  const owed: Change[] = [];
  for (const change of plan.changes.filter((change) => change.uuid === uuid)) {
    const { path } = change;
    const live = host.documents.stored(uuid, path);
    const receipt = receipts.get(path)?.[0];
    const found = verdict(change, live, planId, receipt);
    if (found !== "skip") owed.push(change);
    if (found === "write") stamps.push({ path, value: change.after, plan: planId });
    // The last referee's write may yet arrive on top of this value. A receipt lets it be put back.
    if (found === "conflict" && plan.position.term !== office.term) {
      stamps.push({ path, value: live, plan: writerOf(live, receipt) });
    }
  }
  await writeStamped(office, uuid, stamps);
  const written = receiptsOn(host, uuid);
  return owed.filter(
    ({ path }) => written.get(path)?.[0]?.plan !== planId && host.documents.stored(uuid, path) !== undefined,
  );
}

/** Carries out a recorded plan, or what an earlier referee left of it. */
export async function finishPlan(office: Office, auditor: Auditor, action: Action, plan: Plan): Promise<void> {
  const { host, ledger } = office.desk;
  const planId = `${action.messageId} ${positionName(plan.position)}`;
  const unwritten: Change[] = [];
  for (const uuid of new Set(plan.changes.map((change) => change.uuid))) {
    await auditor.repair(uuid);
    unwritten.push(...(await writeDocument(office, uuid, plan, planId)));
  }
  // What follows reads the documents, so none may show a late write.
  for (let uuid = auditor.next(); uuid; uuid = auditor.next()) await auditor.repair(uuid);

  const current = ledger.card(action.messageId)?.action;
  if (current) {
    const landed = unwritten.map((change) => plan.changes.indexOf(change));
    await office.append(current, { landed, events: following(office, current, plan) });
  }
  const written = plan.changes.filter((change) => !unwritten.includes(change));
  host.landed(ledger.card(action.messageId)?.action ?? action, written, plan.at < 0);
}

function following(office: Office, action: Action, plan: Plan): unknown[] {
  if (action.voided) return [];
  try {
    return plan.rewinds ? arrival(office, action) : office.advanced(action, []);
  } catch (error) {
    // The plan must end even so, or the GM could not undo it.
    office.desk.host.report(error);
    return [];
  }
}
