import { get } from "es-toolkit/compat";
import { expect, vi } from "vitest";
import { readLanguage } from "../../../tools/build/language";
import { ROOT } from "../../../tools/project";

export const ENGLISH: any = readLanguage(ROOT);

/** Stands in for `game.i18n`, with our English strings behind a translation. */
export function speak(lang: string, translations: object = lang === "en" ? ENGLISH : {}) {
  const find = (key: string, fallback = true): string | undefined =>
    [get(translations, key), fallback && get(ENGLISH, key)].find((found) => typeof found === "string");
  const localize = (key: string) => find(key) ?? expect.fail(`There is no string ${key}`);
  const format = (key: string, data: Record<string, string> = {}) =>
    localize(key).replace(/\{(\w+)\}/g, (_, name) => data[name] ?? expect.fail(`${key} lacks ${name}`));
  const has = (key: string, fallback?: boolean) => find(key, fallback) !== undefined;
  vi.stubGlobal("game", { i18n: { lang, translations, has, localize, format } });
}
