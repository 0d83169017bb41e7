import { join } from "node:path";
import { filesIn, isRecord, readJson } from "../project";

type Strings = Record<string, unknown>;

/** Merges `lang/en.json` with every file in `lang/parts/`. A key that two files define is an error. */
export function mergeLanguage(root: string): Strings {
  const merged: Strings = {};
  const origins = new Map<string, string>();

  function merge(into: Strings, from: Strings, prefix: string, file: string): void {
    for (const [name, value] of Object.entries(from)) {
      const key = prefix + name;
      if (!Object.hasOwn(into, name)) {
        origins.set(key, file);
        into[name] = isRecord(value) ? {} : value;
      } else if (!isRecord(into[name]) || !isRecord(value)) {
        throw new Error(`${key} is defined in both ${origins.get(key)} and ${file}.`);
      }
      if (isRecord(value)) merge(into[name] as Strings, value, `${key}.`, file);
    }
  }

  for (const file of filesIn(root, "lang", ".json")) {
    if (file === "lang/en.json" || file.startsWith("lang/parts/")) merge(merged, readJson(join(root, file)), "", file);
  }
  return merged;
}
