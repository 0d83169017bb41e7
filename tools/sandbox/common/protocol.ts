import type { Data } from "./objects";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** The builds that the sandbox reports. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 367 };

/** A world's documents, by collection name: `users`, `actors`, `messages` and so on. */
export type WorldData = Record<string, Data[]>;

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackMetadata[];
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** What a page knows before it connects. */
export interface PageData {
  generation: Generation;
  userId: string;
  manifest: Manifest;
  /** `/stream` shows the chat log alone. */
  view: "game" | "stream";
}

export interface PackData {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

/** What a page is sent once, when it joins. */
export interface JoinData {
  world: WorldData;
  activeUsers: string[];
  packs: PackData[];
}

export interface DocumentRequest {
  action: Action;
  type: string;
  parentUuid: string | null;
  /** Sources to create, patches with an `_id`, or bare `{_id}` to delete. */
  entries: Data[];
  options: Data;
}

export interface DocumentResponse extends DocumentRequest {
  userId: string;
  /** The token's whole delta, when the request changed an unlinked token's actor. */
  delta?: Data;
}

export type Reply<T> = { result: T } | { error: string };
