/** Reads actors and items that the system `10kswordsfoundry` exported with Foundry's Export Data. */
import { attempt, clamp, compact, mapValues, sumBy } from "es-toolkit";
import { getPath, isRecord } from "../../engine/workflow/paths";
import { reject } from "../../engine/workflow/workflow";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../character/traits";
import { buildHumanoid } from "./body";
import { createDraft, keepUnread, refuseText, type Draft, type Reading } from "./draft";
import { getUsualHitPoints, toHealthLevels, toWounds } from "./hit-points";
import { findCultivation } from "./names";
import {
  PEER_ID,
  PEER_PARTS,
  createNumberReader,
  keepAsText,
  readList,
  readLooseNumber,
  readText,
  startDraft,
} from "./peer-fields";
import { readPeerItem } from "./peer-items";
import { createSect, getValue, setFlame, setMorale } from "./ratings";

/** In the order of `CORES`. The edition 2.0.3 calls its Cores `cultivations`. */
const CORE_PATHS = {
  current: ["phy", "mot", "mnd", "wit", "voc", "spi"].map((id) => `cores.${id}`),
  older: ["vio", "grc", "dia", "sav", "wrd", "spi"].map((id) => `cultivations.${id}`),
};

function readRatings(source: unknown, fighter: Draft): void {
  const read = createNumberReader(source, fighter);
  // Nothing says which edition an actor is played in, but the other edition's Cores are left at 1.
  const [current, older] = [CORE_PATHS.current, CORE_PATHS.older].map((paths) => paths.map((path) => read(path, 1)));
  const isOlder = current?.every((rating) => rating === 1) && older?.some((rating) => rating !== 1);
  if (isOlder) fighter.warnings.push({ line: 0, reason: reject("import.olderEdition") });
  for (const [index, core] of CORES.entries()) fighter.values[`cores.${core}`] = (isOlder ? older : current)?.[index];

  for (const id of CULTIVATIONS) fighter.values[`cultivations.${id}`] = 0;
  const skills = getPath(source, "system.skills");
  for (const key of isRecord(skills) ? Object.keys(skills) : []) {
    const [id, rating] = [findCultivation(key), read(`skills.${key}`)];
    if (id) fighter.values[`cultivations.${id}`] = rating;
    else if (rating > 0) keepUnread(fighter, { number: 0, text: `${key}: ${rating}` });
  }
  for (const [index, sect] of readList(source, "system.esoteric").entries()) {
    const name = readText(sect, "name");
    if (name) fighter.items.push(createSect(name, read(`esoteric.${index}.value`), 0));
  }
}

/** An actor has Assets as items, or in an older list. */
function countAssetStars(source: unknown, key: string): number {
  const items = readList(source, "items").filter((item) => readText(item, "type") === "asset");
  const assets = [...readList(source, "system.assets"), ...items.map((item) => getPath(item, "system"))];
  return sumBy(assets, (asset) => (readText(asset, "key") === key ? readLooseNumber(asset, "stars", 1) : 0));
}

/** Two Assets add hit points, which the export does not hold. */
function getAssetHitPoints(source: unknown, id: string): number {
  const frame = countAssetStars(source, "mountainFrame");
  if (id !== "head") return Number(frame >= (id === "torso" ? 1 : 2));
  return Number(frame >= 3) + clamp(countAssetStars(source, "anvilHead") - 1, 0, 2);
}

function readBody(source: unknown, fighter: Draft): void {
  const read = createNumberReader(source, fighter);
  const usual = getUsualHitPoints(getValue(fighter, "cores.physique"), getValue(fighter, "sidhi"));
  const levels: Record<string, number> = {};
  for (const [part, id] of Object.entries(PEER_PARTS)) {
    const hitPoints = Math.max(1, usual + read(`parts.${id}.hpBonus`) + getAssetHitPoints(source, id));
    levels[part] = toHealthLevels(hitPoints, usual);
    fighter.values[`parts.${part}.wounds`] = toWounds(read(`parts.${id}.damage`), hitPoints, levels[part]);
  }
  Object.assign(
    fighter.values,
    buildHumanoid((part) => levels[part] ?? 1),
  );
}

