/**
 * Every consequence is written with a receipt, under a key of its path and term, and deletes the path's other
 * receipts. A stalled referee cannot delete a receipt that it never saw, so its late write leaves two.
 */
import * as v from "valibot";
import { isSameStored } from "../../workflow/item-changes";
import { parseJson } from "../try";
import type { Host, KeyPatch } from "../host";
import { formatTerm, parseTerm } from "../log";
import type { Lease } from "./lease";

export interface Receipt {
  name: string;
  path: string;
  term: number;
  value: unknown;
  /** The plan that wrote the value, as `<message id> <position>`; empty if the referee only found it there. */
  plan: string;
}

export type Stamp = Pick<Receipt, "path" | "value" | "plan">;

const NAME = /^([\w:-]+)@([0-9a-z]{1,10})$/;
/** Owners can edit their documents' receipts, so a receipt must never make a GM write to `ownership`, say. */
const REPAIRABLE = /^(system\..+|items\.\w+|position|round|turn)$/;
const Body = v.strictTuple([v.string(), v.unknown(), v.string()]);

/** By path, the highest term first. Copies of a document, and unlinked tokens, inherit receipts that are not theirs. */
export function readReceipts(host: Host, uuid: string): Map<string, Receipt[]> {
  const byPath = new Map<string, Receipt[]>();
  for (const [name, stored] of Object.entries(host.store.receipts(uuid))) {
    const [, key, term] = NAME.exec(name) ?? [];
    const body = v.safeParse(Body, parseJson(stored));
    if (!key || !term || !body.success || body.output[0] !== uuid) continue;
    const path = key.replaceAll(":", ".");
    const receipt = { name, path, term: parseTerm(term), value: body.output[1], plan: body.output[2] };
    byPath.set(
      path,
      [...(byPath.get(path) ?? []), receipt].sort((a, b) => b.term - a.term),
    );
  }
  return byPath;
}

/** One update of one document. */
export async function writeStamped(lease: Lease, uuid: string, stamps: readonly Stamp[]): Promise<void> {
  const { host } = lease.services;
  const seen = readReceipts(host, uuid);
  const values: Record<string, unknown> = {};
  const receipts: KeyPatch = { set: {}, drop: [] };
  for (const { path, value, plan } of stamps) {
    const name = `${path.replaceAll(".", ":")}@${formatTerm(lease.term)}`;
    values[path] = value;
    receipts.set[name] = JSON.stringify([uuid, value, plan]);
    for (const other of seen.get(path) ?? []) if (other.name !== name) receipts.drop.push(other.name);
  }
  const gone = (): boolean => stamps.every(({ path }) => host.documents.stored(uuid, path) === undefined);
  if (stamps.length > 0) await lease.write(() => host.store.write(uuid, values, receipts), gone);
}

/** What to write to put right the late writes to a document; empty if there were none. */
export function planRepairs(host: Host, uuid: string, term: number): Stamp[] {
  return [...readReceipts(host, uuid)].flatMap(([path, receipts]) => {
    const live = host.documents.stored(uuid, path);
    if (receipts.length < 2 || live === undefined) return [];
    // A term that nobody has claimed comes from another world, with an imported actor.
    const [latest, ...late] = receipts.filter((receipt) => receipt.term <= term);
    // A value that no late write explains is someone's own edit since, and stays.
    const overwritten = latest && REPAIRABLE.test(path) && late.some(({ value }) => isSameStored(path, value, live));
    return [{ path, value: overwritten ? latest.value : live, plan: latest?.plan ?? "" }];
  });
}

/** Watches changed documents for late writes. */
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

  function signature(uuid: string): string {
    return JSON.stringify(host.store.receipts(uuid));
  }

  return { suspect: (uuid) => suspects.add(uuid), next, repair };
}
