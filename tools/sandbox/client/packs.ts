import { CONST } from "../common/constants";
import { type Data, getProperty, setProperty } from "../common/objects";
import type { PackData, PackMetadata } from "../common/protocol";
import { Collection } from "./collection";
import type { ModelContext } from "./data/model";
import { DocumentCollection } from "./documents/collections";
import type { Document } from "./documents/document";
import { Folder } from "./documents/folder";
import { ask } from "./documents/requests";
import type { User } from "./documents/user";
import { game } from "./game";
import { session, violation } from "./session";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
}

/** A system's compendium. It is always locked. */
export class CompendiumCollection extends DocumentCollection {
  readonly locked = true;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();

  constructor({ metadata, index, folders }: PackData) {
    super(metadata.type);
    const packageName = session.manifest.id;
    this.metadata = { ...metadata, id: `${packageName}.${metadata.name}`, packageName, packageType: "system" };
    for (const entry of index as IndexEntry[]) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const source of folders) this.folders.set(String(source._id), new Folder(source, this._context));
  }

  protected override get _context(): ModelContext {
    return { pack: this.collection };
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const granted = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Math.max(0, ...granted.filter(([role]) => user.can(role)).map(([, level]) => levels[level] ?? 0));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #fetch(query: Data): Promise<Data[]> {
    return ask("readPack", { name: this.metadata.name, query }, (sources: Data[]) => sources);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#fetch({}) : []) {
      for (const path of fields) setProperty(this.index.get(String(source._id)) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  /** `query` matches fields exactly, or with `field__in` any of a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const sources = await this.#fetch(query);
    // Foundry's server builds these first, and has no user to stand in as the author.
    if (this.documentName === "Macro" && sources.some(({ author }) => !author))
      violation(`A macro in ${this.collection} has no author.`);
    return sources.flatMap((source) => this.get(String(source._id)) ?? this._add(source) ?? []);
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }
}

/** `game.packs`. The sidebar lists the packs that were visible when the tree was last built, first before `setup`. */
export class CompendiumPacks extends Collection<CompendiumCollection> {
  tree: { entries: CompendiumCollection[] } = { entries: [] };

  initializeTree(): void {
    this.tree = { entries: this.contents.filter((pack) => pack.visible) };
  }
}
