/** Narrows a list of entries by text and by facet, and counts what each other choice would leave. */
import { deburr } from "es-toolkit";

export const FACETS = ["type", "sect", "trigger", "cost", "body", "threat", "place"] as const;
export type Facet = (typeof FACETS)[number];

/** The values under which an entry is filed. An art that burns Flame and spends Morale has two costs. */
export type Facets = Partial<Record<Facet, readonly string[]>>;

export interface Searchable {
  /** Its name, and all its words with the name among them, each through `foldText`. */
  foldedName: string;
  foldedText: string;
  facets: Facets;
}

/** A facet that is blank or left out lets everything through. */
export type Query = Partial<Record<Facet | "text", string>>;

export interface Found<Entry> {
  entries: Entry[];
  /** For each value of a facet, how many entries there would be if it were chosen and the rest of the query kept. */
  counts: Record<Facet, Map<string, number>>;
}

/** The same for any case, accents, apostrophes and punctuation. */
export function foldText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\P{ASCII}+/gu, deburr)
    .replace(/['’ʼ`]/g, "")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();
}

/** Lower is better: the whole name, its start, words within it, and last a match elsewhere. */
function rankName(name: string, phrase: string, words: readonly string[]): number {
  if (name === phrase) return 0;
  if (name.startsWith(phrase)) return 1;
  return words.every((word) => name.includes(word)) ? 2 : 3;
}

/** Every word must be found. Entries that match equally well keep their order. */
export function filterEntries<Entry extends Searchable>(all: readonly Entry[], query: Query): Found<Entry> {
  const phrase = foldText(query.text ?? "");
  const words = [...new Set(phrase.split(" "))];
  const chosen = FACETS.filter((facet) => query[facet]);
  const counts = Object.fromEntries(FACETS.map((facet) => [facet, new Map()])) as Found<Entry>["counts"];
  const byRank: Entry[][] = [[], [], [], []];
  for (const entry of all) {
    if (!words.every((word) => entry.foldedText.includes(word))) continue;
    const failed = chosen.filter((facet) => !entry.facets[facet]?.includes(query[facet] ?? ""));
    if (failed.length > 1) continue;
    if (failed.length === 0) byRank[phrase ? rankName(entry.foldedName, phrase, words) : 0]?.push(entry);
    // An entry that fails one facet would come back with another choice in that facet alone.
    for (const facet of failed.length === 0 ? FACETS : failed) {
      for (const value of entry.facets[facet] ?? []) counts[facet].set(value, (counts[facet].get(value) ?? 0) + 1);
    }
  }
  return { entries: byRank.flat(), counts };
}
