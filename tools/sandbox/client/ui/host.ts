/** The part of Foundry's public API that the interface uses, so that it depends on no class behind it. */

import type { Data } from "../../common/objects";
import type { Token } from "./canvas/token";

export type { Data };

export interface Collection<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string): T | undefined;
}

export interface Renderable {
  render(options?: Data | boolean): Promise<unknown>;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  type?: string;
  sort: number;
  documentName: string;
  pack: string | null;
  parent: Doc | null;
  folder?: Doc | null;
  isOwner: boolean;
  visible: boolean;
  sheet: Renderable | null;
  apps: Record<string, unknown>;
  schema: { fields: Data };
  _source: Data;
  toObject(): Data;
  exportToJSON(): void;
  importFromJSON(json: string): Promise<unknown>;
  validate(options: Data): boolean;
  testUserPermission(user: User, level: number | string): boolean;
  canUserModify(user: User, action: string, data?: Data): boolean;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, updates: Data[]): Promise<Doc[]>;
}

export interface DocClass {
  documentName: string;
  prototype: object;
  TYPES: string[];
  createDialog(): Promise<unknown>;
  create(data?: Data, options?: Data): Promise<Doc | undefined>;
  deleteDocuments(ids: string[], operation?: { deleteAll: boolean }): Promise<unknown>;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  color: unknown;
  character: Actor | null;
  hotbar: Record<string, string>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown>;
  targets: Set<Token>;
  broadcastActivity(activity: Data): void;
}

export interface Effect extends Doc {
  statuses: Set<string>;
  disabled: boolean;
  isTemporary: boolean;
}

export interface Actor extends Doc {
  items: Collection<Doc>;
  effects: Collection<Effect>;
  statuses: Set<string>;
  token: TokenDoc | null;
  getTokenDocument(data: Data, options?: Data): Promise<TokenDoc>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
}

export interface Point {
  x: number;
  y: number;
}

export interface TokenDoc extends Doc, Point {
  width: number;
  height: number;
  hidden: boolean;
  disposition: number;
  texture: { src: string | null };
  actor: Actor | null;
  actorId: string | null;
  getCenterPoint(): Point;
  getBarAttribute(
    bar: string,
  ): { type: string; attribute: string; value: number; max?: number; editable: boolean } | null;
}

export interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
  getCenterPoint(at: Point): Point;
}

export interface Level {
  id: string;
  elevation: { base: number };
}

export interface Scene extends Doc {
  active: boolean;
  width: number;
  height: number;
  grid: Grid;
  tokens: Collection<TokenDoc>;
  walls: Collection<Doc & { c: number[]; door: number; ds: number }>;
  levels: Collection<Doc & Level>;
  background: { src: string | null };
  dimensions: { width: number; height: number; sceneX: number; sceneY: number };
  activate(): Promise<unknown>;
  getEmbeddedCollection(name: string): Collection<Doc>;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  token: TokenDoc | null;
  tokenId: string | null;
  initiative: number | null;
  hidden: boolean;
  isDefeated: boolean;
}

export interface Combat extends Doc {
  active: boolean;
  round: number;
  turn: number | null;
  turns: Combatant[];
  scene: Scene | null;
  combatant: Combatant | null | undefined;
  combatants: Collection<Combatant>;
  rollInitiative(ids: string[]): Promise<unknown>;
  activate(): Promise<unknown>;
}

export interface Message extends Doc {
  timestamp: number;
  isAuthor: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string | null;
  sort?: number;
}

export interface Pack {
  collection: string;
  documentName: string;
  metadata: { label: string };
  visible: boolean;
  locked: boolean;
  index: Collection<IndexEntry>;
  folders: Collection<Doc>;
  getIndex(): Promise<unknown>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
}

export interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => Renderable;
}

interface Game {
  user: User;
  users: Collection<User>;
  actors: Collection<Actor> & { fromCompendium(document: Doc, options?: Data): Data };
  items: Collection<Doc> & { fromCompendium(document: Doc, options?: Data): Data };
  macros: Collection<Doc & { execute(): unknown }>;
  messages: Collection<Message>;
  combats: Collection<Combat>;
  scenes: Collection<Scene>;
  packs: Collection<Pack> & { tree: { entries: Pack[] } };
  folders: Collection<Doc>;
  collections: { get(name: string): (Collection<Doc> & { fromCompendium(document: Doc): Data }) | undefined };
  release: { generation: number };
  system: { id: string; title: string; version: string };
  i18n: { has(key: string): boolean; localize(key: string): string; format(key: string, data: Data): string };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    register(namespace: string, key: string, config: Data): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

export interface DocConfig {
  documentClass: DocClass;
  sheetClasses?: Record<string, Record<string, Data>>;
  typeLabels?: Record<string, string>;
  batchSize?: number;
}

export interface Status {
  id: string;
  name: string;
  img: string;
  hud?: unknown;
}

interface Host {
  game: Game;
  CONFIG: Data & { statusEffects: Iterable<Status>; specialStatusEffects: Record<string, string> };
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): unknown;
  };
  foundry: {
    documents: { collections: { CompendiumCollection: { prototype: object } } };
    data: { fields: Record<string, abstract new (...args: never[]) => object> };
    utils: {
      expandObject(data: Data): Data;
      mergeObject(target: Data, source: Data): Data;
      getProperty(data: object, path: string): unknown;
      cleanHTML(html: string): string;
    };
  };
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
}

export const host = globalThis as unknown as Host;

export function isV14(): boolean {
  return host.game.release.generation >= 14;
}

export function configOf(documentName: string): DocConfig {
  return host.CONFIG[documentName] as DocConfig;
}

export function classOf(documentName: string): DocClass {
  return configOf(documentName).documentClass;
}

/** Localises a label that may be a key or plain words. Anything shaped like a key must have a translation. */
export function translate(label: string): string {
  const { i18n } = host.game;
  return /^[A-Z][A-Z\d_]+(\.[\w-]+)+$/.test(label) || (label && i18n.has(label)) ? i18n.localize(label) : label;
}

export function typeLabel(documentName: string, type: string | undefined): string {
  return type && type !== "base"
    ? translate(`TYPES.${documentName}.${type}`)
    : documentName.replace(/\B(?=[A-Z])/g, " ");
}

/** Listens for every creation, update and deletion of the named kinds of document. */
export function onChange(documentNames: string[], listener: (document: Doc) => unknown): void {
  for (const name of documentNames) {
    for (const verb of ["create", "update", "delete"]) host.Hooks.on(`${verb}${name}`, listener);
  }
}

/** The effects whose icons show on a token and in the tracker. */
export function shownEffects(actor: Actor | null): Effect[] {
  return [...(actor?.effects ?? [])].filter(
    (effect) => !effect.disabled && (effect.statuses.size || effect.isTemporary),
  );
}
