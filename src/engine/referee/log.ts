/** How a run is stored: entries under write-once keys, of which one chain counts. */
import * as v from "valibot";
import type { Change } from "../workflow/update-batch";
import type { UndoStep } from "../workflow/workflow";
import { isRecord } from "../workflow/paths";
import { IdSchema, integerSchema } from "../schemas";
import { MAX_ENTRIES } from "./limits";
import { roundTripJson } from "./protocol";

export interface LogPosition {
  seq: number;
  term: number;
}

/** What one write adds to the log. With nothing in it, it is a fence. */
export interface LogEntry {
  /** The request or roll card that it answers. */
  id?: string;
  events?: unknown[];
  /** A plan: these are written next. With neither `undo` nor `resolves`, it is a landing. */
  changes?: Change[];
  /** Ends the open plan, and lists by index the changes that could not be written. */
  landed?: number[];
  /** How many events stay, or that the run is void. */
  undo?: number | "void";
  /** What an undo cannot reverse unasked. */
  conflicts?: Change[];
  /** What is left to do of an undo that spans cards. */
  undoSteps?: UndoStep[];
  /** The conflict that the GM has decided. */
  resolves?: string;
  /** With this entry the run is no longer open, so a tab need not fold the card until something reads it. */
  finished?: boolean;
}

const Index = integerSchema(0, 1_000_000);
const ChangesSchema = v.array(v.strictTuple([v.string(), v.string(), v.unknown(), v.unknown()]));
const TERM = "[1-9a-z][0-9a-z]{0,9}";
const POSITION = new RegExp(`^(0|[1-9]\\d{0,5})_(${TERM})$`);

/**
 * A `LogEntry` under short names, since every client loads every card. `p` is the previous entry's term, if it differs.
 */
const StoredEntrySchema = v.strictObject({
  p: v.optional(v.pipe(v.string(), v.regex(new RegExp(`^${TERM}$`)))),
  i: v.optional(IdSchema),
  e: v.optional(v.array(v.unknown())),
  c: v.optional(ChangesSchema),
  l: v.optional(v.array(Index)),
  u: v.optional(v.union([Index, v.literal("void")])),
  x: v.optional(ChangesSchema),
  s: v.optional(v.array(v.union([Index, v.array(IdSchema)]))),
  r: v.optional(IdSchema),
  o: v.optional(v.literal(1)),
  /** Foundry may drop an empty object from an update, so a fence says that it is one. */
  f: v.optional(v.literal(1)),
});
export type StoredEntry = v.InferOutput<typeof StoredEntrySchema>;
type StoredChanges = StoredEntry["c"];

export const CardSchema = v.object({
  format: v.number(),
  kind: IdSchema,
  key: IdSchema,
  events: v.custom<Record<string, unknown>>((events) => isRecord(events) && !Array.isArray(events)),
  /** Earlier entries, compressed, by the position of the entry that finished the run. See `packing.ts`. */
  packs: v.optional(v.record(v.string(), v.string())),
  /** The id in the first entry, once that is packed. */
  start: v.optional(v.string()),
});
export type CardData = v.InferOutput<typeof CardSchema>;

export const formatTerm = (term: number): string => term.toString(36);
export const parseTerm = (name: string): number => Number.parseInt(name, 36);
export const formatPosition = ({ seq, term }: LogPosition): string => `${seq}_${formatTerm(term)}`;

const pack = (changes?: Change[]): StoredChanges => changes?.map((c) => [c.uuid, c.path, c.before, c.after]);
const unpack = (changes: StoredChanges): Change[] | undefined =>
  changes?.map(([uuid, path, before, after]) => ({ uuid, path, before, after }));

export function serializeEntry(entry: LogEntry, term: number, previous?: LogPosition): StoredEntry {
  const stored = roundTripJson<StoredEntry>({
    p: previous && previous.term !== term ? formatTerm(previous.term) : undefined,
    i: entry.id,
    e: entry.events?.length ? entry.events : undefined,
    c: pack(entry.changes),
    l: entry.landed,
    u: entry.undo,
    x: entry.conflicts?.length ? pack(entry.conflicts) : undefined,
    s: entry.undoSteps,
    r: entry.resolves,
    o: entry.finished ? 1 : undefined,
  });
  return Object.keys(stored).length > 0 ? stored : { f: 1 };
}

/** The highest term wins, whatever a stalled referee adds later. Throws if there is no entry, or a stray key. */
export function findHead(events: CardData["events"]): LogPosition {
  let head: LogPosition | undefined;
  for (const name of Object.keys(events)) {
    const [, seq, term] = POSITION.exec(name) ?? [];
    if (!seq || !term) throw new Error("The log holds a key that is no position.");
    const position = { seq: Number(seq), term: parseTerm(term) };
    if (!head || (position.term - head.term || position.seq - head.seq) > 0) head = position;
  }
  if (!head || head.seq >= MAX_ENTRIES) throw new Error("The log is empty or too long.");
  return head;
}

export interface LinkedEntry {
  position: LogPosition;
  entry: LogEntry;
}

/**
 * The entries that lead to `head`, oldest first: those after `known` if the chain passes through it, or else all.
 * Throws if one is missing or malformed.
 */
export function listEntriesUpTo(events: CardData["events"], head: LogPosition, known?: LogPosition): LinkedEntry[] {
  const links: LinkedEntry[] = [];
  for (let { seq, term } = head; seq >= 0 && !(seq === known?.seq && term === known.term); seq--) {
    const position = { seq, term };
    const { p, i, e, c, l, u, x, s, r } = v.parse(StoredEntrySchema, events[formatPosition(position)]);
    const entry = {
      id: i,
      events: e,
      changes: unpack(c),
      landed: l,
      undo: u,
      conflicts: unpack(x),
      undoSteps: s,
      resolves: r,
    };
    links.push({ position, entry });
    if (p) term = parseTerm(p);
  }
  return links.reverse();
}
