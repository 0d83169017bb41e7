import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { FORMAT } from "../format";
import { getPath } from "../workflow/paths";
import type { AnyWorkflow } from "../workflow/workflow";
import { createEmptyRun, foldEntries, isOpen, type WorkflowRun } from "./run";
import type { StoredCard } from "./host";
import { CardSchema, listEntriesUpTo, findHead, formatPosition } from "./log";
import { readEntries, readStart } from "./packing";
import { tryOrUndefined } from "./try";

export type Workflows = ReadonlyMap<string, AnyWorkflow>;

/** Why a card cannot be read: its data is broken, its rules are not loaded, or a later release wrote it. */
export type CardFault = "broken" | "unknownKind" | "newer";

export type ParsedCard = { id: string; key: string | null } & (
  { run: WorkflowRun; open: boolean; damage?: never } | { run?: never; open?: never; damage: CardFault }
);

/** Never throws. Given the card as it last read, it folds only the new entries, and returns that same card if none. */
export function readCard(stored: StoredCard, workflows: Workflows, last?: ParsedCard): ParsedCard {
  const { id } = stored;
  const parsed = v.safeParse(CardSchema, stored.system);
  if (!parsed.success) return { id, key: null, damage: "broken" };
  const { format, kind, key } = parsed.output;
  if (format > FORMAT) return { id, key, damage: "newer" };
  const workflow = workflows.get(kind);
  if (!workflow) return { id, key, damage: "unknownKind" };
  try {
    const known = last?.run?.key === key && last.run.workflow === workflow ? last.run : undefined;
    const events = readEntries(parsed.output);
    const links = listEntriesUpTo(events, findHead(events), known?.head);
    if (last && known && links.length === 0 && isEqual(known.whisper, stored.whisper)) return last;
    const base = known && links[0]?.position.seq !== 0 ? known : createEmptyRun(workflow, key, id);
    const run = { ...foldEntries(base, links), whisper: [...stored.whisper] };
    if (run.events.length === 0) return { id, key, damage: "broken" };
    return { id, key, run, open: isOpen(run) };
  } catch {
    return { id, key, damage: "broken" };
  }
}

/** What the store must know of every card. */
export interface CardSummary {
  readonly id: string;
  readonly key: string | null;
  readonly kind?: string;
  readonly term: number;
  /** The id of the request that started its run. */
  readonly start?: string;
  readonly open: boolean;
  /** The card, if it has been folded. */
  parsed?: ParsedCard;
  /** Folds the card, the first time that it is called. */
  read(): ParsedCard;
}

export const getRunStart = (run: WorkflowRun): string | undefined => run.taken.keys().next().value;

export function summarizeCard(parsed: ParsedCard): CardSummary {
  const { id, key, run, open = false } = parsed;
  const start = run && getRunStart(run);
  return { id, key, kind: run?.workflow.kind, term: run?.head.term ?? 0, start, open, parsed, read: () => parsed };
}

/** Reads no event. Undefined unless the card's last entry says that its run is finished. */
export function summarizeFinishedCard(stored: StoredCard, workflows: Workflows): CardSummary | undefined {
  if (!v.is(CardSchema, stored.system)) return undefined;
  const { kind, key, events } = stored.system;
  const head = tryOrUndefined(() => findHead(events));
  if (!head || getPath(events[formatPosition(head)], "o") !== 1) return undefined;
  const start = readStart(stored.system);
  if (!start) return undefined;
  return {
    id: stored.id,
    key,
    kind,
    term: head.term,
    start,
    open: false,
    read(): ParsedCard {
      return (this.parsed ??= readCard(stored, workflows));
    },
  };
}
