/** The one way in for text: it tells the formats apart, and holds the text to the limits. */
import { reject } from "../../engine/workflow/workflow";
import { readArt } from "./art";
import { splitBlocks } from "./blocks";
import { IMPORT_LIMITS, refuseText, type Draft, type Entry, type Reading } from "./draft";
import { cleanText, splitLines } from "./lines";
import { getMatchKey } from "./names";
import { readPeerExport } from "./peer";
import { readSpreadsheet } from "./spreadsheet";
import { readStatBlock } from "./stat-block";

export function refuseSize(): Reading {
  return refuseText(reject("import.tooLong", { max: IMPORT_LIMITS.characters }));
}

function refuseCount(): Reading {
  return refuseText(reject("import.tooMany", { entries: IMPORT_LIMITS.entries, items: IMPORT_LIMITS.items }));
}

function readBookText(text: string): Reading {
  const { blocks, stray } = splitBlocks(splitLines(text));
  if (blocks.length === 0) return refuseText(reject("import.nothingFound"), stray[0]?.number);
  if (blocks.length > IMPORT_LIMITS.entries) return refuseCount();
  return {
    entries: blocks.map((block) => (block.kind === "creature" ? readStatBlock(block) : [readArt(block)])),
    warnings: stray.map(({ number, text }) => ({ line: number, reason: reject("import.stray", { text }) })),
  };
}

/** The entries of several texts. A later import finds an entry by its name, so two of one name and type are numbered. */
export function joinEntries(readings: readonly Reading[]): Entry[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const giveOwnName = (draft: Draft): Draft => {
    const key = getMatchKey(draft.type, draft.name);
    let { name } = draft;
    while (taken.has(getMatchKey(draft.type, name))) {
      lastNumbers.set(key, (lastNumbers.get(key) ?? 1) + 1);
      name = `${draft.name} (${lastNumbers.get(key)})`;
    }
    taken.add(getMatchKey(draft.type, name));
    if (name === draft.name) return draft;
    const warning = { line: draft.line, reason: reject("import.namesake", { name }) };
    return { ...draft, name, warnings: [...draft.warnings, warning] };
  };
  return readings.flatMap(({ entries }) => entries).map((versions) => versions.map(giveOwnName));
}

export function readImport(given: string): Reading {
  if (given.length > IMPORT_LIMITS.characters) return refuseSize();
  const text = cleanText(given);
  const isExport = /^(?:\[\s*)?\{/.test(text.trimStart());
  const reading = isExport ? readPeerExport(text) : (readSpreadsheet(text) ?? readBookText(text));
  const { warnings } = reading;
  const entries = joinEntries([reading]);
  const isCrowded = entries.flat().some(({ items }) => items.length > IMPORT_LIMITS.items);
  if (entries.length > IMPORT_LIMITS.entries || isCrowded) return refuseCount();
  if (entries.length === 0 && warnings.length === 0) return refuseText(reject("import.nothingFound"));

  // Decoding leaves this character wherever a file was not UTF-8.
  const garbled = text.indexOf("\ufffd");
  if (garbled < 0) return { entries, warnings };
  const line = text.slice(0, garbled).split("\n").length;
  return { entries, warnings: [{ line, reason: reject("import.garbled") }, ...warnings] };
}
