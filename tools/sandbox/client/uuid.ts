import type { Data } from "../common/objects";
import type { DocumentCollection } from "./documents/collections";
import type { Document } from "./documents/document";
import type { TokenDocument } from "./documents/token";
import { game } from "./game";

export interface ParsedUuid {
  uuid: string;
  collection: DocumentCollection | undefined;
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  embedded: string[];
}

export function parseUuid(uuid: string): ParsedUuid {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [rootType, documentId, ...embedded] = parts;
  const [type, id] = parts.slice(-2);
  const collection = pack === undefined ? game.collections.get(rootType) : game.packs.get(pack);
  const [primaryType, primaryId] = embedded.length ? [rootType, documentId] : [];
  return { uuid, collection, type, id, primaryType, primaryId, documentId, embedded };
}

function descend(document: Document | null | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!document || type === undefined) return document ?? null;
  if (type === "Actor" && document.documentName === "Token") return descend((document as TokenDocument).actor, rest);
  return descend(
    Object.values(document.collections)
      .find(({ documentName }) => documentName === type)
      ?.get(id),
    rest,
  );
}

function packOf(uuid: string): ReturnType<typeof game.packs.get> {
  return uuid.startsWith("Compendium.") ? game.packs.get(uuid.split(".").slice(1, 3).join(".")) : undefined;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string") return null;
  const { collection, documentId = "", embedded } = parseUuid(uuid);
  const pack = packOf(uuid);
  return descend(pack ? await pack.getDocument(documentId) : collection?.get(documentId), embedded);
}

/** A compendium's document comes back as its index entry: Foundry forgets loaded ones after a while. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  if (typeof uuid !== "string") return null;
  const { collection, documentId, embedded } = parseUuid(uuid);
  const pack = packOf(uuid);
  if (!pack) return descend(collection?.get(documentId), embedded);
  if (embedded.length && strict) throw new Error(`${uuid} is embedded in a compendium, so it needs fromUuid.`);
  return embedded.length ? null : (pack.index.get(documentId) ?? null);
}
