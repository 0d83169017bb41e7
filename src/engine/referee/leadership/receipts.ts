/**
 * What each write leaves in a document's flags, in the same update, so that any referee can tell later in which order
 * two writes came. A referee leaves a receipt for each path. A user's edit adds its values to one short list.
 */
import * as v from "valibot";
import { parseJson } from "../try";
import { formatTerm, parseTerm } from "../log";

/** A document's receipts as stored: JSON texts, by name. */
export type StoredReceipts = Record<string, unknown>;

export interface Receipt {
  name: string;
  path: string;
  term: number;
  value: unknown;
  /** The plan that wrote the value, as `<message id> <position>`; empty if the referee only found it there. */
  plan: string;
  /** The number of the last edit that the referee had heard of. */
  lastEdit: number;
  /** Rises with each write of the path, so that a repair differs from the write that it repeats. */
  serial: number;
}

export type Stamp = Pick<Receipt, "path" | "value" | "plan">;

const EditSchema = v.object({
  /** Rises with each edit of the document. */
  number: v.number(),
  path: v.string(),
  value: v.unknown(),
  /** The receipts that the user's tab had seen on this value. */
  seen: v.array(v.string()),
});
export type Edit = v.InferOutput<typeof EditSchema>;

/** The name under which the latest edits are stored. */
export const EDITS = "edits";
const MAX_EDITS = 20;
/** No rule writes prose, so a biography needs no copy. */
const MAX_TEXT = 200;

const NAME = /^([\w:-]+)@([0-9a-z]{1,10})$/;
const CountSchema = v.optional(v.number(), 0);
const ReceiptSchema = v.strictTuple([v.string(), v.unknown(), v.string(), CountSchema, CountSchema]);
const EditsSchema = v.strictTuple([v.string(), v.array(EditSchema)]);

/** By path, the highest term first. Copies of a document, and unlinked tokens, inherit receipts that are not theirs. */
export function parseReceipts(stored: StoredReceipts, uuid: string): Map<string, Receipt[]> {
  const byPath = new Map<string, Receipt[]>();
  for (const [name, text] of Object.entries(stored)) {
    const [, key, term] = NAME.exec(name) ?? [];
    if (!key || !term) continue;
    const body = v.safeParse(ReceiptSchema, parseJson(text));
    if (!body.success || body.output[0] !== uuid) continue;
    const [, value, plan, lastEdit, serial] = body.output;
    const path = key.replaceAll(":", ".");
    const receipt = { name, path, term: parseTerm(term), value, plan, lastEdit, serial };
    const receipts = [...(byPath.get(path) ?? []), receipt];
    byPath.set(
      path,
      receipts.sort((a, b) => b.term - a.term),
    );
  }
  return byPath;
}

/** The name and the text of a receipt. */
export function formatReceipt(stored: StoredReceipts, uuid: string, term: number, stamp: Stamp): [string, string] {
  const name = `${stamp.path.replaceAll(".", ":")}@${formatTerm(term)}`;
  const earlier = parseReceipts(stored, uuid).get(stamp.path) ?? [];
  const serial = Math.max(0, ...earlier.map((receipt) => receipt.serial)) + 1;
  return [name, JSON.stringify([uuid, stamp.value, stamp.plan, getLastNumber(parseEdits(stored, uuid)), serial])];
}

/** Oldest first. */
export function parseEdits(stored: StoredReceipts, uuid: string): Edit[] {
  const body = v.safeParse(EditsSchema, parseJson(stored[EDITS]));
  return body.success && body.output[0] === uuid ? body.output[1] : [];
}

/** The text to store under `EDITS` with an edit of these values, by path. Undefined if there is nothing to add. */
export function formatEdits(stored: StoredReceipts, uuid: string, values: Record<string, unknown>): string | undefined {
  const earlier = parseEdits(stored, uuid);
  const receipts = [...parseReceipts(stored, uuid).values()].flat();
  const added = Object.entries(values)
    .filter(([, value]) => typeof value !== "string" || value.length <= MAX_TEXT)
    .map(([path, value]): Edit => {
      const seen = receipts.filter((receipt) => isWithin(path, receipt.path)).map(identify);
      return { number: getLastNumber(earlier) + 1, path, value, seen };
    });
  if (added.length === 0) return undefined;
  const kept = earlier.filter(({ path }) => !(path in values));
  return JSON.stringify([uuid, [...kept, ...added].slice(-MAX_EDITS)]);
}

/** Whether an edit changed the receipt's value, or a part of it, without the referee who wrote the receipt knowing. */
export function isUnheard(edit: Edit, receipt: Receipt): boolean {
  return edit.number > receipt.lastEdit && isWithin(edit.path, receipt.path);
}

/** Whether the user made the edit after their tab had heard of the receipt's write. */
export function hasSeen(edit: Edit, receipt: Receipt): boolean {
  return edit.seen.includes(identify(receipt));
}

const identify = ({ term, plan, lastEdit, serial }: Receipt): string => `${term} ${plan} ${lastEdit} ${serial}`;
const isWithin = (path: string, parent: string): boolean => `${path}.`.startsWith(`${parent}.`);
const getLastNumber = (edits: readonly Edit[]): number => edits.at(-1)?.number ?? 0;
