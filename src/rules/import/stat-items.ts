/** Reads what a stat block lists: armour, weapons, Licenses, Assets and Traits. */
import { minBy } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { CORES, type Core } from "../character/traits";
import { guessTrigger, readFlameCost } from "./art";
import { readCoverage } from "./body";
import { createDraft, keepUnread, type Draft, type Values } from "./draft";
import { toSeverity } from "./hit-points";
import { DASH, NUMBERS, groupEntries, isCapitals, joinLines, pickNumber, splitPieces, type Line } from "./lines";
import { toTitle } from "./names";
import { getValue } from "./ratings";

/** One version of a stat block, as it is being read. */
export interface Creature {
  draft: Draft;
  version: number;
  /** Of every version. */
  sidhis: number[];
}

/** Past this many metres a weapon shoots. */
const LONGEST_REACH = 5;
const WEAPON_MARK = /\((?:\d{1,2}d|\))|\[sidhi/i;
const POOL = /^\(([\dd/]{0,40})\)?$/i;
const SOAK = new RegExp(String.raw`^(.{1,200}?) soak:? (${NUMBERS})(.*)$`, "i");
const DURABILITY = new RegExp(String.raw`^dr:? (${NUMBERS})`, "i");
const DISTANCE = new RegExp(String.raw`^(?:[a-z]{1,12} )?(${NUMBERS}) ?(?:m|met(?:er|re)s?)\b`, "i");
const ROUNDS = new RegExp(String.raw`^(${NUMBERS}) (?:\S{1,20} )?(?:round|arrow|bolt|shot|bullet)s?\b`, "i");
const DAMAGE = new RegExp(String.raw`^(${NUMBERS}) (?:cut|crush|pierce|blast|true|damage)\b`, "i");

/** `[3+]` is a least Sidhi. `[3/5]` lists Sidhis, or else versions by their place. */
function isInVersion(head: string, { version, sidhis }: Creature): boolean {
  const [, list, orMore] = /\[(?:sidhi ?)?([\d/]{1,20})(\+)?\]/i.exec(head) ?? [];
  if (!list) return true;
  const [wanted, sidhi] = [list.split("/").map(Number), sidhis[version] ?? 0];
  if (orMore) return sidhi >= (wanted[0] ?? 0);
  return wanted.includes(wanted.some((each) => sidhis.includes(each)) ? sidhi : version + 1);
}

/** The words before any Stars, brackets or cost. */
function readName(head: string): string {
  return toTitle(head.split(/[✦✹❂·[(]/, 1)[0] ?? "");
}

function splitAtDash(text: string): [head: string, rest: string] {
  const dash = DASH.exec(text);
  return dash ? [text.slice(0, dash.index), text.slice(dash.index + dash[0].length).trim()] : [text, ""];
}

export function readArmor(creature: Creature, lines: Line[]): void {
  for (const entry of groupEntries(lines, (text) => text.search(DASH))) {
    const [head, rest] = splitAtDash(entry.text);
    const [first = "", ...notes] = rest.split("·").map((piece) => piece.trim());
    const [, parts, soak = "", after = ""] = SOAK.exec(first) ?? [];
    if (!isInVersion(head, creature)) continue;
    if (!parts || !readName(head)) {
      keepUnread(creature.draft, entry);
      continue;
    }
    const armor = createDraft("armor", readName(head), entry.number);
    const { values, unknown } = readCoverage(parts, pickNumber(soak, creature.version));
    armor.values = values;
    armor.paragraphs.push(rest);
    const afterNumbers = [
      after,
      ...notes.filter((note) => DURABILITY.test(note)).map((note) => note.replace(DURABILITY, "")),
    ];
    for (const text of [...unknown, ...afterNumbers.map((text) => text.trim()).filter(Boolean)]) {
      armor.warnings.push({ line: entry.number, reason: reject("import.unread", { text }) });
    }
    creature.draft.items.push(armor);
  }
}

/** The values of a weapon that shoots so far. */
export function buildRange(metres: number): Values {
  return { "range.optimal": metres, "range.max": 2 * metres };
}

/** Chooses the Core that comes nearest to the printed pool, and warns if none reaches it. */
function fitPool(fighter: Draft, weapon: Draft, pool: number, shoots: boolean): void {
  const cultivation = shoots ? "handEyeCoordination" : "beastShrine";
  const sects = fighter.items.filter(({ guesses }) => guesses.standsInFor === cultivation);
  const trained = sects.reduce(
    (best, sect) => Math.max(best, getValue(sect, "rating")),
    getValue(fighter, `cultivations.${cultivation}`),
  );
  const countDice = (core: Core): number => getValue(fighter, `cores.${core}`, 1) + trained;
  const usual: Core[] = shoots ? ["motorics", "physique"] : ["physique", "motorics"];
  const exact = [...usual, ...CORES].find((core) => countDice(core) === pool);
  const core = exact ?? minBy(usual, (each) => Math.abs(countDice(each) - pool)) ?? "physique";
  Object.assign(weapon.values, { core, cultivation });
  if (exact) return;
  const reason = reject("import.otherPool", { name: weapon.name, printed: pool, pool: countDice(core) });
  weapon.warnings.push({ line: weapon.line, reason });
}

function readWeapon({ draft: fighter, version }: Creature, name: string, details: Line): Draft {
  const weapon = createDraft("weapon", name, details.number);
  const { values } = weapon;
  let [pool, metres] = [NaN, 0];
  weapon.paragraphs.push(details.text);
  // The short form has all its details within the brackets.
  const listed = details.text.replace(/(?<=\d),(?=\d{3})/g, "").replace(/^(\([\dd/]{0,40}\))/i, "$1 ·");
  for (const piece of splitPieces([{ ...details, text: listed }], /[·,]/)) {
    const bare = piece.text.replace(/[).]$/, "");
    const read = (pattern: RegExp): number => pickNumber(pattern.exec(bare)?.[1] ?? "", version);
    if (POOL.test(bare)) pool = read(POOL);
    else if (DISTANCE.test(bare)) metres = read(DISTANCE);
    else if (DAMAGE.test(bare)) values.severity = toSeverity(read(DAMAGE));
    else if (ROUNDS.test(bare)) values["ammo.value"] = values["ammo.max"] = read(ROUNDS);
    else if (DURABILITY.test(bare)) values["durability.value"] = values["durability.max"] = read(DURABILITY);
    const known = [POOL, DISTANCE, DAMAGE, ROUNDS, DURABILITY].find((pattern) => pattern.test(bare));
    const text = bare.replace(known ?? "", "").trim();
    if (text) weapon.warnings.push({ line: piece.number, reason: reject("import.unread", { text }) });
  }
  const shoots = !/\bmelee\b/i.test(listed) && (metres > LONGEST_REACH || "ammo.max" in values);
  if (metres > 0) Object.assign(values, shoots ? buildRange(metres) : { reach: metres });
  if (shoots) weapon.guesses = { core: "motorics", cultivation: "handEyeCoordination", clubSeverity: "flesh" };
  if (pool > 0) fitPool(fighter, weapon, pool, shoots);
  return weapon;
}

export function readWeapons(creature: Creature, lines: Line[]): void {
  const isShortForm = /\(\d{1,2}d,/i.test(joinLines(lines).text);
  const entries = isShortForm
    ? splitPieces(lines, /(?<=\))[,;·]?/)
    : groupEntries(lines, (text) => text.search(WEAPON_MARK));
  for (const entry of entries) {
    const mark = entry.text.search(WEAPON_MARK);
    const [head, rest] =
      entry.text[mark] === "[" ? splitAtDash(entry.text) : [entry.text.slice(0, mark), entry.text.slice(mark)];
    if (mark < 0 || !readName(head)) keepUnread(creature.draft, entry);
    else if (isInVersion(head, creature)) {
      creature.draft.items.push(readWeapon(creature, readName(head), { ...entry, text: rest }));
    }
  }
}

/** Licenses are arts with a cost. Assets and Traits are arts too, which are always on and have only their text. */
export function readAbilities(creature: Creature, lines: Line[], isLicense: boolean): void {
  // Prose has dashes too, so where names are in capitals, only those start an entry.
  const hasCapitals = lines.some(({ text }) => DASH.test(text) && isCapitals(splitAtDash(text)[0]));
  const findMark = (text: string): number => {
    const mark = text.search(isLicense && !DASH.test(text) ? /[✹❂]/ : DASH);
    const head = text.slice(0, Math.max(0, mark));
    if (hasCapitals && /\p{Ll}/u.test(head)) return -1;
    return mark < 0 || /\p{L}/u.test(head) ? mark : 0;
  };
  const entries = groupEntries(joinCostsToText(lines), findMark);
  for (const entry of entries) {
    // The short form has no dash after the cost.
    const [head, rest] = splitAtDash(DASH.test(entry.text) ? entry.text : entry.text.replace(/[✹❂]+/, "$& —"));
    if (head === entry.text || !readName(head)) keepUnread(creature.draft, entry);
    else if (isInVersion(head, creature)) {
      const art = createDraft("technick", readName(head), entry.number);
      const cost = readFlameCost(head);
      const [stars = ""] = /✦+/.exec(head) ?? [];
      if (isLicense) art.guesses = { ...guessTrigger(cost), stars: stars.length };
      // Only a cost that is printed overrules that of an art which is already known.
      if (/[✹❂]/.test(head)) Object.assign(art.values, cost);
      art.paragraphs.push(isLicense ? rest : `${stars} ${rest}`.trim());
      creature.draft.items.push(art);
    }
  }
}

/** Mends a wrap between a License's cost and its dash, which would otherwise each start an entry. */
function joinCostsToText(lines: readonly Line[]): Line[] {
  const isCost = (line: Line | undefined): boolean => !!line && /[✹❂]$/.test(line.text) && !DASH.test(line.text);
  const isText = (line: Line | undefined): boolean => line?.text.search(DASH) === 0;
  return lines.flatMap((line, index) => {
    if (isText(line) && isCost(lines[index - 1])) return [];
    return isCost(line) && isText(lines[index + 1]) ? joinLines(lines.slice(index, index + 2)) : line;
  });
}
