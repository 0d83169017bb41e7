import { isV14 } from "./generation";

/** The part of an update that deletes these keys from the object at `path`. */
export function buildKeyDeletions(path: string, keys: readonly string[]): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(keys.map((key) => [`${path}.-=${key}`, null]));
  const { _del } = globalThis as unknown as { _del: unknown };
  return Object.fromEntries(keys.map((key) => [`${path}.${key}`, _del]));
}

/** One entry of an update, without the prefix or operator that says how it is applied. */
export interface UpdateEntry {
  key: string;
  value: unknown;
  mode: "merge" | "replace" | "delete";
}

/** What V14 adds. The types are those of V13. */
interface Operators {
  ForcedDeletion: new () => object;
  ForcedReplacement: (new () => object) & { get(operator: unknown): unknown };
}

export function readUpdateEntry(key: string, value: unknown): UpdateEntry {
  if (key.startsWith("-=")) return { key: key.slice(2), value: undefined, mode: "delete" };
  if (key.startsWith("==")) return { key: key.slice(2), value, mode: "replace" };
  if (!isV14()) return { key, value, mode: "merge" };
  // `_del` is only one instance of its class.
  const { ForcedDeletion, ForcedReplacement } = (foundry.data as unknown as { operators: Operators }).operators;
  if (value instanceof ForcedDeletion) return { key, value: undefined, mode: "delete" };
  if (value instanceof ForcedReplacement) return { key, value: ForcedReplacement.get(value), mode: "replace" };
  return { key, value, mode: "merge" };
}
