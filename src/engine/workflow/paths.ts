export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function getPath(root: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
}

/** A copy of `root` with one value replaced; everything off the path is shared. */
export function withPath<T>(root: T, path: string, value: unknown): T {
  const [key = "", ...rest] = path.split(".");
  const parent: Record<string, unknown> = isRecord(root) ? root : {};
  return { ...parent, [key]: rest.length > 0 ? withPath(parent[key], rest.join("."), value) : value } as T;
}

/** Equality of JSON values, whatever the order of their keys. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => sameValue(a[key], b[key]));
}
