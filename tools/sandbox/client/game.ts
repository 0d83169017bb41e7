import type { Socket } from "socket.io-client";
import type { Manifest } from "../common/protocol";
import type { Collection } from "./collection";
import type { Actor } from "./documents/actor";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Folder } from "./documents/folder";
import type { Item } from "./documents/item";
import type { JournalEntry } from "./documents/journal";
import type { Macro } from "./documents/macro";
import type { RollTable } from "./documents/roll-table";
import type { User } from "./documents/user";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/world";
import type { Localization } from "./i18n";
import type { CompendiumPacks } from "./packs";
import type { ClientSettings } from "./settings";

export interface Game {
  ready: boolean;
  userId: string;
  version: string;
  release: { generation: number; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<{ id: string; active: boolean }>;
  documentTypes: Record<string, string[]>;
  /** Nobody can pause the sandbox. */
  readonly paused: boolean;
  socket: Socket;
  i18n: Localization;
  settings: ClientSettings;
  time: { readonly worldTime: number; readonly serverTime: number; advance(seconds: number): Promise<number> };
  /** The rest exist only once the documents are built, after `i18nInit`. */
  collections: Collection<WorldCollection>;
  packs: CompendiumPacks;
  readonly user: User;
  readonly combat: Combat | null;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  messages: WorldCollection<ChatMessage>;
  folders: WorldCollection<Folder>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
}

/** The boot fills this in, in the order in which Foundry makes each member available. */
export const game = { ready: false } as Game;
