import { join } from "node:path";
import { mergeWith, uniq } from "es-toolkit";
import { filesIn, isRecord, readJson, type LanguageEntry } from "../project";

/** The strings are kept in one file for each feature, and ship as one. */
export function readLanguage(root: string, code = "en"): Record<string, unknown> {
  const strings: Record<string, unknown> = {};
  for (const file of filesIn(root, `lang/${code}`, ".json")) {
    mergeWith(strings, readJson<Record<string, unknown>>(join(root, file)), (known: unknown, added: unknown, key) => {
      if (known === undefined || (isRecord(known) && isRecord(added))) return undefined;
      throw new Error(`${file}: another language file already defines "${key}"`);
    });
  }
  return strings;
}

/** The language's name for itself, as Foundry's menu of languages shows it. */
function nameLanguage(code: string): string {
  try {
    return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  } catch (cause) {
    throw new Error(`lang/${code}: name the folder with a language's code, such as lang/pl or lang/pt-BR.`, { cause });
  }
}

/** The manifest's `languages`: one for each folder of `lang/`. */
export function listLanguages(root: string): LanguageEntry[] {
  const codes = uniq(filesIn(root, "lang", ".json").map((file) => file.split("/")[1] ?? ""));
  return codes.map((code) => ({ lang: code, name: nameLanguage(code), path: `lang/${code}.json` }));
}
