/** Reads a creature's stat block, in its long or short form, as one goon for each version. */
import { range } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { MAX_PARTS } from "../body/parts";
import { CORES, CULTIVATIONS } from "../character/traits";
import { HEADING, startsNumbers, type Block } from "./blocks";
import { buildHumanoid, buildPlan, type PrintedPart } from "./body";
import { IMPORT_LIMITS, createDraft, keepUnread, type Draft, type Entry } from "./draft";
import { getUsualHitPoints, toHealthLevels } from "./hit-points";
import { NUMBERS, isCapitals, joinLines, pickNumber, splitPieces, type Line } from "./lines";
import { toTitle } from "./names";
import { getValue, readRatings, setFlame, setMorale } from "./ratings";
import { readAbilities, readArmor, readWeapons, type Creature } from "./stat-items";

const SECTIONS = [
  "lore",
  "numbers",
  "armor",
  "weapons",
  "cores",
  "cultivations",
  "licenses",
  "assets",
  "traits",
  "drops",
  "unread",
] as const;
type Sections = Record<(typeof SECTIONS)[number], Line[]>;

/** In lines. */
const LONGEST_ENTRY = 12;
const SIDHI = new RegExp(String.raw`\bsidhi:? (${NUMBERS})`, "i");
const STAT = new RegExp(
  String.raw`\b(move|dash|step|speed|flame|morale|sidhi|block|dodge):? (${NUMBERS})(?: ?[md]\b)?`,
  "gi",
);
const ALL_PARTS = new RegExp(String.raw`\bparts:? (?:hp:? (${NUMBERS})|(${NUMBERS}) ?hp)`, "i");
const PART_DICE = /\bparts:? \[([12]?)d6\]/i;
const PART = new RegExp(
  String.raw`\[?\b(\d\d?)(?: ?[-–] ?(\d\d?))?\]? (\p{L}[\p{L} /'’.-]{0,40}?) (${NUMBERS}) ?hp(?: ?\([^)]{0,300}\))?`,
  "giu",
);

function splitSections(lines: readonly Line[]): Sections {
  const sections = Object.fromEntries(SECTIONS.map((id) => [id, [] as Line[]])) as Sections;
  let open = sections.lore;
  for (const [index, line] of lines.entries()) {
    // These are the numbers of a second creature, which has lost its name. They must not pass for this one's.
    if (sections.numbers.length > 0 && startsNumbers(lines, index)) return { ...sections, unread: lines.slice(index) };
    const [heading = ""] = HEADING.exec(line.text) ?? [];
    const rest = line.text.slice(heading.length).replace(/^:? ?(?:\[[^\]]{0,40}\]$)?/, "");
    // Only the short form's weapons share a line with their heading.
    const isHeading =
      heading && (!rest || (/^weapons/i.test(heading) && (open === sections.numbers || isCapitals(heading))));
    if (isHeading) open = sections[SECTIONS.find((id) => id.startsWith(heading.slice(0, 4).toLowerCase())) ?? "drops"];
    else if (open === sections.lore && startsNumbers(lines, index)) open = sections.numbers;
    if (!isHeading) open.push(line);
    else if (rest) open.push({ ...line, text: rest });
  }
  return sections;
}

function warnMissing(draft: Draft, label: string): void {
  draft.warnings.push({ line: draft.line, reason: reject("import.missing", { label }) });
}

/** Returns the text without what it has read. */
function readBody({ draft, version }: Creature, { number, text }: Line): string {
  const usual = getUsualHitPoints(getValue(draft, "cores.physique", 1), getValue(draft, "sidhi"));
  const readLevels = (printed = ""): number => toHealthLevels(pickNumber(printed, version), usual);
  const listed = [...text.matchAll(PART)].map(([, from, to = from, name = "", hitPoints]): PrintedPart => {
    return { name, from: Number(from), to: Number(to), levels: readLevels(hitPoints) };
  });
  const [uniform, before, after] = ALL_PARTS.exec(text) ?? [];
  if (uniform)
    Object.assign(
      draft.values,
      buildHumanoid(() => readLevels(before ?? after)),
    );
  else if (listed.length === 0) warnMissing(draft, "Parts");
  else {
    const dice = PART_DICE.exec(text)?.[1] === "2" || listed.some(({ to }) => to > 6) ? 2 : 1;
    Object.assign(draft.values, { plan: "custom", customPlan: buildPlan(listed, dice) });
    if (listed.length > MAX_PARTS)
      draft.warnings.push({ line: number, reason: reject("import.manyParts", { max: MAX_PARTS }) });
  }
  return uniform ? text.replace(ALL_PARTS, "·") : text.replace(PART, "·").replace(PART_DICE, "·");
}

