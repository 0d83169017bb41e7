import { isV14 } from "./generation";

/** The part of an update that deletes these keys from the object at `path`. */
export function buildKeyDeletions(path: string, keys: readonly string[]): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(keys.map((key) => [`${path}.-=${key}`, null]));
  const { _del } = globalThis as unknown as { _del: unknown };
  return Object.fromEntries(keys.map((key) => [`${path}.${key}`, _del]));
}
