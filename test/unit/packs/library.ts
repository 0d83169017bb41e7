import { toCharacter } from "../../../src/rules/character/character";
import { expand } from "../../../tools/packs/documents";
import { loadModels } from "../../../tools/packs/models";
import { readEntries } from "../../../tools/packs/sources";
import { readManifest, ROOT } from "../../../tools/project";

const manifest = readManifest(ROOT);

export const check = await loadModels(ROOT);

/** Each pack's documents by ref, as the build expands them. */
export const packs = expand({ manifest, entries: readEntries(ROOT, manifest) }, check);

/** A pack's entries, without its folders. */
export function entriesOf(pack, type?) {
  return [...packs.get(pack).values()].filter(
    (document) => !document._key.startsWith("!folders") && (!type || document.type === type),
  );
}

export function entry(ref) {
  return packs.get(ref.split("/")[0]).get(ref);
}

/** An actor entry as the rules see it, with any further items. */
export function characterFrom(actor, ...more) {
  const items = [...actor.items, ...more].map((item) => ({ ...item, id: item._id, uuid: item._key }));
  return toCharacter({ ...actor, uuid: actor._key, items });
}
