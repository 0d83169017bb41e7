import { isV14 } from "./generation";

/** The part of an update that deletes these keys from the object at `path`. */
export function buildKeyDeletions(path: string, keys: readonly string[]): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(keys.map((key) => [`${path}.-=${key}`, null]));
  return Object.fromEntries(keys.map((key) => [`${path}.${key}`, getDeletionOperator()]));
}

/** The key that this entry of an update deletes, if it deletes one. */
export function readKeyDeletion(key: string, value: unknown): string | undefined {
  if (key.startsWith("-=")) return key.slice(2);
  return isV14() && value === getDeletionOperator() ? key : undefined;
}

function getDeletionOperator(): unknown {
  return (globalThis as unknown as { _del: unknown })._del;
}
