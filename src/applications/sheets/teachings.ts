/** Finds Sects, and what they teach, among the items of the world and of the compendia that this user can see. */
import { uniqBy } from "es-toolkit";
import { compareNames } from "../../foundry/text";
import { listItems, type Listed } from "../../documents/library";
import { getPath } from "../../engine/workflow/paths";
import { originalName } from "../../rules/character/copies";
import { hasNamesake } from "../../rules/growth/purchases";
import type { SectData, TechnickData, WeaponData } from "../../rules/character/types";
import { describeArt } from "../art-facts/describe-art";
import type { SectChoice } from "./context/art-builder";
import { summarizeWeapon } from "./context/item-summary";
import type { Teaching, Teachings } from "./context/sect";

/** An art names a Sect that has no key by its name. */
function getSectKey(sect: { name: string }): string {
  return String(getPath(sect, "system.key") || sect.name);
}

export async function listSects(owner: Actor.Implementation | null): Promise<SectChoice[]> {
  const items = [...(owner?.items.contents ?? []), ...(await listItems())];
  const sects = items.filter(({ type }) => type === "cultivation");
  const choices = sects.map((sect) => ({ key: getSectKey(sect), name: sect.name }));
  return uniqBy(choices, ({ key }) => key).toSorted(compareNames);
}

export async function findItem(uuid: string): Promise<Item.Implementation | null> {
  const found = await foundry.utils.fromUuid(uuid);
  return found instanceof Item ? (found as Item.Implementation) : null;
}

export function hasCopy(owner: Actor.Implementation | null, item: Item.Implementation): boolean {
  return hasNamesake(owner?.items.filter(({ type }) => type === item.type) ?? [], item);
}

async function loadTeachings(listed: Listed[], owner: Actor.Implementation | null): Promise<Teaching[]> {
  const items = await Promise.all(listed.map(({ uuid }) => findItem(uuid)));
  return items
    .filter((item) => item !== null)
    .map((item) => {
      const art = item.type === "technick" ? (item._source.system as unknown as TechnickData) : null;
      const summary = art ? describeArt(art) : summarizeWeapon(item._source.system as unknown as WeaponData);
      const { uuid, name, img } = item;
      return { uuid, name, img, summary, stars: art?.stars ?? 0, isKnown: hasCopy(owner, item) };
    });
}

/** The world's copy of an art stands in for the compendium's. */
export async function listTeachings(sect: Item.Implementation): Promise<Teachings> {
  const library = await listItems();
  const { key, weapons } = sect._source.system as unknown as SectData;
  const names = [key || sect.name, sect.name].map(originalName);
  const arts = library.filter(
    (item) => item.type === "technick" && names.includes(originalName(String(getPath(item, "system.sect") ?? ""))),
  );
  const allWeapons = library.filter(({ type }) => type === "weapon").toSorted(compareNames);
  const [taughtArts, taughtWeapons] = await Promise.all([
    loadTeachings(
      uniqBy(arts, ({ name }) => name),
      sect.actor,
    ),
    loadTeachings(
      allWeapons.filter(({ uuid }) => weapons.includes(uuid)),
      sect.actor,
    ),
  ]);
  return {
    arts: taughtArts,
    weapons: taughtWeapons,
    allWeapons: allWeapons.map(({ uuid, name }) => ({ value: uuid, label: name, checked: weapons.includes(uuid) })),
  };
}
