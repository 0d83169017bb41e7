/** A fighter's Cores and Cultivations, and the numbers that follow from them. */
import { flattenObject, mapValues } from "es-toolkit";
import { reject } from "../../engine/workflow/workflow";
import { createDraft, keepUnread, type Draft, type Values } from "./draft";
import { NUMBERS, pickNumber, type Line } from "./lines";
import { findCore, findCultivation, toTitle } from "./names";

const FLAME_AT_SIDHI_0 = 3;
const RATING = new RegExp(String.raw`([^\d✦]{1,80})(${NUMBERS}|✦{1,9}(?:/✦{1,9}){0,8})`, "gy");

export function getValue({ values }: Pick<Draft, "values">, path: string, usual = 0): number {
  return Number(values[path] ?? usual);
}

export function createSect(name: string, rating: number, line: number): Draft {
  const sect = createDraft("cultivation", toTitle(name), line);
  sect.values.rating = rating;
  const standsInFor = /\b(?:gun|bow)\b/i.test(name) ? "handEyeCoordination" : "beastShrine";
  sect.guesses = { key: sect.name, standsInFor };
  return sect;
}

/** Reads one or more of `NAME 3` and `NAME ✦✦`. A name that is no Core or Cultivation is a Sect's. */
export function readRatings(fighter: Draft, piece: Line, version: number): void {
  let end = 0;
  for (const { 0: whole, 1: printed = "", 2: numbers = "" } of piece.text.matchAll(RATING)) {
    end += whole.length;
    const [name, rating] = [printed.replace(/[:,]/g, " ").trim(), pickNumber(numbers, version)];
    const core = findCore(name);
    const cultivation = core ? undefined : findCultivation(name);
    if (core) fighter.values[`cores.${core}`] = rating;
    else if (cultivation) fighter.values[`cultivations.${cultivation}`] = rating;
    else if (!/\p{L}/u.test(name)) keepUnread(fighter, { ...piece, text: whole.trim() });
    else if (rating > 0) {
      const sect = createSect(name, rating, piece.number);
      fighter.items.push({ ...sect, ifUnmatched: reject("import.newSect", { name: sect.name }) });
    }
  }
  const rest = piece.text.slice(end).trim();
  if (rest && rest !== ".") keepUnread(fighter, { ...piece, text: rest });
}

export function getUsualMorale(fighter: Pick<Draft, "values">): number {
  return getValue(fighter, "cores.spirit", 1) + getValue(fighter, "cultivations.stillness");
}

/** Call once the Cores and Cultivations are read: the bonus makes up the difference from our usual maximum. */
export function setMorale(fighter: Draft, max: number, value = max): void {
  fighter.values["morale.value"] = Math.min(value, max);
  fighter.values["morale.bonus"] = max - getUsualMorale(fighter);
}

function getUsualFlame(fighter: Pick<Draft, "values">): number {
  return FLAME_AT_SIDHI_0 + getValue(fighter, "sidhi");
}

export function setFlame(fighter: Draft, max: number): void {
  fighter.values["flame.bonus"] = max - getUsualFlame(fighter);
}

/** For a fighter who was imported before: a stated maximum must allow for the ratings that the text leaves as stored. */
export function fitBonuses(values: Values, stored: object): Values {
  const stated = { values };
  const merged = { values: { ...flattenObject(stored), ...values } };
  const excesses: Record<string, number> = {
    "morale.bonus": getUsualMorale(merged) - getUsualMorale(stated),
    "flame.bonus": getUsualFlame(merged) - getUsualFlame(stated),
  };
  return mapValues(values, (value, path) => (excesses[path] ? Number(value) - excesses[path] : value));
}
