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

/** An item always stores an entry for each of the humanoid's Parts, and for another Part only while it is not 0. */
const OPTIONAL_ENTRY = /^(system\.spent)\.(?!(?:(?:right|left)(?:Arm|Leg)|torso|head)$)(\w+)$/;

/** The entry to delete in place of writing this value, so that an undo leaves the source as it was. */
export function findBlankEntry(path: string, value: unknown): { group: string; key: string } | null {
  const [, group, key] = (value === 0 && OPTIONAL_ENTRY.exec(path)) || [];
  return group && key ? { group, key } : null;
}
