/** Reads goons, weapons, armour and gear from CSV, or from cells pasted out of a spreadsheet. */
import { maxBy, sortBy } from "es-toolkit";
import Papa from "papaparse";
import { reject } from "../../engine/workflow/workflow";
import { LIMITS } from "../limits";
import { findColumn, toHeading, type Column } from "./columns";
import { createDraft, keepUnread, type Draft, type DraftType, type Reading } from "./draft";
import { findChoice, toKey } from "./names";
import { getUsualMorale } from "./ratings";

const DELIMITERS = [",", ";", "\t"];
/** A sheet with no `type` column is of the first of these that suits the most of its columns. */
const TYPES = ["gear", "weapon", "armor", "goon"] as const;
const OWN_HEADINGS = ["name", "type", "description"];
/** How far down the header may be, and how wide. */
const HEADER_LIMITS = { rows: 20, columns: 200, characters: 20_000 };

interface Heading {
  label: string;
  id: string;
  column: Column | undefined;
}

interface Header {
  delimiter: string;
  /** Its place among the rows. */
  row: number;
  headings: Heading[];
}

function parseRows(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // People type a space after a separator, which would hide the quotation mark that opens a cell.
  const tight = text.replace(new RegExp(`${delimiter} {1,9}"(?!")`, "g"), `${delimiter}"`);
  return Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
}

function countKnown({ headings }: Header): number {
  return headings.filter(({ id, column }) => column ?? OWN_HEADINGS.includes(id)).length;
}

/** The row, near the top, with `name` and the most other headings that we know. */
function findHeader(text: string): Header | undefined {
  const headers = DELIMITERS.flatMap((delimiter) =>
    parseRows(text.slice(0, HEADER_LIMITS.characters), delimiter)
      .data.slice(0, HEADER_LIMITS.rows)
      .map((cells, row): Header => {
        const headings = cells.slice(0, HEADER_LIMITS.columns).map((label) => {
          return { label: label.trim(), id: toHeading(label), column: findColumn(toHeading(label)) };
        });
        return { delimiter, row, headings };
      }),
  );
  const named = headers.filter((header) => header.headings.some(({ id }) => id === "name") && countKnown(header) > 1);
  return maxBy(named, countKnown);
}

function findType(typed: string): DraftType | undefined {
  return findChoice(TYPES, toKey(typed).replace("armour", "armor").replace(/s$/, ""));
}

function readCells(draft: Draft, headings: Heading[], cells: string[]): void {
  const filled = cells.flatMap((text, index) => (text ? { text, heading: headings[index] } : []));
  for (const { text, heading } of sortBy(filled, [({ heading }) => Number(!!heading?.column?.isLate)])) {
    const { id = "", label = "", column } = heading ?? {};
    const line = { number: draft.line, text: label ? `${label}: ${text}` : text };
    if (id === "description") draft.paragraphs = [...text.split("\n"), ...draft.paragraphs];
    else if (OWN_HEADINGS.includes(id) || /^[-–—]$/.test(text)) continue;
    else if (!column?.types.includes(draft.type)) keepUnread(draft, line);
    else {
      const why = column.read(draft, { label, text });
      if (why) keepUnread(draft, line, why);
    }
  }
  if (draft.type === "goon") draft.guesses["morale.value"] = getUsualMorale(draft);
}

/** Null if the text has no header, and so is no spreadsheet. */
export function readSpreadsheet(text: string): Reading | null {
  const header = findHeader(text);
  if (!header) return null;
  const { headings } = header;
  const { data, errors } = parseRows(text, header.delimiter);
  const [nameAt = -1, typeAt = -1] = ["name", "type"].map((wanted) => headings.findIndex(({ id }) => id === wanted));
  const usualType = maxBy(TYPES, (type) => headings.filter(({ column }) => column?.types.includes(type)).length);
  const broken = new Set(errors.map(({ row }) => row));
  const reading: Reading = { entries: [], warnings: [] };

  let nextLine = 1;
  for (const [row, raw] of data.entries()) {
    const line = nextLine;
    nextLine += raw.join("").split("\n").length;
    const cells = raw.map((cell) => cell.trim());
    if (row <= header.row || cells.every((cell) => !cell)) continue;
    const name = (cells[nameAt] ?? "").replace(/\s+/g, " ").slice(0, LIMITS.label);
    const type = typeAt < 0 ? usualType : findType(cells[typeAt] ?? "");
    const data = { text: cells.filter(Boolean).join(", ") };
    const isHeaderOrTotal = toKey(name) === "name" || /^(?:sub|grand)?totals?$/.test(toKey(name));

    if (broken.has(row)) reading.warnings.push({ line, reason: reject("import.openQuote") });
    else if (cells.slice(headings.length).some(Boolean))
      reading.warnings.push({ line, reason: reject("import.longRow", data) });
    else if (!name) reading.warnings.push({ line, reason: reject("import.noName", data) });
    else if (isHeaderOrTotal) reading.warnings.push({ line, reason: reject("import.stray", data) });
    else if (!type) reading.warnings.push({ line, reason: reject("import.noType", data) });
    else {
      const draft = { ...createDraft(type, name, line), isPartial: true };
      readCells(draft, headings, cells);
      reading.entries.push([draft]);
    }
  }
  return reading;
}

const TEMPLATE_ROWS = [
  {
    type: "goon",
    name: "Dock Guard",
    physique: 3,
    motorics: 2,
    mind: 1,
    wits: 2,
    voice: 1,
    spirit: 2,
    cultivations: "Beast Shrine 2, Stillness 1",
    morale: 3,
    body: "humanoid",
    weapons: "Cargo Hook, Pistol",
    armor: "Tarred Jerkin",
    description: "Paid by the night.",
  },
  { type: "weapon", name: "Cargo Hook", severity: "dire", reach: 1, hands: 1, price: 15, weight: 1 },
  { type: "weapon", name: "Line Thrower", severity: "dire", hands: 2, range: 20, ammo: 1, price: 90, weight: 4 },
  { type: "armor", name: "Tarred Jerkin", soak: 1, covers: "torso, arms", price: 25, weight: 3 },
  { type: "gear", name: "Signal Lamp", quantity: 1, price: 8, weight: 1 },
];

/** A sheet to fill in, with one example of each kind. */
export function writeTemplate(): string {
  return Papa.unparse(TEMPLATE_ROWS, { columns: [...new Set(TEMPLATE_ROWS.flatMap((row) => Object.keys(row)))] });
}
