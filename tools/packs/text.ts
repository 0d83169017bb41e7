import { marked } from "marked";
import { isRecord, type Manifest } from "../project";
import { idOf, type Entry } from "./sources";

export interface Library {
  manifest: Manifest;
  entries: Map<string, Entry>;
}

export function uuidOf({ manifest }: Library, { pack, ref }: Entry): string {
  return `Compendium.${manifest.id}.${pack.name}.${pack.type}.${idOf(ref)}`;
}

/** Finds `PACK/KEY`, or a journal's `PACK/KEY/PAGE`. */
function target(library: Library, ref: string): { uuid: string; name: unknown } {
  const entry = library.entries.get(ref);
  if (entry) return { uuid: uuidOf(library, entry), name: entry.data.name };
  const cut = ref.lastIndexOf("/");
  const journal = library.entries.get(ref.slice(0, cut));
  const page = isRecord(journal?.data.pages) && journal.data.pages[ref.slice(cut + 1)];
  if (!journal || !isRecord(page)) throw new Error(`The link to ${ref} leads nowhere.`);
  return { uuid: `${uuidOf(library, journal)}.JournalEntryPage.${idOf(ref)}`, name: page.name };
}

/** Turns Markdown into HTML, `@UUID[PACK/KEY]` into Foundry's link, and an image's path into the served one. */
export function html(library: Library, markdown: string): string {
  const linked = markdown.replace(/@UUID\[([^\]]*)\](?:\{([^}]*)\})?/g, (_, ref: string, label?: string) => {
    const { uuid, name } = target(library, ref);
    return `@UUID[${uuid}]{${label ?? String(name)}}`;
  });
  return marked(linked, { async: false })
    .replace(/(?<=\b(?:src|href)=")(?!https:)[^"]*/g, (path) => served(library, path))
    .trim();
}

/** The build draws each portrait that a pack names, or fails, so any other path would be a broken one. */
export function served({ manifest }: Library, path: string): string {
  if (!/^portraits\/[\w-]+\.svg$/.test(path)) throw new Error(`${path} is not in the package.`);
  return `systems/${manifest.id}/${path}`;
}