function readNumbers(creature: Creature, lines: Line[]): void {
  const { draft, version } = creature;
  const printed = joinLines(lines);
  draft.paragraphs.push(printed.text);
  if (!printed.text) warnMissing(draft, "Move");
  const rest = readBody(creature, printed).replace(STAT, (_whole, label: string, numbers: string) => {
    const value = pickNumber(numbers, version);
    if (/move/i.test(label)) draft.values["movement.base"] = value;
    if (/flame/i.test(label)) setFlame(draft, value);
    if (/morale/i.test(label)) setMorale(draft, value);
    return "·";
  });
  for (const { text } of splitPieces([{ ...printed, text: rest }], /[·|,]/)) {
    draft.warnings.push({ line: printed.number, reason: reject("import.unread", { text }) });
  }
}

function readVersion(block: Block, sections: Sections, sidhis: number[], version: number): Draft {
  const sidhi = sidhis[version] ?? 0;
  const name = toTitle(block.name);
  const draft = createDraft("goon", version === 0 ? name : `${name} (Sidhi ${sidhi})`, block.number);
  const creature = { draft, version, sidhis };
  draft.values = { sidhi, ...Object.fromEntries(CULTIVATIONS.map((id) => [`cultivations.${id}`, 0])) };

  const lore = joinLines(sections.lore).text;
  const [genus = "", , ...story] = lore.startsWith("✦") ? lore.slice(1).split(SIDHI) : [lore];
  draft.paragraphs.push(genus.trim());
  draft.paragraphs.push(
    story
      .map((piece, index) => (index % 2 ? `Sidhi ${piece}` : piece))
      .join("")
      .trim(),
  );

  for (const piece of splitPieces(sections.cores, /·/)) readRatings(draft, piece, version);
  for (const piece of splitPieces(sections.cultivations, /·/)) readRatings(draft, piece, version);
  if (CORES.some((core) => !(`cores.${core}` in draft.values))) {
    draft.warnings.push({ line: sections.cores[0]?.number ?? draft.line, reason: reject("import.missingCores") });
  }
  readNumbers(creature, sections.numbers);
  // The text is refused anyway, and each weapon would search all these Sects.
  if (draft.items.length > IMPORT_LIMITS.items) return draft;
  readWeapons(creature, sections.weapons);
  readArmor(creature, sections.armor);
  readAbilities(creature, sections.licenses, true);
  readAbilities(creature, sections.assets, false);
  readAbilities(creature, sections.traits, false);

  if (sections.drops.length > 0) draft.paragraphs.push(`DROPS ${joinLines(sections.drops).text}`);
  if (sections.unread.length > 0) keepUnread(draft, joinLines(sections.unread));
  return draft;
}

/** Wrapped lines are read as one, so a warning has the number of the first. This finds the line that it quotes. */
function correctLines({ lines }: Block, versions: readonly Draft[]): void {
  const texts = new Map(lines.map(({ number, text }) => [number, text]));
  for (const warning of versions.flatMap((draft) => [draft, ...draft.items]).flatMap(({ warnings }) => warnings)) {
    const quoted = String(warning.reason.data?.text ?? "").slice(0, 12);
    const near = range(warning.line, warning.line + LONGEST_ENTRY);
    warning.line = near.find((number) => texts.get(number)?.slice(0, 500).includes(quoted)) ?? warning.line;
  }
}

export function readStatBlock(block: Block): Entry {
  const sections = splitSections(block.lines);
  const title = joinLines(sections.lore.slice(0, 4)).text;
  const [, printed] =
    (title.startsWith("✦") && SIDHI.exec(title)) || SIDHI.exec(joinLines(sections.numbers).text) || [];
  const sidhis = printed?.split("/").map(Number) ?? [0];
  const versions = sidhis.map((_sidhi, version) => readVersion(block, sections, sidhis, version));
  if (!printed) for (const draft of versions) warnMissing(draft, "SIDHI");
  correctLines(block, versions);
  return versions;
}
