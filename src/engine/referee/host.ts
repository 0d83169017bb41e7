import type { Change, Reversal } from "../workflow/update-batch";
import type { Rejection } from "../workflow/workflow";
import type { GameSnapshot } from "../workflow/snapshot";
import type { WorkflowRun } from "./run";
import type { CardData, StoredEntry } from "./log";
import type { SocketMessage } from "./protocol";

/** The world without its runs, which come from the cards. */
export type Documents = Omit<GameSnapshot, "actions">;

/** A chat message of the subtype `action`. */
export interface StoredCard {
  id: string;
  author: string | null;
  whisper: readonly string[];
  system: unknown;
}

/** The tag by which a roll's card answers a run's request. */
export interface RollRequestRef {
  key: string;
  request: string;
  epoch: number;
  claim: unknown;
}

/** A chat message that holds a tagged roll. */
export interface StoredRoll {
  id: string;
  author: string | null;
  answers: RollRequestRef;
  faces: number[];
}

/** Keys to set and to delete in an object that the server merges, so that no write wipes out another's key. */
export interface KeyPatch {
  set: Record<string, string>;
  drop: string[];
}

export interface Users {
  /** This tab's user. */
  readonly self: string;
  activeGM(): string | null;
  isGM(user: string): boolean;
  /** A GM, or a former one whose cards no other GM has yet taken over. */
  writesCards(user: string): boolean;
  owns(user: string, actor: string): boolean;
  /** The GMs and the owners of these actors. */
  audience(actors: readonly string[]): string[];
}

export interface NewCard {
  data: CardData;
  whisper: string[];
  state: unknown;
}

/** Writes resolve once this tab's documents show them. They may also reject, do nothing, or never return. */
export interface DocumentStore {
  createCard(data: CardData, whisper: string[], state: unknown): Promise<unknown>;
  /** In one call to the server. */
  createCards(cards: readonly NewCard[]): Promise<unknown>;
  appendEntry(card: string, position: string, entry: StoredEntry, whisper?: string[]): Promise<unknown>;
  deleteCards(cards: readonly string[]): Promise<unknown>;

  /** The keys that referees have left on the GMs' users. `mark` changes those of this tab's user. */
  marks(): string[];
  mark(patch: KeyPatch): Promise<unknown>;

  /** Sets values, by path, and receipts on one document. */
  write(uuid: string, values: Record<string, unknown>, receipts: KeyPatch): Promise<unknown>;
  receipts(uuid: string): Record<string, unknown>;
  /** The uuids of all documents that bear receipts. */
  receipted(): string[];
}

/** Storage on this device, for this world and user, that outlasts a reload. */
export interface DeviceStorage {
  get(name: string): string | null;
  set(name: string, value: string): void;
  remove(name: string): void;
  names(): string[];
}

/** Everything that the referee and its clients need from Foundry. */
export interface Host {
  readonly documents: Documents;
  readonly users: Users;
  readonly store: DocumentStore;
  readonly device: DeviceStorage;

  /** Reaches every other tab, or only the tabs of one user. Delivery is not promised. */
  send(message: SocketMessage, to?: string): void;
  /** In milliseconds, by a clock that runs on through a reload. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
  /** Unpredictable, from 0 up to but not including `bound`. */
  random(bound: number): number;
  die(faces: number): number;

  /** How long revealed choices stay in view before they land, in milliseconds. */
  revealPause(): number;
  /** Resolves when a roll's 3D dice have stopped; null if there are none. */
  diceShown(roll: string): Promise<unknown> | null;
  /** Plans an undo. How a change is merged with later ones is for the game's rules to say. */
  reverseChanges(made: readonly Change[], world: GameSnapshot): Reversal;
  /** False keeps these changes from being written. */
  mayLand(run: WorkflowRun, changes: readonly Change[]): boolean;
  /** `undo` is true for changes that reverse earlier ones. */
  landed(run: WorkflowRun, changes: readonly Change[], undo: boolean): void;
  /** A run has begun, changed or been deleted. */
  actionChanged(key: string): void;
  /** The last GM has left, the first has come, or this tab has lost its connection. */
  presenceChanged(): void;
  /** Tells this user why their roll, or a request from before a reload, did not count. */
  showRejection(rejection: Rejection): void;
  report(error: unknown): void;
}
