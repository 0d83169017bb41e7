/** Whole items, as the referee moves them. */
import { omit, pick } from "es-toolkit";
import type { ItemSource } from "../engine/workflow/item-changes";
import { getPath, isRecord, withPath } from "../engine/workflow/paths";
import { SYSTEM_ID } from "../foundry/system";

/** What is needed to make the item again on another actor. The referee's receipts belong to the old one. */
export function readItemSource(item: Item.Implementation): ItemSource {
  const stored = item.toObject();
  const source = pick(stored, ["type", "name", "img", "system", "effects", "flags", "sort"]);
  const path = `flags.${SYSTEM_ID}`;
  const flags = getPath(source, path);
  const cleaned = isRecord(flags) ? withPath(source, path, omit(flags, ["receipts"])) : source;
  const origin = getPath(stored, "_stats.compendiumSource");
  return origin ? withPath(cleaned, "_stats.compendiumSource", origin) : cleaned;
}

/** Creates the item, or deletes it for null, unless that is done already. Returns whether it is now so. */
export async function writeItem(actor: Actor.Implementation, id: string, source: ItemSource | null): Promise<boolean> {
  if (source && !actor.items.has(id)) {
    await actor.createEmbeddedDocuments("Item", [{ ...structuredClone(source), _id: id } as Item.CreateData], {
      keepId: true,
    });
  }
  if (!source && actor.items.has(id)) await actor.deleteEmbeddedDocuments("Item", [id]);
  return actor.items.has(id) === (source !== null);
}
