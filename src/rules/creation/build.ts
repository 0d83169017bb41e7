/** Turns a draft into what an actor stores, and into the pools that it would roll. */
import type { ItemSource } from "../../engine/workflow/item-changes";
import { withPath } from "../../engine/workflow/paths";
import { getMaxMorale, toCharacter, type Character } from "../character/character";
import { createActorData } from "../character/defaults";
import type { ActorData } from "../character/types";
import { findListings, getPurseLeft, type Draft, type Terms } from "./draft";

export interface BuiltWanderer {
  system: ActorData;
  items: ItemSource[];
}

/** The first weapon bought is in hand. */
function listItems(draft: Draft, { catalogue, numbers }: Terms): ItemSource[] {
  const kit = findListings(catalogue.goods, draft.kit).map(({ source }) => source);
  const first = kit.findIndex(({ type }) => type === "weapon");
  return [
    ...kit.map((item, index) => (item.type === "weapon" ? withPath(item, "system.readied", index === first) : item)),
    ...findListings(catalogue.sects, [draft.sect]).map(({ source }) =>
      withPath(source, "system.rating", numbers.sectRating),
    ),
    ...findListings(catalogue.arts, draft.arts).map(({ source }) => source),
  ];
}

export function previewWanderer({ system, items }: BuiltWanderer): Character {
  const snapshots = items.map((item, index) => ({ ...item, id: `item${index}`, uuid: `draft.item${index}` }));
  return toCharacter({ uuid: "draft", type: "wanderer", name: "", system, items: snapshots }) as Character;
}

export function buildWanderer(draft: Draft, terms: Terms): BuiltWanderer {
  const blank = createActorData();
  const system = {
    ...blank,
    cores: { ...blank.cores, ...draft.cores },
    cultivations: { ...blank.cultivations, ...draft.cultivations },
    purse: Math.max(0, getPurseLeft(draft, terms)),
  };
  const items = listItems(draft, terms);
  return { system: withPath(system, "morale.value", getMaxMorale(previewWanderer({ system, items }))), items };
}
