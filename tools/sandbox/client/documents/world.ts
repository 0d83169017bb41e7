import { type Data, asData, asList } from "../../common/objects";
import { game } from "../game";
import type { CompendiumCollection } from "../packs";
import { type App, readyCanvas } from "../ui-bridge";
import { DocumentCollection } from "./collections";
import type { Combat } from "./combat";
import type { Document } from "./document";
import type { Scene } from "./scene";
import type { User } from "./user";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  readonly apps: App[] = [];

  render(force = false, context: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...context });
  }

  /** The data with which to create a compendium's document in the world. */
  fromCompendium(
    document: Document | Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ): Data {
    const { pack, uuid } = document as Document;
    const data = pack === undefined ? { ...(document as Data) } : (document as Document).toObject();
    if (pack) data._stats = { ...asData(data._stats), compendiumSource: uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.collection} has no document "${id}".`);
    const document = new this.documentClass(this.fromCompendium(original, options));
    document.updateSource(changes);
    return (await this.documentClass.createDocuments([document], options))[0] as T | undefined;
  }

  _load(sources: unknown): this {
    for (const source of asList(sources)) this._add(source);
    return this;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser(({ active, isGM }) => active && isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (String(a.id) < String(b.id) ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return readyCanvas().scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** The encounters of the scene on view, and those of no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
