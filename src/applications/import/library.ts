/** Matches drafts by name to items in the same text, in the world and in the compendia, in that order. */
import { t } from "../../foundry/text";
import { getUntranslatedName } from "../../rules/character/copies";
import { buildDocument, type Built, type Match } from "../../rules/import/build";
import { isActorType, type Draft } from "../../rules/import/draft";
import { getMatchKey } from "../../rules/import/names";

function toMatch(item: Item.Implementation, place: string): Match {
  return { place, img: item.img ?? undefined, system: item.toObject().system };
}

/** Loads only the items that are wanted. The first compendium that has a name wins. */
async function findInCompendia(wanted: ReadonlySet<string>): Promise<Map<string, Match>> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex()));
  const found = new Map<string, Match>();
  for (const [at, index] of indexes.entries()) {
    for (const entry of index.contents as { uuid: string; name: string; type: string }[]) {
      // The book is in English, whatever language the compendia are shown in.
      for (const key of [entry.name, getUntranslatedName(entry)].map((name) => getMatchKey(entry.type, name))) {
        const item = wanted.has(key) && !found.has(key) ? await foundry.utils.fromUuid(entry.uuid) : null;
        if (item instanceof Item) found.set(key, toMatch(item as Item.Implementation, packs[at]?.title ?? ""));
      }
    }
  }
  return found;
}

export async function buildDocuments(drafts: readonly Draft[]): Promise<Built[]> {
  const wanted = new Set(
    drafts.flatMap((draft) => [draft, ...draft.items]).map(({ type, name }) => getMatchKey(type, name)),
  );
  const compendia = await findInCompendia(wanted);
  const world = new Map(game.items.map((item) => [getMatchKey(item.type, item.name), item] as const));
  // Our own arts are inventions, so an imported art shares a name with one only by chance.
  const findAlone = (key: string): Match | undefined => (key.startsWith("technick:") ? undefined : compendia.get(key));
  const items = new Map(
    drafts.filter(({ type }) => !isActorType(type)).map((draft) => [draft, buildDocument(draft, findAlone)]),
  );
  const inText = new Map([...items.values()].map((item) => [item.key, item]));

  const findCarried = (key: string): Match | undefined => {
    const [fresh, stored] = [inText.get(key), world.get(key)];
    if (fresh) return { place: t("KTB.import.thisText"), img: fresh.img, system: fresh.system };
    return stored ? toMatch(stored, t("KTB.import.thisWorld")) : compendia.get(key);
  };
  return drafts.map((draft) => items.get(draft) ?? buildDocument(draft, findCarried));
}
