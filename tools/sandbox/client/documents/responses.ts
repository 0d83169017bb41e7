/** Every client's half of a change: apply what the server stored, then run `_on*` methods and hooks. */
import { kindOf } from "../../common/catalogue";
import type { Data } from "../../common/objects";
import type { DocumentResponse } from "../../common/protocol";
import { fromPatch } from "../data/operators";
import { game } from "../game";
import { Hooks } from "../hooks";
import { fromUuidSync } from "../uuid";
import type { Actor } from "./actor";
import type { DocumentCollection } from "./collections";
import type { Document } from "./document";
import type { TokenDocument } from "./token";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

export function collectionOf(type: string, parent: Document | null): DocumentCollection | undefined {
  return parent ? parent.collections[kindOf(type).collection] : game.collections.get(type);
}

export function findDocument(type: string, parent: Document | null, id: string): Document | undefined {
  if (type === "Actor" && parent) return (parent as TokenDocument).actor ?? undefined;
  return collectionOf(type, parent)?.get(id);
}

function lineOf(document: Document | null | undefined): Document[] {
  return document ? [document, ...lineOf(document.parent)] : [];
}

function store({ action, type, entries, delta }: DocumentResponse, parent: Document | null): (Document | undefined)[] {
  const find = (): (Document | undefined)[] => entries.map(({ _id }) => findDocument(type, parent, String(_id)));
  const before = find();
  const collection = collectionOf(type, parent);
  if (delta) {
    const token = lineOf(parent).find(({ documentName }) => documentName === "Token") as TokenDocument;
    token._source.delta = delta;
    token._syncActor();
  } else {
    for (const [index, entry] of entries.entries()) {
      if (action === "create") collection?._add(entry);
      else if (action === "update") before[index]?._commit(entry);
      else collection?._remove(String(entry._id));
    }
    lineOf(parent).at(-1)?.reset();
  }
  return action === "delete" ? before : find();
}

/** One listener's fault must not keep the change from the others. */
function guarded(location: string, run: () => void): void {
  try {
    run();
  } catch (error) {
    Hooks.onError(location, error);
  }
}

export function applyResponse(response: DocumentResponse): Document[] {
  const { action, type, parentUuid, entries, userId } = response;
  const parent = parentUuid ? (fromUuidSync(parentUuid) as Document | null) : null;
  // A client that was offline may never have heard of the parent or the document.
  if (parentUuid && !parent) return [];
  const options: Data = { ...response.options, parent };
  const stored = store(response, parent);
  const documents = stored.filter((document) => document !== undefined);
  const changes = action === "update" ? entries.map(fromPatch) : entries;
  const hook = `${action}${type}`;

  for (const root of parent ? lineOf(parent).slice(-1) : documents) {
    if (root.documentName === "Actor") (root as Actor)._updateDependentTokens();
  }
  for (const [index, document] of stored.entries()) {
    if (!document) continue;
    const data = changes[index] ?? {};
    guarded(hook, () => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](data, options, userId);
    });
    Hooks.callAll(hook, document, ...(action === "update" ? [data] : []), options, userId);
  }

  const details = action === "delete" ? entries.map(({ _id }) => _id) : changes;
  const context = { renderContext: hook, renderData: details };
  for (const ancestor of type === "Actor" ? [] : lineOf(parent)) {
    guarded(hook, () => {
      ancestor[`_on${VERBS[action]}DescendantDocuments`](
        parent,
        kindOf(type).collection,
        documents,
        details,
        options,
        userId,
      );
    });
    if (options.render !== false) ancestor.render(false, context);
  }
  if (!parent && options.render !== false) game.collections.get(type)?.render(false, context);
  return documents;
}
