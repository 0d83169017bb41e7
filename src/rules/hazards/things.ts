import * as v from "valibot";
import type { Durability } from "../character/stored";
import type { Draft } from "../procedure/draft";
import { refuse, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label, integer } from "../schemas";

export const MAX_DURABILITY = 999;
const DURABILITY = "system.durability";

/** Something that can be broken: an Item, by uuid, whose Durability is read and written, or just a name and a number. */
export const ThingSchema = v.strictObject({
  name: Label,
  durability: integer(0, MAX_DURABILITY),
  item: v.optional(Id),
});
export type Thing = v.InferOutput<typeof ThingSchema>;

/** The thing with its Item's Durability as it is now. */
export function asItIs(thing: Thing, world: World): Thing {
  const stored = thing.item ? (world.stored(thing.item, DURABILITY) as Durability | undefined) : undefined;
  return stored ? { ...thing, durability: Math.min(stored.value, MAX_DURABILITY) } : thing;
}

/** A player may break what their own fighter carries, or what is no Item. */
export function whyNotBreak(thing: Thing, actor: string, world: World, gm: boolean): Refusal | null {
  const { item, name } = thing;
  if (item) {
    if (!gm && !world.actor(actor)?.items.some(({ uuid }) => uuid === item)) return refuse("gmOnly");
    const stored = world.stored(item, DURABILITY) as Durability | undefined;
    if (!stored?.max) return refuse("hazard.noDurability", { name });
  }
  return asItIs(thing, world).durability > 0 ? null : refuse("hazard.alreadyBroken", { name });
}

export function wear(draft: Draft, { item }: Thing, loss: number): void {
  if (item) draft.add(item, `${DURABILITY}.value`, -loss);
}
