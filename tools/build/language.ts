import { join } from "node:path";
import { mergeWith } from "es-toolkit";
import { filesIn, isRecord, readJson } from "../project";

/** The strings are kept in one file for each feature, and ship as one. */
export function readLanguage(root: string): Record<string, unknown> {
  const strings: Record<string, unknown> = {};
  for (const file of filesIn(root, "lang/en", ".json")) {
    mergeWith(strings, readJson<Record<string, unknown>>(join(root, file)), (known: unknown, added: unknown, key) => {
      if (known === undefined || (isRecord(known) && isRecord(added))) return undefined;
      throw new Error(`${file}: another language file already defines "${key}"`);
    });
  }
  return strings;
}
