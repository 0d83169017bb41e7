/** Everything that Find can show, kept from one opening of its window to the next. */
import { once } from "es-toolkit";
import { LISTED_DOCUMENTS, listInPack, listInWorld, listVisiblePacks, type Pack } from "../../documents/library";
import { compareNames } from "../../foundry/text";
import { indexSects } from "../../rules/find/facets";
import { createEntry, type Entry } from "./entry";
import { WORLD } from "./labels";

export interface Contents {
  /** By name. */
  entries: Entry[];
  /** The titles of the compendia whose indexes could not be had. */
  unread: string[];
}

interface Changed {
  uuid: string;
  parent?: unknown;
}

const VERBS = ["create", "update", "delete"];

class Library {
  /** By uuid. An entry is made once, and again only when its document changes. */
  readonly #world = new Map<string, Entry>();
  /** By the compendium's id. Null if it could not be read. */
  readonly #packs = new Map<string, Promise<Entry[] | null>>();
  readonly #listeners = new Set<() => void>();
  #contents: Promise<Contents> | null = null;

  constructor() {
    for (const verb of VERBS) {
      for (const name of LISTED_DOCUMENTS) this.#listen(verb + name, ({ uuid }) => this.#world.delete(uuid));
      this.#listen(`${verb}Folder`, () => this.#forgetAll());
      // Who may see a compendium is a setting.
      this.#listen(`${verb}Setting`, () => undefined);
    }
    this.#listen("updateCompendium", ({ collection }) => this.#packs.delete(collection));
    this.#listen("updateUser", () => this.#world.clear());
  }

  load(): Promise<Contents> {
    return (this.#contents ??= this.#gather());
  }

  /** Calls `onChange` whenever `load` may give something new. Returns a function that stops it. */
  watch(onChange: () => void): () => void {
    this.#listeners.add(onChange);
    return () => {
      this.#listeners.delete(onChange);
      // Next time, a compendium that could not be read is tried again, and one that was made or deleted is noticed.
      this.#contents = null;
    };
  }

  #listen(hook: string, forget: (changed: Changed & Pack) => void): void {
    const listener = (changed: Changed & Pack): void => {
      // An actor's item or a token's actor, which Find does not list.
      if (changed.parent) return;
      forget(changed);
      this.#contents = null;
      for (const onChange of this.#listeners) onChange();
    };
    Hooks.on(hook as "updateCompendium", listener as (pack: Pack) => void);
  }

  #forgetAll(): void {
    this.#world.clear();
    this.#packs.clear();
  }

  #readPack(pack: Pack): Promise<Entry[] | null> {
    const entries =
      this.#packs.get(pack.collection) ??
      listInPack(pack).then(
        (index) => index.map((listed) => createEntry(listed, pack.collection)),
        () => {
          this.#packs.delete(pack.collection);
          return null;
        },
      );
    this.#packs.set(pack.collection, entries);
    return entries;
  }

  #readWorld(): Entry[] {
    return LISTED_DOCUMENTS.flatMap(listInWorld).map((listed) => {
      const entry = this.#world.get(listed.uuid) ?? createEntry(listed, WORLD);
      this.#world.set(listed.uuid, entry);
      return entry;
    });
  }

  async #gather(): Promise<Contents> {
    const packs = LISTED_DOCUMENTS.flatMap(listVisiblePacks);
    const packed = await Promise.all(packs.map((pack) => this.#readPack(pack)));
    const all = [...this.#readWorld(), ...packed.flatMap((entries) => entries ?? [])];
    const listSects = indexSects(all);
    return {
      entries: all
        .map((entry) => ({ ...entry, facets: { ...entry.facets, sect: listSects(entry) } }))
        .sort(compareNames),
      unread: packs.filter((_pack, index) => !packed[index]).map(({ title }) => title),
    };
  }
}

/** A table that never opens Find pays nothing for it. */
export const getLibrary = once(() => new Library());
