/** Reads an item that the system `10kswordsfoundry` exported. */
import { round } from "es-toolkit";
import { getPath, isRecord } from "../../engine/workflow/paths";
import { magickShape } from "../character/art-shape";
import { guessTrigger, toCuts } from "./art";
import type { Draft, ItemType, Values } from "./draft";
import { findCore, findCultivation } from "./names";
import { PEER_ID, PEER_PARTS, createNumberReader, keepAsText, readList, readText, startDraft } from "./peer-fields";
import { getValue } from "./ratings";
import { buildRange } from "./stat-items";

const TYPES = new Map<string, ItemType>([
  ["weapon", "weapon"],
  ["fashion", "armor"],
  ["armor", "armor"],
  ...["gear", "accessory", "ammunition", "salvage", "barang"].map((type): [string, ItemType] => [type, "gear"]),
  ...["technique", "magick", "trait", "asset"].map((type): [string, ItemType] => [type, "technick"]),
]);

/** What each of the book's weapon profiles changes from a plain melee weapon. */
const MELEE_PROFILES = new Map<string, Values>([
  ["dagger", { core: "motorics" }],
  ["whip", { core: "motorics", cultivation: "thewsAndSinews", reach: 3 }],
  ["polearm", { reach: 3, hands: 2 }],
]);
const RANGED_PROFILES = new Map([
  ["launcher", { metres: 20, hands: 1 }],
  ["bow", { metres: 250, hands: 2 }],
  ["crossbow", { metres: 125, hands: 2 }],
  ["handgun", { metres: 30, hands: 1 }],
  ["longgun", { metres: 400, hands: 2 }],
]);
const LEAST_BURST = 3;
const TWO_HANDED_MODS = ["doublehand", "great", "colossal"];
const TAG_MODS = ["smashing", "ritual"];
/** Each adds 1 to the Soak of what its armour covers. The last does nothing on the Head. */
const SOAK_MODS = ["reinforced", "mourningLacquer", "magnetic", "retributiveScript"];

/** The mods that change no number here, of either edition. */
function listOtherMods(source: unknown): string[] {
  const listTicked = (path: string): string[] => {
    const mods = getPath(source, path);
    return isRecord(mods) ? Object.keys(mods).filter((mod) => mods[mod] === true) : [];
  };
  const known = ["auto", ...TWO_HANDED_MODS, ...TAG_MODS];
  return [
    ...listTicked("system.r21.mods").filter((mod) => !known.includes(mod)),
    ...listTicked("system.properties"),
    ...readList(source, "system.mods").map((mod) => readText(mod, "name")),
  ].filter(Boolean);
}

function readWeapon(source: unknown, weapon: Draft): void {
  const read = createNumberReader(source, weapon);
  const has = (mod: string): boolean => getPath(source, `system.r21.mods.${mod}`) === true;
  const profile = readText(source, "system.r21.profile");
  const isRanged = readText(source, "system.weaponType") === "ranged";
  const ranged = RANGED_PROFILES.get(profile) ?? (isRanged ? RANGED_PROFILES.get("handgun") : undefined);
  const [metres, extra, capacity] = [read("r21.range"), read("r21.reach"), read("r21.capacity")];
  const { values, guesses } = weapon;
  if (ranged) {
    Object.assign(values, buildRange((metres || ranged.metres) + extra));
    Object.assign(values, { core: "motorics", cultivation: "handEyeCoordination", hands: ranged.hands });
    if (capacity > 0) values["ammo.value"] = values["ammo.max"] = capacity;
    if (has("auto")) values.burst = Math.max(LEAST_BURST, read("r21.rate"));
  } else {
    Object.assign(values, MELEE_PROFILES.get(profile));
    values.reach = (metres || Number(values.reach ?? 1)) + extra;
  }
  if (TWO_HANDED_MODS.some(has)) values.hands = 2;
  guesses.tags = [...(profile === "polearm" ? ["polearm"] : []), ...TAG_MODS.filter(has)];
  for (const mod of listOtherMods(source)) keepAsText(weapon, `mod: ${mod}`);
}

function readArmor(source: unknown, armor: Draft): void {
  const read = createNumberReader(source, armor);
  const mod = readText(source, "system.r21.mod");
  for (const [part, id] of Object.entries(PEER_PARTS)) {
    const soak = read(`r21.coverage.${id}`);
    const isFitted = soak > 0 && SOAK_MODS.includes(mod) && !(id === "head" && mod === SOAK_MODS.at(-1));
    armor.values[`soak.${part}`] = soak + Number(isFitted);
  }
  if (mod) keepAsText(armor, `mod: ${mod}`);
}

/** The numbers that an item of our type has no field for. */
function keepOtherNumbers(source: unknown, item: Draft): void {
  const read = createNumberReader(source, item);
  const isGear = item.type === "gear";
  // The edition 2.0.3 has one pool of `armor` for the whole body.
  const paths = isGear ? Object.values(PEER_PARTS).map((id) => `r21.coverage.${id}`) : ["armor"];
  for (const path of paths) {
    const value = read(path);
    if (value > 0) keepAsText(item, `${path.replace("r21.", "")}: ${value}`);
  }
  const quantity = isGear ? 1 : read("quantity", 1);
  if (quantity > 1) keepAsText(item, `quantity: ${quantity}`);
}

function readArt(source: unknown, art: Draft, type: string): void {
  const read = createNumberReader(source, art);
  if (type === "asset")
    art.paragraphs.push(
      `${"✦".repeat(Math.min(5, Math.max(0, read("stars", 1))))} ${readText(source, "system.detail")}`.trim(),
    );
  if (type === "asset" || type === "trait") return;
  // Its `sect` is the Sect's name. Our arts name the Cultivation, which it keeps in a flag.
  const license = `flags.${PEER_ID}.sect21`;
  const stars = getPath(source, `${license}.stars`);
  Object.assign(art.values, {
    sect: readText(source, `${license}.cultivation`) || readText(source, "system.sect"),
    stars: typeof stars === "number" ? stars : Number(readText(source, `${license}.stars`)) || 0,
    "cost.burn": read("burnArdor"),
    "cost.install": read("installArdor"),
  });
  art.guesses = guessTrigger(art.values);
  if (type !== "magick") return;
  art.guesses.magick = magickShape.create();
  Object.assign(art.values, {
    "magick.mantra": readText(source, "system.mantra"),
    "magick.mudra": readText(source, "system.mudra"),
    "magick.core": findCore(readText(source, "system.r21.core")) ?? "spirit",
    "magick.cultivation": findCultivation(readText(source, "system.r21.skill")) ?? "",
    "magick.charge": toCuts(parseInt(readText(source, "system.r21.castTime"), 10) || 1),
  });
}

/** Null for a type that has no counterpart here, such as a job. */
export function readPeerItem(source: unknown): Draft | null {
  const peerType = readText(source, "type").toLowerCase();
  const type = TYPES.get(peerType);
  if (!type || !readText(source, "name")) return null;
  const item = startDraft(type, source, "system.description");
  const read = createNumberReader(source, item);
  if (type === "technick") readArt(source, item, peerType);
  else Object.assign(item.values, { price: read("magCost"), weight: read("r21.weight") });
  if (type === "weapon") readWeapon(source, item);
  if (type === "armor") readArmor(source, item);
  if (type === "gear") item.values.quantity = read("quantity", 1);
  // There a stack of ammunition has one weight, and here each round has its own.
  if (peerType === "ammunition")
    item.values.weight = round(getValue(item, "weight") / Math.max(1, getValue(item, "quantity")), 4);
  keepOtherNumbers(source, item);
  return item;
}
