import { getPath } from "./paths";

/** The value at a path of a document's source. A Part that nothing has touched yet has no entry, and reads as blank. */
export function readStored(source: unknown, path: string): unknown {
  const value = getPath(source, path);
  if (value !== undefined) return value;
  const [, group, field] = /^(system\.(?:parts|spent))\.\w+(\.wounds|\.treated)?$/.exec(path) ?? [];
  if (!group || getPath(source, group) === undefined) return undefined;
  if (group === "system.spent") return 0;
  return field && (field === ".wounds" ? [] : false);
}
