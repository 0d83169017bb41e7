// Expands the short entries of packs/ into whole documents, as Foundry's CLI takes them.
import * as v from "valibot";
import { messageOf } from "../project";
import { expandScene } from "./scene";
import { ActorShape, AdventureShape, ItemShape, JournalShape, MacroShape, TableShape } from "./shapes";
import { idOf, merge, type Data, type Entry } from "./sources";
import { html, served, uuidOf, type Library } from "./text";

/** Returns the `system` data that a data model would store, or throws if the model would change or refuse it. */
export type CheckSystem = (document: string, type: string, system: Data) => Data;

interface Context extends Library {
  check: CheckSystem;
}

const SORT_STEP = 100_000;
/** V13 refuses a macro whose author is missing, and V14 one whose author is null. The id need not be a user's. */
const MACRO_AUTHOR = idOf("author");

/** A core version newer than the host's makes an entry unreadable, so entries carry the oldest that we support. */
function stamped({ manifest }: Context, collection: string, refs: string[], compendiumSource?: string): Data {
  const ids = refs.map(idOf);
  return {
    _id: ids.at(-1),
    _key: `!${collection}!${ids.join(".")}`,
    _stats: {
      coreVersion: manifest.compatibility.minimum,
      systemId: manifest.id,
      systemVersion: manifest.version,
      compendiumSource: compendiumSource ?? null,
    },
  };
}

function findItem({ entries }: Context, ref: string): Entry {
  const found = entries.get(ref);
  if (found?.pack.type !== "Item") throw new Error(`There is no item ${ref}.`);
  return found;
}

function typed(context: Context, document: string, source: v.InferOutput<typeof ItemShape>): Data {
  const declared = context.manifest.documentTypes[document]?.[source.type];
  if (!declared) throw new Error(`system.json declares no ${document} type "${source.type}".`);
  const system = { ...source.system };
  for (const field of declared.htmlFields ?? []) {
    if (typeof system[field] === "string") system[field] = html(context, system[field]);
  }
  // A Sect names the weapons that it teaches by their refs.
  if (Array.isArray(system.weapons))
    system.weapons = system.weapons.map((ref) => uuidOf(context, findItem(context, ref)));
  const { name, type, img } = source;
  return { name, type, img: served(context, img), system: context.check(document, type, system), effects: [] };
}

function item(context: Context, { ref, data }: Entry): Data {
  return { ...stamped(context, "items", [ref]), ...typed(context, "Item", v.parse(ItemShape, data)) };
}

function actor(context: Context, { ref, data }: Entry): Data {
  const source = v.parse(ActorShape, data);
  const items = Object.entries(source.items).map(([itemRef, changes], index) => {
    const original = findItem(context, itemRef);
    return {
      ...stamped(context, "actors.items", [ref, `${ref}/${itemRef}`], uuidOf(context, original)),
      ...typed(context, "Item", v.parse(ItemShape, merge(original.data, { system: changes ?? {} }))),
      sort: (index + 1) * SORT_STEP,
    };
  });
  const prototypeToken = { name: source.name, texture: { src: served(context, source.img) }, ...source.prototypeToken };
  return { ...stamped(context, "actors", [ref]), ...typed(context, "Actor", source), prototypeToken, items };
}

function journal(context: Context, { ref, data }: Entry): Data {
  const source = v.parse(JournalShape, data);
  const pages = Object.entries(source.pages).map(([key, { name, text }], index) => ({
    ...stamped(context, "journal.pages", [ref, `${ref}/${key}`]),
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: 1, content: html(context, text) },
    sort: (index + 1) * SORT_STEP,
  }));
  return { ...stamped(context, "journal", [ref]), name: source.name, pages };
}

function table(context: Context, { ref, data }: Entry): Data {
  const source = v.parse(TableShape, data);
  const [dice = 0, faces = 0] = source.formula.split("d").map(Number);
  for (let total = dice; total <= dice * faces; total++) {
    const rows = source.results.filter(({ range: [low, high] }) => low <= total && total <= high).length;
    if (rows !== 1) throw new Error(`A roll of ${total} has ${rows} results.`);
  }
  const results = source.results.map(({ range, name, description, img = source.img }) => ({
    ...stamped(context, "tables.results", [ref, `${ref}/${range[0]}`]),
    type: "text",
    name,
    description: html(context, description),
    img: served(context, img),
    range,
    weight: range[1] - range[0] + 1,
  }));
  const shown = { img: served(context, source.img), description: html(context, source.description) };
  return { ...stamped(context, "tables", [ref]), ...source, ...shown, replacement: true, displayRoll: true, results };
}

function macro(context: Context, { ref, data }: Entry): Data {
  const source = v.parse(MacroShape, data);
  const img = served(context, source.img);
  return {
    ...stamped(context, "macros", [ref]),
    ...source,
    img,
    author: MACRO_AUTHOR,
    type: "script",
    scope: "global",
  };
}

/** An adventure is stored whole, so what it holds has no database keys. */
function dropKeys(document: Data): Data {
  return JSON.parse(JSON.stringify(document, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data;
}

/** Importing a Scene alone would leave its tokens without actors. An Adventure brings both, and keeps their ids. */
function adventure(context: Context, entry: Entry): Data {
  const { ref } = entry;
  const source = v.parse(AdventureShape, entry.data);
  const actors = new Map(
    Object.entries(source.actors).map(([key, { from, ...changes }]) => {
      const original = context.entries.get(from);
      if (original?.pack.type !== "Actor") throw new Error(`There is no actor ${from}.`);
      return [key, actor(context, { ...entry, ref: `${ref}/actor/${key}`, data: merge(original.data, changes) })];
    }),
  );
  const { name } = source;
  const img = `systems/${context.manifest.id}/${source.img}`;
  const scene = {
    ...stamped(context, "scenes", [`${ref}/scene`]),
    ...expandScene(ref, source.scene, actors, context.manifest.id),
    name,
    background: { src: img },
  };
  return {
    ...stamped(context, "adventures", [ref]),
    name,
    img,
    caption: html(context, source.caption),
    description: html(context, source.description),
    actors: [...actors.values()].map(dropKeys),
    scenes: [dropKeys(scene)],
  };
}

const EXPANDERS: Record<string, (context: Context, entry: Entry) => Data> = {
  Actor: actor,
  Adventure: adventure,
  Item: item,
  JournalEntry: journal,
  RollTable: table,
  Macro: macro,
};

/** Each pack's documents by ref, its folders among them. Throws once, listing every faulty entry. */
export function expand(library: Library, check: CheckSystem): Map<string, Map<string, Data>> {
  const context = { ...library, check };
  const faults: string[] = [];
  const packs = new Map<string, Map<string, Data>>();
  for (const { name, type } of library.manifest.packs) {
    const documents = new Map<string, Data>();
    packs.set(name, documents);
    for (const entry of [...library.entries.values()].filter(({ pack }) => pack.name === name)) {
      const { ref, file, folder } = entry;
      if (folder && !documents.has(folder.ref)) {
        documents.set(folder.ref, { ...stamped(context, "folders", [folder.ref]), name: folder.name, type });
      }
      try {
        const document = EXPANDERS[type]?.(context, entry);
        if (!document) throw new Error(`The build cannot make a ${type}.`);
        documents.set(ref, { ...document, folder: folder && idOf(folder.ref) });
      } catch (error) {
        faults.push(`${file}: ${ref}: ${v.isValiError(error) ? v.summarize(error.issues) : messageOf(error)}`);
      }
    }
    if (documents.size === 0) faults.push(`packs/${name} has no entries.`);
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return packs;
}
