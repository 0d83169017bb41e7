import * as v from "valibot";
import type { Durability } from "../character/types";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { IdSchema, LabelSchema, integerSchema } from "../schemas";

export const MAX_DURABILITY = 999;
const DURABILITY = "system.durability";

/**
 * Something that can be broken: an Item, by uuid, whose Durability is read and written, or just a name and a number.
 */
export const ThingSchema = v.strictObject({
  name: LabelSchema,
  durability: integerSchema(0, MAX_DURABILITY),
  item: v.optional(IdSchema),
});
export type Thing = v.InferOutput<typeof ThingSchema>;

/** The thing with its Item's Durability as it is now. */
export function refreshThing(thing: Thing, world: GameSnapshot): Thing {
  const stored = thing.item ? (world.stored(thing.item, DURABILITY) as Durability | undefined) : undefined;
  return stored ? { ...thing, durability: Math.min(stored.value, MAX_DURABILITY) } : thing;
}

/** A player may break what their own fighter carries, or what is no Item. */
export function validateBreak(thing: Thing, actor: string, world: GameSnapshot, gm: boolean): Rejection | null {
  const { item, name } = thing;
  if (item) {
    if (!gm && !world.actor(actor)?.items.some(({ uuid }) => uuid === item)) return reject("gmOnly");
    const stored = world.stored(item, DURABILITY) as Durability | undefined;
    if (!stored?.max) return reject("hazard.noDurability", { name });
  }
  return refreshThing(thing, world).durability > 0 ? null : reject("hazard.alreadyBroken", { name });
}

export function reduceDurability(batch: UpdateBatch, { item }: Thing, loss: number): void {
  if (item) batch.add(item, `${DURABILITY}.value`, -loss);
}
