/** Reads what can be learnt or bought from the world's items and the compendia. */
import { compact, uniqBy } from "es-toolkit";
import { compareNames } from "../../foundry/text";
import { readItemSource } from "../../documents/item-sources";
import { withPath } from "../../engine/workflow/paths";
import { originalName } from "../../rules/character/copies";
import { sortIntoCatalogue, type Catalogue, type Listing } from "../../rules/growth/catalogue";
import { findItem } from "../sheets/teachings";

function toListing(item: Item.Implementation): Listing {
  const source = readItemSource(item);
  return { uuid: item.uuid, source: item.pack ? withPath(source, "_stats.compendiumSource", item.uuid) : source };
}

/** All that this user can see, by name. The world's copy of an item stands in for the compendium's. */
export async function loadCatalogue(): Promise<Catalogue> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  const all = [...game.items.filter((item) => item.visible), ...packed];
  const items = uniqBy(all, ({ type, name }) => `${type} ${originalName(name)}`);
  return sortIntoCatalogue(items.toSorted(compareNames).map(toListing));
}

/** Only these items, less any that have gone. */
export async function loadListings(uuids: readonly string[]): Promise<Catalogue> {
  const items = await Promise.all([...new Set(uuids)].map((uuid) => findItem(uuid).catch(() => null)));
  return sortIntoCatalogue(compact(items).map(toListing));
}
