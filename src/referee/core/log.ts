/** How an action is stored: entries under write-once keys, of which one chain counts. */
import * as v from "valibot";
import type { Change } from "../../rules/procedure/draft";
import { isRecord } from "../../rules/procedure/paths";
import { Id, integer } from "../../rules/schemas";
import { MAX_ENTRIES } from "./limits";
import { asJson } from "./protocol";

export interface Position {
  seq: number;
  term: number;
}

/** What one write adds to the log. With nothing in it, it is a fence. */
export interface Entry {
  /** The intent or roll card that it answers. */
  id?: string;
  events?: unknown[];
  /** A plan: these are written next. With neither `undo` nor `resolves`, it is a landing. */
  changes?: Change[];
  /** Ends the open plan, and lists by index the changes that could not be written. */
  landed?: number[];
  /** How many events stay, or that the action is void. */
  undo?: number | "void";
  /** What an undo cannot reverse unasked. */
  conflicts?: Change[];
  /** The conflict that the GM has decided. */
  resolves?: string;
}

const Index = integer(0, 1_000_000);
const ChangesSchema = v.array(v.strictTuple([v.string(), v.string(), v.unknown(), v.unknown()]));
const TERM = "[1-9a-z][0-9a-z]{0,9}";
const POSITION = new RegExp(`^(0|[1-9]\\d{0,5})_(${TERM})$`);

/** An `Entry` under short names, since every client loads every card. `p` is the previous entry's term, if it differs. */
const StoredEntrySchema = v.strictObject({
  p: v.optional(v.pipe(v.string(), v.regex(new RegExp(`^${TERM}$`)))),
  i: v.optional(Id),
  e: v.optional(v.array(v.unknown())),
  c: v.optional(ChangesSchema),
  l: v.optional(v.array(Index)),
  u: v.optional(v.union([Index, v.literal("void")])),
  x: v.optional(ChangesSchema),
  r: v.optional(Id),
  /** Foundry may drop an empty object from an update, so a fence says that it is one. */
  f: v.optional(v.literal(1)),
});
export type StoredEntry = v.InferOutput<typeof StoredEntrySchema>;
type StoredChanges = StoredEntry["c"];

export const CardSchema = v.object({
  format: v.number(),
  kind: Id,
  key: Id,
  events: v.custom<Record<string, unknown>>((events) => isRecord(events) && !Array.isArray(events)),
});
export type CardData = v.InferOutput<typeof CardSchema>;

export const termName = (term: number): string => term.toString(36);
export const termNamed = (name: string): number => Number.parseInt(name, 36);
export const positionName = ({ seq, term }: Position): string => `${seq}_${termName(term)}`;

const pack = (changes?: Change[]): StoredChanges => changes?.map((c) => [c.uuid, c.path, c.before, c.after]);
const unpack = (changes: StoredChanges): Change[] | undefined =>
  changes?.map(([uuid, path, before, after]) => ({ uuid, path, before, after }));

export function storeEntry(entry: Entry, term: number, previous?: Position): StoredEntry {
  const stored = asJson<StoredEntry>({
    p: previous && previous.term !== term ? termName(previous.term) : undefined,
    i: entry.id,
    e: entry.events?.length ? entry.events : undefined,
    c: pack(entry.changes),
    l: entry.landed,
    u: entry.undo,
    x: entry.conflicts?.length ? pack(entry.conflicts) : undefined,
    r: entry.resolves,
  });
  return Object.keys(stored).length > 0 ? stored : { f: 1 };
}

/** The highest term wins, whatever a stalled referee adds later. Throws if there is no entry, or a stray key. */
export function headOf(events: CardData["events"]): Position {
  let head: Position | undefined;
  for (const name of Object.keys(events)) {
    const [, seq, term] = POSITION.exec(name) ?? [];
    if (!seq || !term) throw new Error("The log holds a key that is no position.");
    const position = { seq: Number(seq), term: termNamed(term) };
    if (!head || (position.term - head.term || position.seq - head.seq) > 0) head = position;
  }
  if (!head || head.seq >= MAX_ENTRIES) throw new Error("The log is empty or too long.");
  return head;
}

export interface Link {
  position: Position;
  entry: Entry;
}

/**
 * The entries that lead to `head`, oldest first: those after `known` if the chain passes through it, or else all.
 * Throws if one is missing or malformed.
 */
export function chainTo(events: CardData["events"], head: Position, known?: Position): Link[] {
  const links: Link[] = [];
  for (let { seq, term } = head; seq >= 0 && !(seq === known?.seq && term === known.term); seq--) {
    const position = { seq, term };
    const { p, i, e, c, l, u, x, r } = v.parse(StoredEntrySchema, events[positionName(position)]);
    const entry = { id: i, events: e, changes: unpack(c), landed: l, undo: u, conflicts: unpack(x), resolves: r };
    links.push({ position, entry });
    if (p) term = termNamed(p);
  }
  return links.reverse();
}
