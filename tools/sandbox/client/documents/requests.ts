/** The requesting client's half of a change: `_pre*` methods and hooks, validation, and the call to the server. */
import { type Data, duplicate, expandObject, isEmpty } from "../../common/objects";
import type { Action, DocumentRequest, DocumentResponse, Reply } from "../../common/protocol";
import { DataModel } from "../data/model";
import { game } from "../game";
import { Hooks } from "../hooks";
import { violation } from "../session";
import { notifyError } from "../ui-bridge";
import type { Document } from "./document";
import { applyResponse, collectionOf, findDocument } from "./responses";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/**
 * Handles the reply inside the socket's callback, so that it keeps its place among the broadcasts.
 * If the connection drops first, the promise never settles.
 */
export function ask<Result, Value>(event: string, request: unknown, handle: (result: Result) => Value): Promise<Value> {
  return new Promise((resolve, reject: (error: Error) => void) => {
    game.socket.emit(event, request, (reply: Reply<Result>) => {
      try {
        if ("error" in reply) {
          notifyError(reply.error);
          throw new Error(reply.error);
        }
        resolve(handle(reply.result));
      } catch (error) {
        reject(error as Error);
      }
    });
  });
}

/** `CONFIG.DatabaseBackend`. What it reads comes back as new documents, which join no collection. */
export const database = {
  get(type: typeof Document, { query = {} }: { query?: Data } = {}): Promise<Document[]> {
    const build = (sources: Data[]): Document[] => sources.map((source) => new type.implementation(source));
    return ask("readWorld", { type: type.documentName, query }, build);
  },
};

function open(action: Action, { parent = null, pack, ...rest }: Operation): { parent: Document | null; options: Data } {
  if (!game.ready) violation(`A document cannot be ${action}d before the ready hook.`);
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return { parent, options: { action, render: true, ...defaults, ...rest, parent } };
}

async function send(
  action: Action,
  type: string,
  entries: Data[],
  { parent, ...options }: Operation,
): Promise<Document[]> {
  if (!entries.length) return [];
  const request: DocumentRequest = { action, type, parentUuid: parent?.uuid ?? null, entries, options };
  return ask<DocumentResponse, Document[]>("modifyDocument", duplicate(request), applyResponse);
}

/** Invalid data is reported and skipped: the call resolves without it, and does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifyError((error as Error).message);
    Hooks.onError("Validating a document", error);
    return undefined;
  }
}

function demandDocument(type: string, parent: Document | null, id: unknown): Document {
  const document = findDocument(type, parent, String(id));
  if (!document) throw new Error(`${type} "${String(id)}" does not exist.`);
  return document;
}

export async function createDocuments(
  type: typeof Document,
  list: object[],
  operation: Operation,
): Promise<Document[]> {
  const { parent, options } = open("create", operation);
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new type(data, { parent }));
    if (!document) continue;
    if (Object.values(document.collections).some(({ invalidDocumentIds }) => invalidDocumentIds.size)) continue;
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${type.documentName}`, document, data, options, game.userId)) continue;
    entries.push(document.toObject());
  }
  return send("create", type.documentName, entries, options);
}

export async function updateDocuments(
  type: typeof Document,
  updates: Data[],
  operation: Operation,
): Promise<Document[]> {
  const { parent, options } = open("update", operation);
  const entries: Data[] = [];
  for (const update of updates) {
    const document = demandDocument(type.documentName, parent, update._id);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type.documentName}`, document, changes, options, game.userId))
      continue;
    const patch = unlessInvalid(() => document._preparePatch(changes, options));
    if (!isEmpty(patch)) entries.push({ ...patch, _id: document.id });
  }
  return send("update", type.documentName, entries, options);
}

export async function deleteDocuments(type: typeof Document, ids: string[], operation: Operation): Promise<Document[]> {
  const { parent, options } = open("delete", operation);
  const entries: Data[] = [];
  for (const id of options.deleteAll ? [...(collectionOf(type.documentName, parent)?.keys() ?? [])] : ids) {
    const document = demandDocument(type.documentName, parent, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preDelete${type.documentName}`, document, options, game.userId)) continue;
    entries.push({ _id: id });
  }
  return send("delete", type.documentName, entries, options);
}
