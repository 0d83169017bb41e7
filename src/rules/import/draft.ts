/** What the readers make of a text, before anything is matched or written. */
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { Line } from "./lines";

export const IMPORT_LIMITS = { characters: 2_000_000, entries: 2_000, items: 300 } as const;

export type ActorType = "goon" | "wanderer";
export type ItemType = "weapon" | "armor" | "gear" | "technick" | "cultivation";
export type DraftType = ActorType | ItemType;

/** By path under `system`, such as `cores.physique`. */
export type Values = Record<string, unknown>;

export interface Warning {
  /** Counted from 1. It is 0 for the whole text, or for an export, whose lines mean nothing to its owner. */
  line: number;
  reason: Rejection;
}

export interface Draft {
  type: DraftType;
  name: string;
  line: number;
  img?: string;
  /** What the text states. Importing again writes these again. */
  values: Values;
  /** What is assumed. A match in the compendia overrules these, and they are written only once. */
  guesses: Values;
  /** The start of the description, from an export that has rich text. */
  html?: string;
  /** The description, as plain text. */
  paragraphs: string[];
  items: Draft[];
  /** A spreadsheet's row may leave out whole types of item, where a stat block or an export lists all that there are. */
  isPartial?: boolean;
  warnings: Warning[];
  /** A warning for when nothing in the compendia has its name. */
  ifUnmatched?: Rejection;
}

/** One thing in the text. A stat block has a version for each Sidhi that it prints; anything else has one. */
export type Entry = Draft[];

export interface Reading {
  entries: Entry[];
  /** About text that belongs to no entry. */
  warnings: Warning[];
}

export function createDraft(type: DraftType, name: string, line: number): Draft {
  return { type, name, line, values: {}, guesses: {}, paragraphs: [], items: [], warnings: [] };
}

export function isActorType(type: DraftType): type is ActorType {
  return type === "goon" || type === "wanderer";
}

export function refuseText(reason: Rejection, line = 0): Reading {
  return { entries: [], warnings: [{ line, reason }] };
}

/** Keeps what was not understood in the description, and says so. */
export function keepUnread(draft: Draft, { number, text }: Line, reason = reject("import.unread", { text })): void {
  draft.paragraphs.push(text);
  draft.warnings.push({ line: number, reason });
}
