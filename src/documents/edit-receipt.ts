/** Lets the referee put back a user's edit that its own write crossed. See `engine/referee/leadership/receipts.ts`. */
import { isEqual, isPlainObject } from "es-toolkit";
import { EDITS, formatEdits } from "../engine/referee/leadership/receipts";
import { getPath, isRecord } from "../engine/workflow/paths";
import { findBlankEntry, readStored } from "../engine/workflow/read-stored";
import { readUpdateEntry } from "../foundry/compat/keys";
import { SYSTEM_ID } from "../foundry/system";

export const RECEIPTS = `flags.${SYSTEM_ID}.receipts`;

/** The values in a nested update, by path. A deleted entry that reads as 0 is listed as 0. */
function listValues(path: string, changes: unknown): [string, unknown][] {
  if (!isPlainObject(changes)) return [[path, changes]];
  return Object.entries(changes).flatMap((entry): [string, unknown][] => {
    const { key, value, mode } = readUpdateEntry(...entry);
    if (mode === "merge") return listValues(`${path}.${key}`, value);
    if (mode === "replace") return [[`${path}.${key}`, value]];
    return findBlankEntry(`${path}.${key}`, 0) ? [[`${path}.${key}`, 0]] : [];
  });
}

/** Call last in `_preUpdate`. An update that brings its own receipts is the referee's. */
export function addEditReceipt(document: Actor.Implementation | Item.Implementation, changes: object): void {
  const system = getPath(changes, "system");
  if (document.pack || !isPlainObject(system) || getPath(changes, RECEIPTS) !== undefined) return;
  const edited = listValues("system", system).filter(
    ([path, value]) => value !== undefined && !isEqual(value, readStored(document._source, path)),
  );
  const receipts = getPath(document._source, RECEIPTS);
  const text = formatEdits(isRecord(receipts) ? receipts : {}, document.uuid, Object.fromEntries(edited));
  if (text) foundry.utils.setProperty(changes, `${RECEIPTS}.${EDITS}`, text);
}
