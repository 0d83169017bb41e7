/** Everything that depends on the reader's language: strings, plurals, numbers, lists and alphabetical order. */
import { compact, mapValues, memoize } from "es-toolkit";
import type { Rejection } from "../engine/workflow/workflow";

type Values = Record<string, string | number>;

const FALLBACK_LANGUAGE = "en";

// Formatters are slow to make, and a sheet asks for hundreds. Each is made when it is first needed.
const getPluralRules = memoize((language: string) => new Intl.PluralRules(language));
const getNumberFormat = memoize((language: string) => new Intl.NumberFormat(language));
const getSignedFormat = memoize((language: string) => new Intl.NumberFormat(language, { signDisplay: "always" }));
const getPercentFormat = memoize((language: string) => new Intl.NumberFormat(language, { style: "percent" }));
const getAndFormat = memoize((language: string) => new Intl.ListFormat(language));
// Not the type "unit", which has no separator at all in Chinese.
const getCommasFormat = memoize((language: string) => new Intl.ListFormat(language, { style: "narrow" }));
const getCollator = memoize((language: string) => new Intl.Collator(language, { numeric: true }));

/** The language that our strings are in. With no translation they are English, and so are the lists inside them. */
function getLanguage(): string {
  return game.i18n.translations.KTB ? game.i18n.lang : FALLBACK_LANGUAGE;
}

/** The number that decides a string's plural form: `count`, or else the first number that the string shows. */
function findCount(key: string, values: Values): number | undefined {
  const shown = [...game.i18n.localize(`${key}.other`).matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => values[name]);
  return [values.count, ...shown].find((value) => typeof value === "number");
}

/**
 * Any string may be a group of plural forms, whether or not it is one in English. A form that a translation lacks gives
 * way to its `other`, and a string that it lacks gives way to English, by the rules of English.
 */
export function findPluralForm(key: string, count: number | undefined): string {
  const listForms = (language: string): string[] => {
    const form = count === undefined ? "other" : getPluralRules(language).select(count);
    return [`${key}.${form}`, `${key}.other`, key];
  };
  const translated = listForms(getLanguage()).find((each) => game.i18n.has(each, false));
  return translated ?? listForms(FALLBACK_LANGUAGE).find((each) => game.i18n.has(each)) ?? key;
}

function fillIn(key: string, values: Values): string {
  return game.i18n.format(
    key,
    mapValues(values, (value) => (typeof value === "number" ? formatNumber(value) : String(value))),
  );
}

/**
 * A translated string, as plain text: escape it wherever it goes into HTML by any way but a template. Pass numbers as
 * numbers, so that they are written as the language writes them and can choose a plural form.
 */
export function t(key: string, values?: Values): string {
  if (!values) return game.i18n.localize(key);
  return fillIn(game.i18n.has(`${key}.other`) ? findPluralForm(key, findCount(key, values)) : key, values);
}

/** For a string that has plural forms in English. It fills in `{count}`. */
export function plural(key: string, count: number, values: Values = {}): string {
  return fillIn(findPluralForm(key, count), { count, ...values });
}

export function findKey(...keys: string[]): string | undefined {
  return keys.find((key) => game.i18n.has(key));
}

/** The first of these strings that exists. Stored data outlives the strings of the version or module that made it. */
export function findWords(fallback: string, ...keys: (string | undefined)[]): string {
  const key = findKey(...compact(keys));
  return key ? t(key) : fallback;
}

export function describeRejection({ refused, data }: Rejection): string {
  const values = data && mapValues(data, (value) => (Array.isArray(value) ? joinWithCommas(value) : value));
  return t(`KTB.rejection.${refused}`, values);
}

/** Tells the user why something did not happen. Notifications take HTML, so the words are escaped. */
export function warn(why: Rejection | string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(typeof why === "string" ? why : describeRejection(why)));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

export function formatNumber(value: number): string {
  // Adding zero turns −0, which Intl would show with its sign, into 0.
  return getNumberFormat(getLanguage()).format(value + 0);
}

/** With a true minus sign. */
export function formatSigned(value: number): string {
  return getSignedFormat(getLanguage())
    .format(value + 0)
    .replace("-", "−");
}

/** Never rounds a chance to a certainty, either way. */
export function formatPercent(chance: number): string {
  const percent = getPercentFormat(getLanguage());
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return `<${percent.format(0.01)}`;
  return rounded === 100 && chance < 1 ? `>${percent.format(0.99)}` : percent.format(rounded / 100);
}

/** "Rest: Yeyra". Languages differ even over the colon. */
export function joinLabel(label: string, text: string): string {
  return t("KTB.common.labelled", { label, text });
}

/** "Physique 3", or "Long range −2". */
export function joinRating(name: string, rating: number | string): string {
  return t("KTB.common.rated", { name, rating });
}

/** "A, B, and C", for a list inside a sentence. */
export function joinWithAnd(items: readonly string[]): string {
  return getAndFormat(getLanguage()).format(items);
}

/** "A, B, C", for a list that stands alone. */
export function joinWithCommas(items: readonly string[]): string {
  return getCommasFormat(getLanguage()).format(items);
}

/** Sorts by `name` in the language's alphabetical order, with "Thug 2" before "Thug 10". */
export function compareNames(a: { name: string }, b: { name: string }): number {
  return getCollator(getLanguage()).compare(a.name, b.name);
}
