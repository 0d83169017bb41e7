/** Values by dotted path, such as `{"system.morale.value": 2}`. */
export type Changes = Record<string, unknown>;

interface Updatable {
  update(changes: never): Promise<unknown>;
}

/** Updates a document by dotted paths, which Foundry takes and its type definitions do not. */
export async function updateDocument(document: Updatable, changes: Changes): Promise<void> {
  if (Object.keys(changes).length > 0) await document.update(changes as never);
}
