/** The columns of a spreadsheet, and what a cell in each means. */
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import { PLAN_IDS } from "../body/plans";
import { SEVERITIES } from "../body/track";
import { readNumber } from "../character/read-number";
import { TEMPERAMENTS, WEAPON_TAGS } from "../character/types";
import { readCoverage } from "./body";
import { createDraft, type Draft, type DraftType, type ItemType, type Values } from "./draft";
import { findChoice, findCore, findCultivation, toKey } from "./names";
import { getValue, readRatings, setFlame, setMorale } from "./ratings";
import { buildRange } from "./stat-items";

export interface Cell {
  /** The column's heading, as it was typed. */
  label: string;
  text: string;
}

export interface Column {
  types: readonly DraftType[];
  /** Read after the other columns, on which it depends. */
  isLate?: boolean;
  read(draft: Draft, cell: Cell): Rejection | void;
}

const GOODS = ["weapon", "armor", "gear"] as const;

function splitList(text: string): string[] {
  return text.split(/[,;·\n]/).flatMap((piece) => piece.trim() || []);
}

/** Also takes a spreadsheet's exponents, spaces between thousands, and our own units. */
function readCellNumber({ label, text }: Cell, integer: boolean): number | Rejection {
  const bare = text
    .slice(0, 40)
    .replace(/(?<=\d) ?(?:m|kg|mag)$/i, "")
    .replace(/(?<=\d) (?=\d{3}\b)/g, "");
  return readNumber(/^\d+(?:\.\d+)?e[+-]?\d\d?$/i.test(bare) ? String(Number(bare)) : bare, { label, min: 0, integer });
}

function numberColumn(
  types: Column["types"],
  to: string | ((draft: Draft, value: number) => Values | void),
  integer = true,
): Column {
  return {
    types,
    read(draft, cell) {
      const value = readCellNumber(cell, integer);
      if (isRejection(value)) return value;
      Object.assign(draft.values, typeof to === "string" ? { [to]: value } : to(draft, value));
    },
  };
}

function choiceColumn(type: DraftType, path: string, find: (typed: string) => unknown): Column {
  return {
    types: [type],
    read(draft, { label, text }) {
      const value = find(text);
      if (value === undefined) return reject("import.noChoice", { label, text });
      draft.values[path] = value;
    },
  };
}

function itemsColumn(type: ItemType): Column {
  return {
    types: ["goon"],
    read(draft, { text }) {
      for (const name of splitList(text)) {
        draft.items.push({ ...createDraft(type, name, draft.line), ifUnmatched: reject("import.unmatched", { name }) });
      }
    },
  };
}

function findTags(text: string): string[] | undefined {
  const tags = splitList(text).map((tag) => findChoice(WEAPON_TAGS, tag));
  return tags.includes(undefined) ? undefined : WEAPON_TAGS.filter((tag) => tags.includes(tag));
}

const covers: Column = {
  types: ["armor"],
  isLate: true,
  read(draft, { label, text }) {
    const { values, unknown } = readCoverage(text, getValue(draft, "soak.torso", 1));
    Object.assign(draft.values, values);
    if (unknown.length > 0) return reject("import.noChoice", { label, text: unknown.join(", ") });
  },
};

const cultivations: Column = {
  types: ["goon"],
  read(draft, { text }) {
    for (const piece of splitList(text)) readRatings(draft, { number: draft.line, text: piece }, 0);
  },
};

function setRange(draft: Draft, metres: number): Values {
  if (metres > 0) Object.assign(draft.guesses, { core: "motorics", cultivation: "handEyeCoordination" });
  return buildRange(metres);
}

const COLUMNS = new Map<string, Column>(
  Object.entries({
    sidhi: numberColumn(["goon"], "sidhi"),
    morale: { ...numberColumn(["goon"], setMorale), isLate: true },
    flame: { ...numberColumn(["goon"], setFlame), isLate: true },
    move: numberColumn(["goon"], "movement.base", false),
    body: choiceColumn("goon", "plan", (text) => findChoice(PLAN_IDS, text)),
    temperament: choiceColumn("goon", "temperament", (text) => findChoice(TEMPERAMENTS, text)),
    cultivations,
    weapons: itemsColumn("weapon"),
    armor: itemsColumn("armor"),
    arts: itemsColumn("technick"),
    gear: itemsColumn("gear"),
    severity: choiceColumn("weapon", "severity", (text) => findChoice(SEVERITIES, text)),
    core: choiceColumn("weapon", "core", findCore),
    cultivation: choiceColumn("weapon", "cultivation", findCultivation),
    tags: choiceColumn("weapon", "tags", findTags),
    reach: numberColumn(["weapon"], "reach", false),
    hands: numberColumn(["weapon"], "hands"),
    range: numberColumn(["weapon"], setRange, false),
    ammo: numberColumn(["weapon"], (_draft, rounds) => ({ "ammo.value": rounds, "ammo.max": rounds })),
    burst: numberColumn(["weapon"], "burst"),
    soak: numberColumn(["armor"], "soak.torso"),
    covers,
    durability: numberColumn(["weapon", "gear"], (_draft, max) => ({ "durability.value": max, "durability.max": max })),
    quantity: numberColumn(["gear"], "quantity"),
    price: numberColumn(GOODS, "price"),
    weight: numberColumn(GOODS, "weight", false),
  }),
);

const OTHER_HEADINGS = new Map(
  Object.entries({
    armour: "armor",
    weapon: "weapons",
    cost: "price",
    qty: "quantity",
    rounds: "ammo",
    notes: "description",
    kind: "type",
  }),
);

/** A heading without its case, its spaces or a unit in brackets. */
export function toHeading(typed: string): string {
  const key = toKey(typed.split(/[([]/, 1)[0] ?? "");
  return OTHER_HEADINGS.get(key) ?? key;
}

/** Each Core and Cultivation may have a column of its own. */
export function findColumn(heading: string): Column | undefined {
  const [core, cultivation] = [findCore(heading), findCultivation(heading)];
  const rating = core ? `cores.${core}` : cultivation && `cultivations.${cultivation}`;
  return COLUMNS.get(heading) ?? (rating ? numberColumn(["goon"], rating) : undefined);
}
