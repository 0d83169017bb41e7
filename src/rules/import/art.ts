/** Reads a Technick or Magick as the book prints it. */
import { reject } from "../../engine/workflow/workflow";
import { magickShape } from "../character/art-shape";
import type { Block } from "./blocks";
import { createDraft, keepUnread, type Draft, type Values } from "./draft";
import { joinLines, type Line } from "./lines";
import { findCore, findCultivation, toKey, toTitle } from "./names";

const SECONDS_IN_A_CUT = 3;
const LABELS = {
  technick: /^(licen[sc]e|needs)\b:? ?/i,
  magick: /^(licen[sc]e|needs|mantras?|mudras?|check|charge(?: time)?|effect)\b:? ?/i,
};
const WEAPON_KINDS: [string, RegExp][] = [
  ["polearm", /^polearms?$/i],
  ["ranged", /^(?:ranged(?: weapon)?|(?:hand|long)?gun|(?:cross)?bow)s?$/i],
  ["melee", /^(?:melee(?: weapon)?|sword|saber|dagger|blade|cleaver|bludgeon|whip)s?$/i],
];

export function readFlameCost(marks: string): Values {
  return { "cost.burn": marks.split("✹").length - 1, "cost.install": marks.split("❂").length - 1 };
}

/** An art that installs Flame is a stance. Any other is an action, until its owner gives it a trigger. */
export function guessTrigger(cost: Values): Values {
  return { on: Number(cost["cost.install"]) > 0 ? "installed" : "action" };
}

export function toCuts(seconds: number): number {
  return Math.ceil(seconds / SECONDS_IN_A_CUT);
}

/** Each label counts once. One in small letters may be a wrapped word, so it counts only if none has capitals. */
function splitFields({ kind, lines }: Block): Map<string, Line[]> {
  const pattern = kind === "magick" ? LABELS.magick : LABELS.technick;
  const hasCapitals = lines.some(({ text }) => /^(?:LICEN[SC]E|NEEDS)\b/.test(text));
  let field: Line[] = [];
  const fields = new Map([["flavour", field]]);
  for (const whole of lines) {
    for (const piece of kind === "magick" ? whole.text.split(" | ") : [whole.text]) {
      const [found = "", label = ""] = pattern.exec(piece) ?? [];
      const id = label
        .toLowerCase()
        .replace(/ time|(?<=ra)s$/, "")
        .replace("licence", "license");
      const starts = label && !fields.has(id) && (!hasCapitals || label === label.toUpperCase());
      if (starts) fields.set(id, (field = []));
      const text = starts ? piece.slice(found.length) : piece;
      if (text) field.push({ number: whole.number, text });
    }
  }
  return fields;
}

/** Returns the lines after the Stars. */
function readLicense(art: Draft, lines: Line[]): Line[] {
  const end =
    Math.max(
      0,
      lines.slice(0, 4).findIndex(({ text }) => text.includes("✦")),
    ) + 1;
  const [, sect, stars = "", rest] = /^([^✦]+)(✦*) ?(.*)$/.exec(joinLines(lines.slice(0, end)).text) ?? [];
  if (sect) Object.assign(art.values, { sect: toTitle(sect), stars: stars.length });
  else art.warnings.push({ line: art.line, reason: reject("import.missing", { label: "LICENSE" }) });
  return sect ? [...(rest ? [{ number: art.line, text: rest }] : []), ...lines.slice(end)] : lines;
}

/** Returns the lines after the cost and the weapon, which are a Technick's rules. */
function readNeeds(art: Draft, lines: Line[]): Line[] {
  const end = lines[0]?.text.endsWith(";") ? 2 : 1;
  const needs = joinLines(lines.slice(0, end));
  const [marks = ""] = /^[✹❂ ;,—–-]*/.exec(needs.text) ?? [];
  const rest = needs.text.slice(marks.length).replace(/\.$/, "");
  Object.assign(art.values, readFlameCost(marks));
  const kind = WEAPON_KINDS.find(([, words]) => words.test(rest))?.[0];
  const printed = { ...needs, text: `NEEDS ${needs.text}` };
  if (kind) art.guesses["when.weaponKind"] = kind;
  if (/^empty hands?$/i.test(rest)) art.guesses["when.wielding"] = "emptyHand";
  else if (rest && !kind) keepUnread(art, printed);
  else if (rest) art.paragraphs.push(printed.text);
  return lines.slice(end);
}

function readCasting(art: Draft, fields: Map<string, Line[]>): void {
  const read = (id: string): Line => joinLines(fields.get(id) ?? []);
  art.guesses.magick = magickShape.create();
  Object.assign(art.values, { "magick.mantra": read("mantra").text, "magick.mudra": read("mudra").text });

  const check = read("check");
  const [coreName = "", rolled = ""] = check.text.split("+");
  const core = findCore(coreName);
  const cultivation = findCultivation(rolled);
  if (core) Object.assign(art.values, { "magick.core": core, "magick.cultivation": cultivation ?? "" });
  const isKnown = core && (cultivation || [toKey(String(art.values.sect)), ""].includes(toKey(rolled)));
  if (check.text && !isKnown) keepUnread(art, { ...check, text: `CHECK ${check.text}` });

  const charge = read("charge");
  const [, seconds] = /^(\d{1,4}) ?(?:s|secs?|seconds?)?\.?$/i.exec(charge.text) ?? [];
  if (seconds) art.values["magick.charge"] = toCuts(Number(seconds));
  else if (charge.text) keepUnread(art, { ...charge, text: `CHARGE TIME ${charge.text}` });
}

export function readArt(block: Block): Draft {
  const art = createDraft("technick", toTitle(block.name), block.number);
  const fields = splitFields(block);
  art.paragraphs.push(joinLines(fields.get("flavour") ?? []).text);
  const rules = [
    readLicense(art, fields.get("license") ?? []),
    readNeeds(art, fields.get("needs") ?? []),
    fields.get("effect") ?? [],
  ];
  art.paragraphs.push(...rules.map((lines) => joinLines(lines).text));
  Object.assign(art.guesses, guessTrigger(art.values));
  if (block.kind === "magick") readCasting(art, fields);
  return art;
}
