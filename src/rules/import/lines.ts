/** Undoes what a page does to text: page numbers, and lines that wrap anywhere. */

export interface Line {
  /** In the text as it was given, counted from 1. */
  number: number;
  text: string;
}

/** A number, or one for each version, such as `3/4/6`. Patterns here are bounded, so that no text makes them slow. */
export const NUMBERS = String.raw`\d{1,6}(?:/\d{1,6}){0,8}`;
export const DASH = /—|(?:^| )(?:–|--?)(?: |$)/;

const PAGE_NUMBER = /^(?:page |p\. ?|[-–—] ?)?\d{1,4}(?: ?[-–—]| of \d{1,4})?$/i;
const AWAITS_NUMBER = /(?:\b(?:dr|soak|parts hp|move|dash|step|speed|flame|morale|sidhi|time)|·)$/i;

/** One kind of line end and of space, and no control characters. */
export function cleanText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/(?![\n\t])\p{Cc}|[\u00ad\u200b\ufeff]/gu, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/^```\w{0,20} {0,9}$/gm, "");
}

function isPageNumber(text: string, before = ""): boolean {
  if (!PAGE_NUMBER.test(text)) return false;
  const end = before.slice(-12);
  const isWrappedDigit = /^\d$/.test(text) && /\p{L}$/u.test(end) && !/ (?:m|hp|rounds?)$/i.test(end);
  return !isWrappedDigit && !(/^\d\d?$/.test(text) && AWAITS_NUMBER.test(end));
}

/** The lines that hold something other than a page number. */
export function splitLines(cleaned: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of cleaned.split("\n").entries()) {
    const text = raw
      .replace(/\s+/g, " ")
      .replace(/[•∙⋅]/g, "·")
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
      .replace(/(?<=\dd?) ?\/ ?(?=\d)/g, "/")
      .trim();
    if (text && !isPageNumber(text, lines.at(-1)?.text)) lines.push({ number: index + 1, text });
  }
  return lines;
}

/** As one line, numbered as the first. */
export function joinLines(lines: readonly Line[]): Line {
  const pieces = lines.map(({ text }) => (/\S[-/]$/.test(text.slice(-2)) ? text : `${text} `));
  return { number: lines[0]?.number ?? 0, text: pieces.join("").trim() };
}

export function isCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** The pieces between separators, each with the line on which it starts. */
export function splitPieces(lines: readonly Line[], separator: RegExp): Line[] {
  const pieces: Line[][] = [[]];
  for (const { number, text } of lines) {
    for (const [index, piece] of text.split(separator).entries()) {
      if (index > 0) pieces.push([]);
      if (piece.trim()) pieces.at(-1)?.push({ number, text: piece.trim() });
    }
  }
  return pieces.filter(({ length }) => length > 0).map(joinLines);
}

/**
 * Joins a section's lines into its entries. `findMark` says where on a line an entry's name ends, or gives -1. The name
 * may have begun on the lines above.
 */
export function groupEntries(lines: readonly Line[], findMark: (text: string) => number): Line[] {
  const groups: Line[][] = [];
  let marked: Line | undefined;
  for (const line of lines) {
    const [mark, previous] = [findMark(line.text), groups.at(-1) ?? []];
    if (mark < 0 && groups.length > 0) {
      previous.push(line);
      continue;
    }
    const group = [line];
    for (let above = previous.at(-1); above && above !== marked && group.length < 5; above = previous.at(-1)) {
      const lacksName = mark === 0 && group.length === 1;
      const isName = !/\p{Ll}/u.test(above.text) && !/[.!?:)\d]$/.test(above.text);
      if (!lacksName && !isName) break;
      group.unshift(above);
      previous.pop();
    }
    if (mark >= 0) marked = line;
    groups.push(group);
  }
  return groups.filter(({ length }) => length > 0).map(joinLines);
}

/** This version's number out of `3/4/6`, or a count of Stars. The last number serves any later version. */
export function pickNumber(printed: string, version: number): number {
  const all = printed.split("/");
  const mine = all[Math.min(version, all.length - 1)] ?? "";
  return mine.startsWith("✦") ? mine.length : parseInt(mine, 10);
}