/** A foe has its armour's Soak in `soakBase` as well. Whatever of that no armour explains becomes an armour itself. */
function readItems(source: unknown, fighter: Draft): void {
  const read = createNumberReader(source, fighter);
  const base: Record<string, number> = mapValues(PEER_PARTS, (id) => read(`parts.${id}.soakBase`));
  const parts = Object.keys(base);
  for (const each of readList(source, "items")) {
    const item = readPeerItem(each);
    const isEquipped = getPath(each, "system.equipped") === true;
    if (!item) keepUnread(fighter, { number: 0, text: `${readText(each, "name")} (${readText(each, "type")})` });
    else fighter.items.push(item);
    if (item?.type === "weapon") item.guesses.readied = isEquipped;
    if (item?.type !== "armor") continue;
    const getSoak = (part: string): number => getValue(item, `soak.${part}`);
    const isCounted =
      fighter.type === "goon" && (isEquipped || parts.every((part) => getSoak(part) <= (base[part] ?? 0)));
    item.values.worn = isEquipped || isCounted;
    if (isCounted) for (const part of parts) base[part] = Math.max(0, (base[part] ?? 0) - getSoak(part));
  }
  if (parts.every((part) => base[part] === 0)) return;
  const values = Object.fromEntries(parts.map((part) => [`soak.${part}`, base[part]]));
  fighter.items.push({ ...createDraft("armor", "Soak", 0), values });
}

function describeAsset(asset: unknown): string {
  const stars = "✦".repeat(clamp(readLooseNumber(asset, "stars", 1), 0, MAX_CULTIVATION));
  return compact([readText(asset, "name") || readText(asset, "key"), stars, readText(asset, "notes")]).join(" ");
}

function readActor(source: unknown, type: "wanderer" | "goon"): Draft {
  const fighter = startDraft(type, source, "system.notes");
  const read = createNumberReader(source, fighter);
  const { values } = fighter;
  Object.assign(values, { sidhi: read("sidhi"), xp: read("xp"), foundation: read("foundation"), purse: read("mag") });
  readRatings(source, fighter);
  readBody(source, fighter);
  readItems(source, fighter);

  const wornMorale = sumBy(readList(source, "items"), (item) =>
    getPath(item, "system.equipped") === true ? readLooseNumber(item, "system.r21.morale") : 0,
  );
  const morale =
    1 +
    getValue(fighter, "cores.spirit") +
    getValue(fighter, "cultivations.stillness") +
    read("moraleBonus") +
    wornMorale;
  setMorale(fighter, morale, read("morale.value", morale));
  if (getPath(source, "system.ardor.max") !== undefined) setFlame(fighter, read("ardor.max"));
  values["flame.burnt"] = read("ardor.burnt");
  const faster = read("moveBonus");
  if (type === "goon" || faster !== 0) values["movement.base"] = getValue(fighter, "cores.motorics") + faster;

  for (const path of ["savings", "scorch", "fatigue"]) {
    const value = read(path);
    if (value > 0) keepAsText(fighter, `${path}: ${value}`);
  }

  const lines = [
    ...["culture", "job", "truth", "alignment"].map((path) => readText(source, `system.${path}`)),
    ...readList(source, "system.attachments").map((each) => readText(each, "text")),
    ...readList(source, "system.assets").map(describeAsset),
  ];
  fighter.paragraphs = [...lines, ...fighter.paragraphs];
  return fighter;
}

function readDocument(source: unknown): Reading {
  const [name, type] = [readText(source, "name"), readText(source, "type").toLowerCase()];
  const system = readText(source, "_stats.exportSource.systemId") || readText(source, "_stats.systemId") || PEER_ID;
  if (system !== PEER_ID) return refuseText(reject("import.otherSystem", { name, system }));
  if (!name) return refuseText(reject("import.missing", { label: "name" }));
  const isActor = type === "wanderer" || type === "npc";
  const draft = isActor ? readActor(source, type === "npc" ? "goon" : "wanderer") : readPeerItem(source);
  return draft ? { entries: [[draft]], warnings: [] } : refuseText(reject("import.otherDocument", { name, type }));
}

/** Takes one document, or a list of them. */
export function readPeerExport(text: string): Reading {
  const [error, parsed] = attempt<unknown, Error>(() => JSON.parse(text));
  if (error) return refuseText(reject("import.brokenExport", { cause: error.message }));
  const readings = (Array.isArray(parsed) ? parsed : [parsed]).map(readDocument);
  return {
    entries: readings.flatMap(({ entries }) => entries),
    warnings: readings.flatMap(({ warnings }) => warnings),
  };
}
