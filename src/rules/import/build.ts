/** Turns drafts into whole documents: matched by name to what is known, within our limits, and ready to fight. */
import { clamp, escape, mapValues } from "es-toolkit";
import { getPath, withPath } from "../../engine/workflow/paths";
import { reject } from "../../engine/workflow/workflow";
import { listParts } from "../body/parts";
import { getNearestPart, getPlan } from "../body/plans";
import {
  actorShape,
  armorShape,
  gearShape,
  goonShape,
  sectShape,
  technickShape,
  weaponShape,
} from "../character/types";
import type { ActorData, WeaponData } from "../character/types";
import type { Shape } from "../shapes";
import { isActorType, type Draft, type DraftType, type Values, type Warning } from "./draft";
import { getMatchKey } from "./names";

/** An item that a draft of the same name and type starts from. */
export interface Match {
  /** Where it is, in the user's words, such as a compendium's title. */
  place: string;
  img?: string;
  system: object;
}

export interface Built {
  /** What a later import knows it by. */
  key: string;
  type: DraftType;
  name: string;
  img?: string;
  /** For a new document. */
  system: object;
  /** For one that was imported before. */
  values: Values;
  matchedIn?: string;
  items: Built[];
  /** Whether the text says nothing of the types of item that it does not list. */
  isPartial: boolean;
  /** Its items' too. */
  warnings: Warning[];
}

const SHAPES: Record<DraftType, Shape> = {
  goon: goonShape,
  wanderer: actorShape,
  weapon: weaponShape,
  armor: armorShape,
  gear: gearShape,
  technick: technickShape,
  cultivation: sectShape,
};

/** A weapon with one of these words in its name belongs to a Part of that role. */
const NATURAL_WEAPONS: [string, RegExp][] = [
  ["head", /\b(?:fangs?|bite|jaws?|teeth|beak|horns?|tusks?|maw|tongue|breath|mandibles)$/i],
  ["arm", /\b(?:claws?|fists?|pincers?)$/i],
  ["leg", /\b(?:talons?|hoof|hooves|kick|stomp)$/i],
  ["tail", /\b(?:tail|sting(?:er)?|tentacles?)$/i],
];

/** Foundry would make a roll of `[[`, and a link of `@Name[`, so an invisible joiner parts them. */
function toHtml(paragraphs: readonly string[]): string {
  const toParagraph = (text: string): string =>
    `<p>${escape(text).replace(/\[(?=\[)|@(?=\w{1,30}\[)/g, "$&\u2060")}</p>`;
  return paragraphs.filter(Boolean).map(toParagraph).join("");
}

function findField(root: Shape, path: string): Shape | undefined {
  return path
    .split(".")
    .reduce<Shape | undefined>((shape, key) => (shape?.kind === "object" ? shape.fields[key] : undefined), root);
}

/** Brings each number within what its field allows, and warns of each that it changes. */
function fitValues(draft: Draft, values: Values, warnings: Warning[]): Values {
  return mapValues(values, (value, path) => {
    const field = findField(SHAPES[draft.type], path);
    if (typeof value !== "number" || field?.kind !== "number") return value;
    const { min = -Infinity, max = Number.MAX_SAFE_INTEGER, integer } = field.limits;
    const fitted = clamp(integer ? Math.round(value) : value, min, max) || 0;
    if (fitted !== value) {
      warnings.push({
        line: draft.line,
        reason: reject("import.outOfRange", { name: draft.name, path, value, fitted }),
      });
    }
    return fitted;
  });
}

function applyValues(system: object, values: Values): object {
  return Object.entries(values).reduce((data, [path, value]) => withPath(data, path, value), system);
}

/** Puts weapons in hand, in their order, for as long as there are arms. A body with no arms has natural weapons. */
function readyWeapons(fighter: ActorData, drafts: readonly Draft[], items: readonly Built[]): void {
  const plan = getPlan(fighter);
  const freeArms = listParts(plan, "arm");
  const hasArms = freeArms.length > 0;
  for (const [index, item] of items.entries()) {
    if (item.type !== "weapon") continue;
    const weapon = item.system as WeaponData;
    const role = NATURAL_WEAPONS.find(([, words]) => words.test(item.name))?.[0];
    if (weapon.natural || !hasArms || (role && !item.matchedIn)) {
      const hand = getNearestPart(plan, weapon.natural ? weapon.hand : (role ?? "head")).id;
      item.system = { ...weapon, natural: true, readied: true, hand };
      continue;
    }
    const readied = drafts[index]?.guesses.readied !== false && freeArms.length >= weapon.hands;
    const [hand = weapon.hand, offHand = ""] = readied ? freeArms.splice(0, weapon.hands) : [];
    item.system = { ...weapon, readied, hand, offHand, lost: false };
  }
}

/** `findMatch` is asked about each item, by its key from `getMatchKey`. */
export function buildDocument(draft: Draft, findMatch: (key: string) => Match | undefined): Built {
  const { type, name } = draft;
  const key = getMatchKey(type, name);
  const match = isActorType(type) ? undefined : findMatch(key);
  const warnings = [...draft.warnings];
  if (!match && draft.ifUnmatched) warnings.push({ line: draft.line, reason: draft.ifUnmatched });

  const values = fitValues(draft, draft.values, warnings);
  const description = (draft.html ?? "") + toHtml(draft.paragraphs);
  // A stat block has only a line about each art, so it adds to the art's own text.
  const known = type === "technick" && !draft.html ? String(getPath(match?.system, "description") ?? "") : "";
  if (description) values[isActorType(type) ? "biography" : "description"] = known + description;
  const guessed = applyValues(SHAPES[type].create() as object, fitValues(draft, draft.guesses, []));
  let system = applyValues({ ...guessed, ...structuredClone(match?.system) }, values);
  // The match may be a Technick where this is a Magick, or be always on where this has a cost.
  if (match && type === "technick") {
    const { magick, on } = match.system as Values;
    if ((draft.guesses.magick && !magick) || (on === "always" && draft.guesses.on))
      system = applyValues(guessed, values);
  }

  const counts = new Map<string, number>();
  const items = draft.items.map((each) => {
    const item = buildDocument(each, findMatch);
    counts.set(item.key, (counts.get(item.key) ?? 0) + 1);
    return { ...item, key: `${key}/${item.key}/${counts.get(item.key)}` };
  });
  if (isActorType(type)) readyWeapons(system as ActorData, draft.items, items);
  const all = [...warnings, ...items.flatMap((item) => item.warnings)].toSorted((a, b) => a.line - b.line);
  return {
    key,
    type,
    name,
    img: draft.img ?? match?.img,
    system,
    values,
    matchedIn: match?.place,
    items,
    isPartial: draft.isPartial ?? false,
    warnings: all,
  };
}
