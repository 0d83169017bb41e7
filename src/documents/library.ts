/** Lists what this user may see in the world and the compendia, without loading a compendium's documents. */

export const LISTED_DOCUMENTS = ["Actor", "Item", "JournalEntry", "RollTable", "Macro", "Adventure"] as const;
export type ListedDocument = (typeof LISTED_DOCUMENTS)[number];

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** A document of the world, or an entry in a compendium's index. */
export interface Listed {
  uuid: string;
  documentName: ListedDocument;
  name: string;
  /** Blank for a document that has no types. */
  type: string;
  img: string;
  folder: string;
  /** As stored: not migrated, checked or derived. Null for a user who may see only the name and picture. */
  system: unknown;
}

/** What is read of a world's document or of an index entry. */
interface Stored {
  name?: unknown;
  type?: unknown;
  img?: unknown;
  system?: unknown;
}

/**
 * Every caller asks for the same fields, so that Foundry fetches an index once. None is deeper than this, since
 * the server may fail on a path that leads through an odd entry's plain value.
 */
const SYSTEM_FIELDS: Partial<Record<ListedDocument, string[]>> = {
  Actor: ["cores", "cultivations", "sidhi", "plan", "customPlan", "style", "biography"],
  Item: [
    ...["format", "description", "price", "durability", "ammunition", "smashing", "soak"],
    ...["severity", "range", "reach", "burst", "blast", "tags", "natural"],
    ...["key", "weapons", "standsInFor"],
    ...["sect", "stars", "on", "when", "cost", "uses", "target", "then", "release", "magick", "effects"],
  ],
};

function readText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function readStored({ name, type, img, system }: Stored): Pick<Listed, "name" | "type" | "img" | "system"> {
  return { name: readText(name), type: readText(type), img: readText(img), system: system ?? {} };
}

export function listVisiblePacks(documentName: ListedDocument): Pack[] {
  return game.packs.filter((pack) => pack.documentName === documentName && pack.visible);
}

export async function listInPack(pack: Pack): Promise<Listed[]> {
  const documentName = pack.documentName as ListedDocument;
  const fields = (SYSTEM_FIELDS[documentName] ?? []).map((field) => `system.${field}`);
  // The types allow only top-level keys.
  const index = await pack.getIndex({ fields: fields as "name"[] });
  return (index.contents as (Stored & { uuid: string; folder?: string | null })[]).map((entry) => ({
    ...readStored(entry),
    uuid: entry.uuid,
    documentName,
    folder: pack.folders.get(entry.folder ?? "")?.name ?? "",
  }));
}

export function listInWorld(documentName: ListedDocument): Listed[] {
  // Only a compendium holds Adventures.
  if (documentName === "Adventure") return [];
  const { actors: Actor, items: Item, journal: JournalEntry, tables: RollTable, macros: Macro } = game;
  return { Actor, Item, JournalEntry, RollTable, Macro }[documentName].contents
    .filter((document) => document.visible)
    .map((document) => ({
      ...readStored(document._source),
      ...(document.limited && { system: null }),
      uuid: document.uuid,
      documentName,
      folder: document.folder?.name ?? "",
    }));
}

/** The world's items, and then those of the compendia. */
export async function listItems(): Promise<Listed[]> {
  const packed = await Promise.all(listVisiblePacks("Item").map(listInPack));
  return [...listInWorld("Item"), ...packed.flat()];
}
