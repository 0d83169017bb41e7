/** What a Wanderer can learn or buy: the Sects, arts and goods of the world and its compendia. */
import type { ItemSource } from "../../engine/workflow/item-changes";
import type { Goods } from "../character/campaign-shape";
import { originalName } from "../character/copies";
import type { SectData, TechnickData } from "../character/types";

export interface Listing<System = unknown> {
  uuid: string;
  source: ItemSource<System>;
}

export interface Catalogue {
  sects: Listing<SectData>[];
  arts: Listing<TechnickData>[];
  /** Weapons, armour and gear that have a price. */
  goods: Listing<Goods>[];
}

const GOODS = ["weapon", "armor", "gear"];

export function sortIntoCatalogue(listings: readonly Listing[]): Catalogue {
  const select = <System>(types: string[]): Listing<System>[] =>
    listings.filter(({ source }) => types.includes(source.type)) as Listing<System>[];
  return {
    sects: select<SectData>(["cultivation"]),
    arts: select<TechnickData>(["technick"]),
    goods: select<Goods>(GOODS).filter(({ source }) => source.system.price > 0),
  };
}

/** An art names its Sect by key or by name. */
export function teaches(sect: { name: string; system: { key: string } }, art: { sect: string }): boolean {
  return art.sect !== "" && [sect.system.key, sect.name].map(originalName).includes(originalName(art.sect));
}
