/** Plain data, and the helpers that `foundry.utils` offers for it. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}

/** @public Reached through the `foundry` global. */
export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

/** Copies arrays and plain objects. Anything else, a Set included, is shared with the original. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = { ...value };
  for (const key of Object.keys(copy)) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, i) => equals(each, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => equals(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return (object as Data)[path];
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null || !(key in target)) return undefined;
    target = (target as Data)[key];
  }
  return target;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

const UNSAFE_KEYS = ["__proto__", "constructor", "prototype"];

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.includes(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expand(inner));
  return expanded;
}

/** Dotted keys expand at every depth, which is why a map must never be keyed by UUID. */
export function expandObject(object: object): Data {
  return expand({ ...object }) as Data;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object as Data)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = target[key];
    if (recursive && isPlainObject(current) && isPlainObject(value)) {
      mergeObject(current, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target as T & Data;
}

export function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current = original[key];
    if (isPlainObject(current) && isPlainObject(value)) {
      const inner = diffObject(current, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(current, value)) diff[key] = value;
  }
  return diff;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** @public Reached through the `foundry` global. */
export function debounce<Args extends unknown[]>(run: (...args: Args) => unknown, ms: number): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => run(...args), ms);
  };
}
