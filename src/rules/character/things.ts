/** What can change hands, who can hold it, and moving it in a batch. */
import { isEqual, omit } from "es-toolkit";
import type { ItemSource } from "../../engine/workflow/item-changes";
import { getPath } from "../../engine/workflow/paths";
import type { ActorSnapshot, ItemSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { isDead, toCharacter } from "./character";
import { MAX_COUNT, type ArmorData, type GearData, type WeaponData } from "./types";

export const STASH = "stash";
const HOLDER_TYPES = ["wanderer", "goon", STASH];
export const THING_TYPES = ["weapon", "armor", "gear"];

/** A weapon, armour or gear. */
export type Thing = ItemSnapshot<Partial<WeaponData & ArmorData & GearData>>;

export function isHolder(actor: { type: string } | null | undefined): boolean {
  return !!actor && HOLDER_TYPES.includes(actor.type);
}

/** Sects and arts are knowledge, and claws are part of a body. */
export function isThing({ type, system }: { type: string; system: unknown }): boolean {
  return THING_TYPES.includes(type) && !getPath(system, "natural");
}

export function getQuantity({ system }: Pick<Thing, "system">): number {
  return system.quantity ?? 1;
}

export function listThings({ items }: ActorSnapshot): Thing[] {
  return (items.filter(isThing) as Thing[]).filter((thing) => getQuantity(thing) > 0);
}

export function getPurse({ system }: ActorSnapshot): number {
  return Number(getPath(system, "purse") ?? 0);
}

/** A goon who is dead or has given up. */
export function canBeSearched(actor: ActorSnapshot): boolean {
  const character = toCharacter(actor);
  return !!character?.goon && (isDead(character) || character.system.conditions.givenUp);
}

/** What anyone may take from this actor: the weapons that they have dropped, or all of it if they can be searched. */
export function listLoot(actor: ActorSnapshot): { things: Thing[]; coins: number } {
  const things = listThings(actor);
  if (canBeSearched(actor)) return { things, coins: getPurse(actor) };
  return { things: things.filter(({ system }) => system.lost), coins: 0 };
}

/** Gear joins a stack that differs from it in nothing but number. */
function findStack(batch: UpdateBatch, actor: string, source: ItemSource<Thing["system"]>): ItemSnapshot | undefined {
  const describe = (each: ItemSource | null): unknown[] => [
    each?.name,
    omit((each?.system ?? {}) as GearData, ["quantity"]),
    getPath(each, "effects.length") ?? 0,
  ];
  return batch.world.actor(actor)?.items.find(({ id, uuid, type }) => {
    if (type !== "gear" || source.type !== "gear") return false;
    const hasRoom = Number(batch.get(uuid, "system.quantity")) + getQuantity(source) <= MAX_COUNT;
    return hasRoom && isEqual(describe(batch.getItemSource(actor, id)), describe(source));
  });
}

export interface Move {
  from: string;
  to: string;
  thing: Thing;
  quantity: number;
  /** Makes the new item's id this move's own. */
  seed: string;
  /** How a weapon is held on arrival. Without this it is stowed. */
  grip?: Pick<WeaponData, "readied" | "hand" | "offHand">;
}

/** How a thing of this type arrives with a new holder: a weapon stowed, and armour unworn. */
export function getStowedState(type: string): Thing["system"] {
  if (type === "weapon") return { readied: false, lost: false };
  return type === "armor" ? { worn: false } : {};
}

/** It arrives before it leaves, so that a write that fails half-way loses nothing. */
export function moveThing(batch: UpdateBatch, { from, to, thing, quantity, seed, grip }: Move): void {
  const stored = batch.getItemSource(from, thing.id) as ItemSource<Thing["system"]> | null;
  if (!stored) return;
  const carrying = { weapon: grip, gear: { quantity } }[stored.type];
  const source = { ...stored, system: { ...stored.system, ...getStowedState(stored.type), ...carrying } };
  const stack = findStack(batch, to, source);
  if (stack) batch.add(stack.uuid, "system.quantity", quantity);
  else batch.createItem(to, source, seed);
  if (quantity < getQuantity(stored)) batch.add(thing.uuid, "system.quantity", -quantity);
  else batch.deleteItem(from, thing.id);
}
