/**
 * Foundry sends every chat message to every page that joins. So the write that finishes a run also compresses the
 * entries before it into one string, which costs a page next to nothing until the card is read.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { getPath } from "../workflow/paths";
import type { CardData, StoredEntry } from "./log";

/** In characters of JSON. A shorter log would not shrink. */
const SHORTEST_PACKED = 600;

/** What a write does to a card besides adding its entry. */
export interface Packing {
  /** Stored under the new entry's position, so a write that arrives late replaces no other pack. */
  pack: string;
  /** The positions of the entries in the pack, to delete from `events`. */
  positions: string[];
  start: string;
}

/** Null unless this entry finishes a run whose log is worth packing. */
export function planPacking(card: CardData, entry: StoredEntry): Packing | null {
  if (!entry.o) return null;
  const [json, start] = [JSON.stringify(card.events), readStart(card)];
  if (json.length < SHORTEST_PACKED || !start) return null;
  return { pack: compress(json), positions: Object.keys(card.events), start };
}

/**
 * All of a card's entries, packed or not. Throws if a pack is damaged. An entry is read from the first pack that holds
 * it, whatever a failed deletion has left under its key: see `docs/foundry-api.md`.
 */
export function readEntries({ events, packs = {} }: CardData): CardData["events"] {
  const unpacked = Object.values(packs).map((pack) => JSON.parse(expand(pack)) as object);
  return unpacked.reduceRight<CardData["events"]>((entries, packed) => ({ ...entries, ...packed }), events);
}

/** The id of the request that started the run, without unpacking anything. */
export function readStart({ events, start }: CardData): string | undefined {
  if (start) return start;
  const first = Object.keys(events).find((position) => position.startsWith("0_"));
  const id = first && getPath(events[first], "i");
  return typeof id === "string" ? id : undefined;
}

const compress = (text: string): string => btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
const expand = (pack: string): string => strFromU8(inflateSync(strToU8(atob(pack), true)));
