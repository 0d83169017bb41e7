import { isEqual } from "es-toolkit";
import { deriveItemId, getItemPath, withActorValue, type ItemSource } from "./item-changes";
import { withPath } from "./paths";
import type { ActorSnapshot, GameSnapshot } from "./snapshot";

/** One consequence. It is recorded before it is written, and undone by swapping `before` and `after`. */
export interface Change {
  uuid: string;
  path: string;
  before: unknown;
  after: unknown;
}

/** The plan of an undo: the changes that take earlier ones back, and the values for which the GM must choose. */
export interface Reversal {
  changes: Change[];
  conflicts: Change[];
}

/**
 * Collects changes to documents without making them. Always write a value under the same path, and whole: a number,
 * an array, or an object with fixed keys. Only an actor's items can be created and deleted.
 */
export class UpdateBatch {
  readonly #changes = new Map<string, Change>();
  /** What `actor` last gave for each of the world's snapshots, until that actor or one of its items is set. */
  readonly #actors = new Map<ActorSnapshot, ActorSnapshot>();

  constructor(readonly world: GameSnapshot) {}

  /** The stored value, with the updates in this batch. */
  get(uuid: string, path: string): unknown {
    const change = this.#changes.get(`${uuid} ${path}`);
    return change ? change.after : this.world.stored(uuid, path);
  }

  /**
   * Does nothing when the document is gone. Throws when it is there and has no such path, which is a programming error.
   */
  set(uuid: string, path: string, after: unknown): void {
    const before = this.world.stored(uuid, path);
    for (const actor of this.#actors.keys()) {
      if (actor.uuid === uuid || actor.items.some((item) => item.uuid === uuid)) this.#actors.delete(actor);
    }
    if (before !== undefined) this.#changes.set(`${uuid} ${path}`, { uuid, path, before, after });
    else if (this.#exists(uuid)) throw new Error(`${uuid} stores nothing at "${path}".`);
  }

  /** Adds to a stored number, down to 0 at the least. */
  add(uuid: string, path: string, amount: number): void {
    this.set(uuid, path, Math.max(0, Number(this.get(uuid, path)) + amount));
  }

  /** An item as stored, without the updates to its values in this batch. Null if the actor lacks it. */
  getItemSource(actor: string, id: string): ItemSource | null {
    return (this.get(actor, getItemPath(id)) ?? null) as ItemSource | null;
  }

  /** Returns the new item's id. This batch cannot `set` its values, so give them in the source. */
  createItem(actor: string, source: ItemSource, seed = ""): string {
    for (let attempt = 0; ; attempt++) {
      const id = deriveItemId(JSON.stringify([actor, source.name, seed, attempt]));
      const path = getItemPath(id);
      if (this.get(actor, path) || this.world.stored(actor, path)) continue;
      this.set(actor, path, source);
      return id;
    }
  }

  deleteItem(actor: string, id: string): void {
    this.set(actor, getItemPath(id), null);
  }

  /** An actor and its items, with the updates in this batch. */
  actor(uuid: string): ActorSnapshot | null {
    const actor = this.world.actor(uuid);
    if (!actor || this.#changes.size === 0) return actor;
    const updated = this.#actors.get(actor) ?? this.#overlayActor(actor);
    this.#actors.set(actor, updated);
    return updated;
  }

  get changes(): Change[] {
    return [...this.#changes.values()].filter(({ before, after }) => !isEqual(before, after));
  }

  #exists(uuid: string): boolean {
    return this.world.stored(uuid, "system") !== undefined || this.world.token(uuid) !== null;
  }

  #overlayActor(actor: ActorSnapshot): ActorSnapshot {
    const items = actor.items.map((item) => this.#overlay(item));
    // An actor that nothing has changed stays the same object, so that what is cached for it still serves.
    let updated = items.every((item, index) => item === actor.items[index]) ? actor : { ...actor, items };
    for (const change of this.#changes.values()) {
      if (change.uuid === actor.uuid) updated = withActorValue(updated, change.path, change.after);
    }
    return updated;
  }

  #overlay<T extends { uuid: string }>(document: T): T {
    let updated = document;
    for (const { uuid, path, after } of this.#changes.values()) {
      if (uuid === document.uuid) updated = withPath(updated, path, after);
    }
    return updated;
  }
}
