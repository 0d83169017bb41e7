import { kindOf } from "../../common/catalogue";
import { CONST } from "../../common/constants";
import { type Data, getProperty, isPlainObject } from "../../common/objects";
import { type Subject, levelOf, mayModify } from "../../common/permissions";
import type { Action } from "../../common/protocol";
import { configOf, declaredTypes } from "../config";
import { DataModel, type ModelContext, TypeDataModel, hide, migrate } from "../data/model";
import { ForcedDeletion, toPatch } from "../data/operators";
import { game } from "../game";
import { Hooks } from "../hooks";
import type { CompendiumCollection } from "../packs";
import { session, violation } from "../session";
import { type App, dialogs } from "../ui-bridge";
import { type DocumentCollection, EmbeddedCollection } from "./collections";
import { exportDocument } from "./export";
import { flagPath } from "./flags";
import type { Folder } from "./folder";
import { type Operation, createDocuments, database, deleteDocuments, updateDocuments } from "./requests";
import type { User } from "./user";

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | number;

/** No document prepares its data until every world collection exists. */
export const preparation = { enabled: false };

export class Document extends DataModel {
  static documentName = "";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, App>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string | null;
  declare name: string;
  declare type: string | undefined;
  declare img: string | null | undefined;
  declare sort: number | undefined;
  declare system: TypeDataModel | Data | undefined;
  declare flags: Data;
  declare ownership: Record<string, number> | undefined;
  declare readonly folder: Folder | null | undefined;
  declare protected _sheet: App | null;
  declare private _initializing: boolean;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get metadata(): Data {
    const { collection } = kindOf(this.documentName);
    return { name: this.documentName, collection, label: `DOCUMENT.${this.documentName}` };
  }

  static get TYPES(): string[] {
    return [...new Set(["base", ...(kindOf(this.documentName).coreTypes ?? []), ...declaredTypes(this.documentName)])];
  }

  static get database(): typeof database {
    return database;
  }

  static canUserCreate(user: User): boolean {
    return mayModify(user._source, "create", { type: this.documentName, source: { author: user.id }, parent: null });
  }

  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data?: object, operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat() as object[], operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async createDialog(data: Data = {}, operation: Operation = {}, options: Data = {}): Promise<unknown> {
    return dialogs.create?.(this.implementation, data, operation, options);
  }

  static async fromDropData(data: Data): Promise<Document> {
    const resolve = getProperty(globalThis, "fromUuid") as (uuid: unknown) => Promise<Document | null>;
    const document = isPlainObject(data.data) ? new this.implementation(data.data) : await resolve(data.uuid);
    if (!document) throw new Error("The dropped document could not be found.");
    return document;
  }

  protected override _configure({ pack = null }: ModelContext): void {
    const children = kindOf(this.documentName).embedded ?? [];
    const collections = children.map((child) => [kindOf(child).collection, new EmbeddedCollection(child, this)]);
    hide(this, { pack, apps: {}, _sheet: null, collections: Object.fromEntries(collections) });
  }

  protected override _initialize(): void {
    hide(this, { _initializing: true });
    super._initialize();
    this._initializing = false;
    // A parent that is being built prepares its embedded documents itself, in their turn.
    if (preparation.enabled && !this.parent?._initializing) this._safePrepareData();
  }

  /** Points the document at a new copy of its source. */
  _rebind(source: Data): this {
    if (source !== this._source) this._source = this._initializeSource(source);
    this._initialize();
    return this;
  }

  override _preparePatch(changes: object, options: { diff?: boolean; recursive?: boolean } = {}): Data {
    const merged = options.recursive === false ? [] : Object.keys(changes).map((path) => path.replace(/\..*/, ""));
    for (const name of merged.filter((each) => each in this.collections))
      violation(`Change "${name}" with updateEmbeddedDocuments, not through its parent.`);
    return super._preparePatch(changes, options);
  }

  protected override _migrateChanges(changes: Data): Data {
    if ("system" in this._source && "type" in changes && changes.type !== this.type)
      violation("A document cannot change its type.");
    // Changes carry no `type`, so the schema cannot find the system's model by itself.
    if (this._typeData && isPlainObject(changes.system))
      migrate(this._typeData.constructor as typeof DataModel, changes.system);
    return super._migrateChanges(changes);
  }

  protected get _typeData(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : undefined);
    return [prefix, this.documentName, String(this.id)].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get collection(): DocumentCollection | undefined {
    if (this.parent) return this.parent.collections[kindOf(this.documentName).collection];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`Preparing ${this.uuid}`, error);
    }
  }

  prepareData(): void {
    this._typeData?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeData?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  get _subject(): Subject {
    return { type: this.documentName, source: this._source, parent: this.parent?._subject ?? null };
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? levelOf(user._source, this._subject);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission];
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: object = {}): boolean {
    return mayModify(user._source, action, this._subject, toPatch(changes));
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): App | null {
    if (this._sheet) return this._sheet;
    const entries = Object.values(configOf(this.documentName).sheetClasses[this.type ?? "base"] ?? {}).reverse();
    const chosen = entries.find(({ id }) => id === this.getFlag("core", "sheetClass"));
    const entry = chosen ?? entries.find((each) => each.default) ?? entries[0];
    return (this._sheet = entry ? new entry.cls({ document: this }) : null);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  exportToJSON(): void {
    exportDocument(this);
  }

  /** Replaces everything but the document's id and place in the world, embedded documents included, in one update. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new (this.constructor as typeof Document)(JSON.parse(json) as Data);
    const { _id, ownership: _ownership, sort: _sort, folder: _folder, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false });
    return this;
  }

  override clone(changes: object = {}, context: ModelContext & { keepId?: boolean; save?: boolean } = {}): this {
    if (context.save) violation("clone({save: true}) is not in the sandbox: use create.");
    return super.clone(context.keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context });
  }

  async update(changes: object = {}, operation: Operation = {}): Promise<this | undefined> {
    const type = (this.constructor as typeof Document).implementation;
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await type.updateDocuments([{ ...changes, _id: this.id }], context))[0] as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const type = (this.constructor as typeof Document).implementation;
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await type.deleteDocuments([String(this.id)], context))[0] as this | undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[name] ?? this.collections[kindOf(name).collection];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options: { strict?: boolean } = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, inside(this, operation));
  }

  updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, inside(this, operation));
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, inside(this, operation));
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [flagPath(scope, key)]: value });
  }

  unsetFlag(scope: string, key: string): Promise<this | undefined> {
    const path = flagPath(scope, key);
    return this.update(
      session.generation === 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this._typeData?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this._typeData?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this._typeData?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    this._typeData?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._typeData?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    this._typeData?._onDelete(options, userId);
  }

  /** Each takes the parent, the collection's name, the documents, their data or ids, the options and the user's id. */
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}

function inside(parent: Document, operation: Operation): Operation {
  return { ...operation, parent, pack: parent.pack };
}
