import { type Data, randomID } from "../../common/objects";
import { Collection } from "../collection";
import { configOf } from "../config";
import type { ModelContext } from "../data/model";
import { Hooks } from "../hooks";
import type { Document } from "./document";

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  /** Stored documents that failed validation, and so are not in the collection. */
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get documentsByType(): Record<string, T[]> {
    const groups = this.documentClass.TYPES.map((type) => [type, this.filter((each) => each.type === type)] as const);
    return Object.fromEntries(groups);
  }

  protected get _context(): ModelContext {
    return {};
  }

  /** Builds a stored document and takes it in. */
  _add(source: Data): T | undefined {
    const id = String(source._id);
    try {
      const document = new this.documentClass(source, this._context) as T;
      this.set(id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      Hooks.onError(`Loading ${this.documentName} ${id}`, error);
      return undefined;
    }
  }

  _remove(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

/** Its documents' sources are the very objects in the parent's source. */
export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  #sources: Data[] = [];

  constructor(
    documentName: string,
    readonly model: Document,
  ) {
    super(documentName);
  }

  protected override get _context(): ModelContext {
    return { parent: this.model, pack: this.model.pack };
  }

  /** Matches the collection to the parent's source, keeping the instance of every document that is still there. */
  _adopt(sources: Data[]): this {
    const known = new Map(this.entries());
    this.#sources = sources;
    this.clear();
    for (const [index, source] of sources.entries()) {
      const id = (source._id ??= randomID()) as string;
      const document = known.get(id);
      if (document) this.set(id, document._rebind(source));
      else if (!this.invalidDocumentIds.has(id)) super._add(source);
      sources[index] = this.get(id)?._source ?? source;
    }
    return this;
  }

  override _add(source: Data): T | undefined {
    const document = super._add(source);
    this.#sources.push(document?._source ?? source);
    return document;
  }

  override _remove(id: string): void {
    super._remove(id);
    const index = this.#sources.findIndex((source) => source._id === id);
    if (index >= 0) this.#sources.splice(index, 1);
  }
}
