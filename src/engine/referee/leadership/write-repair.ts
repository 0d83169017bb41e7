/**
 * Foundry has no compare-and-swap, so a referee's write can land on a value that it never saw. Receipts show when:
 * - A write deletes its path's other receipts. A stalled referee cannot delete one that it never saw, so its late
 *   write leaves two.
 * - A user's edit that reached the server just ahead of a write is newer than the last edit that the receipt names.
 */
import { omit } from "es-toolkit";
import { isSameStored } from "../../workflow/item-changes";
import { withPath, getPath } from "../../workflow/paths";
import type { Host, KeyPatch } from "../host";
import type { Lease } from "./lease";
import { formatReceipt, hasSeen, isUnheard, parseEdits, parseReceipts } from "./receipts";
import type { Edit, Receipt, Stamp } from "./receipts";

/** Owners can edit their documents' receipts, so a receipt must never make a GM write to `ownership`, say. */
const REPAIRABLE = /^(system\..+|items\.\w+|flags\..+|position|hidden|round|turn)$/;

export function readReceipts(host: Host, uuid: string): Map<string, Receipt[]> {
  return parseReceipts(host.store.receipts(uuid), uuid);
}

/** One update of one document. */
export async function writeStamped(lease: Lease, uuid: string, stamps: readonly Stamp[]): Promise<void> {
  const { host } = lease.services;
  const seen = readReceipts(host, uuid);
  const values: Record<string, unknown> = {};
  const receipts: KeyPatch = { set: {}, drop: [] };
  for (const stamp of stamps) {
    const [name, text] = formatReceipt(host.store.receipts(uuid), uuid, lease.term, stamp);
    values[stamp.path] = stamp.value;
    receipts.set[name] = text;
    for (const other of seen.get(stamp.path) ?? []) if (other.name !== name) receipts.drop.push(other.name);
  }
  const gone = (): boolean => stamps.every(({ path }) => host.documents.stored(uuid, path) === undefined);
  if (stamps.length > 0) await lease.write(() => host.store.write(uuid, values, receipts), gone);
}

/** What to write to put right what was overwritten in a document; empty if nothing was. */
export function planRepairs(host: Host, uuid: string, term: number): Stamp[] {
  const allEdits = parseEdits(host.store.receipts(uuid), uuid);
  return [...readReceipts(host, uuid)].flatMap(([path, receipts]): Stamp[] => {
    // A term that nobody has claimed comes from another world, with an imported actor.
    const [latest, ...late] = receipts.filter((receipt) => receipt.term <= term);
    const edits = latest ? allEdits.filter((edit) => isUnheard(edit, latest)) : [];
    if (receipts.length < 2 && edits.length === 0) return [];
    const live = host.documents.stored(uuid, path);
    if (live === undefined) return [];
    const repair = latest && REPAIRABLE.test(path) ? findOverwritten(live, latest, late, edits) : undefined;
    if (repair) return [repair];
    return receipts.length > 1 ? [{ path, value: live, plan: latest?.plan ?? "" }] : [];
  });
}

/** What belongs in place of the live value. A value that no referee's write explains is a user's own, and stays. */
function findOverwritten(live: unknown, latest: Receipt, late: Receipt[], edits: Edit[]): Stamp | undefined {
  const { path, value, plan } = latest;
  const wroteLive = (receipt: Receipt): boolean => isSameStored(path, receipt.value, live);
  if (edits.length === 0) return late.some(wroteLive) ? { path, value, plan } : undefined;
  const writers = [latest, ...late].filter(wroteLive);
  const lost = edits.filter((edit) => writers.some((receipt) => !hasSeen(edit, receipt)));
  const source = lost.reduce((all, edit) => withPath(all, edit.path, edit.value), withPath({}, path, live));
  const edited = getPath(source, path);
  if (isSameStored(path, edited, live)) return undefined;
  // Without the plan's receipt the change is a conflict for the GM, as if the edit had come a moment sooner.
  return { path, value: edited, plan: lost.every((edit) => hasSeen(edit, latest)) ? plan : "" };
}

/** Watches changed documents for overwritten values. */
export interface WriteRepairer {
  suspect(uuid: string): void;
  /** The next document that needs repair. */
  next(): string | undefined;
  repair(uuid: string): Promise<void>;
}

export function createWriteRepairer(lease: Lease): WriteRepairer {
  const { host } = lease.services;
  const suspects = new Set(host.store.receipted());
  const failed = new Map<string, string>();

  function next(): string | undefined {
    for (const uuid of suspects) {
      if (repairs(uuid).length > 0) return uuid;
      suspects.delete(uuid);
    }
    return undefined;
  }

  async function repair(uuid: string): Promise<void> {
    for (let stamps = repairs(uuid); stamps.length > 0; stamps = repairs(uuid)) {
      const before = signature(uuid);
      await writeStamped(lease, uuid, stamps);
      if (signature(uuid) === before) failed.set(uuid, before);
    }
  }

  /** A repair that changed nothing, because a module refused it, say, is not tried again. */
  function repairs(uuid: string): Stamp[] {
    if (failed.has(uuid) && failed.get(uuid) === signature(uuid)) return [];
    return planRepairs(host, uuid, lease.term);
  }

  /** It leaves out the serials, which even a repair that has failed changes. */
  function signature(uuid: string): string {
    const receipts = [...readReceipts(host, uuid).values()].flat().map((receipt) => omit(receipt, ["serial"]));
    return JSON.stringify([receipts, parseEdits(host.store.receipts(uuid), uuid)]);
  }

  return { suspect: (uuid) => suspects.add(uuid), next, repair };
}
