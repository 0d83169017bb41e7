/**
 * An item comes or goes as a change like any other: on its actor, at the path `items.<id>`, whose value is the item's
 * source, or null while the actor has no such item.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { isEqual } from "es-toolkit";
import { withPath } from "./paths";
import type { ActorSnapshot, ItemSnapshot } from "./snapshot";

/** An item as stored, without its id. Foundry's other fields, such as `effects` and `flags`, travel with it. */
export interface ItemSource<System = unknown> {
  type: string;
  name: string;
  img?: string | null;
  system: System;
}

export function getItemPath(id: string): string {
  return `items.${id}`;
}

/** The id that a path names, if it is an item's. */
export function parseItemPath(path: string): string | undefined {
  return /^items\.(\w+)$/.exec(path)?.[1];
}

export function getItemUuid(actor: string, id: string): string {
  return `${actor}.Item.${id}`;
}

/** Sixteen characters, as Foundry requires, which follow from the seed: the rules have no random source. */
export function deriveItemId(seed: string): string {
  const digest = sha256(utf8ToBytes(seed));
  return bytesToHex(digest.subarray(0, 8));
}

/** Foundry fills in an item as it creates it, so of an item only its being there is compared. */
export function isSameStored(path: string, a: unknown, b: unknown): boolean {
  return parseItemPath(path) ? (a === null) === (b === null) : isEqual(a, b);
}

/** The actor with one value replaced, or with an item more or less. */
export function withActorValue(actor: ActorSnapshot, path: string, value: unknown): ActorSnapshot {
  const id = parseItemPath(path);
  if (!id) return withPath(actor, path, value);
  const source = value as ItemSource | null;
  if (!source) return { ...actor, items: actor.items.filter((item) => item.id !== id) };
  if (actor.items.some((item) => item.id === id)) return actor;
  const item: ItemSnapshot = { ...source, id, uuid: getItemUuid(actor.uuid, id) };
  return { ...actor, items: [...actor.items, item] };
}
