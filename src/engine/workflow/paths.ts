/** Dotted paths, such as `system.morale.value`, on plain data. */
import { get } from "es-toolkit/compat";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Typed as unknown, where `get` itself would give `any`. */
export function getPath(root: unknown, path: string): unknown {
  return get(root, path);
}

/** A copy of `root` with one value replaced; everything off the path is shared. */
export function withPath<T>(root: T, path: string, value: unknown): T {
  const dot = path.indexOf(".");
  const key = dot < 0 ? path : path.slice(0, dot);
  const parent: Record<string, unknown> = isRecord(root) ? root : {};
  return { ...parent, [key]: dot < 0 ? value : withPath(parent[key], path.slice(dot + 1), value) } as T;
}
