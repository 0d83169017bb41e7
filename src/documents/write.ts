import { getPath } from "../engine/workflow/paths";
import { findBlankEntry } from "../engine/workflow/read-stored";
import { buildKeyDeletions } from "../foundry/compat/keys";

/** Values by dotted path, such as `{"system.morale.value": 2}`. */
export type Changes = Record<string, unknown>;

interface Updatable {
  update(changes: object): Promise<unknown>;
}

/** Updates a document by dotted paths, which Foundry takes and its type definitions do not. */
export async function updateDocument(document: Updatable, changes: Changes): Promise<void> {
  if (Object.keys(changes).length > 0) await document.update(changes);
}

/** The update for these values of a rule's batch, in which an entry that has become blank is deleted. */
export function buildChanges(source: unknown, values: Changes): Changes {
  const entries = Object.entries(values).flatMap(([path, value]): [string, unknown][] => {
    const blank = getPath(source, path) === undefined ? null : findBlankEntry(path, value);
    return blank ? Object.entries(buildKeyDeletions(blank.group, [blank.key])) : [[path, value]];
  });
  return Object.fromEntries(entries);
}
