import { truncateName } from "../../rules/targeting/participant";
import type { Durability } from "../../rules/character/types";
import { MAX_DURABILITY, type Thing } from "../../rules/hazard/things";

/** As it may be typed. */
export const DURABILITY = { min: 1, max: MAX_DURABILITY, integer: true, blank: 3 };

/** The unbroken Items with Durability that this user may break: what `actor` carries, and for a GM the world's. */
export function listBreakableThings(actor?: Actor.Implementation | null): Thing[] {
  const items = [...(game.user.isGM ? game.items.contents : []), ...(actor?.items.contents ?? [])];
  return items.flatMap(({ name, uuid, system }) => {
    const { value, max } = (system as { durability?: Durability }).durability ?? {};
    return value && max ? { name: truncateName(name), durability: Math.min(value, MAX_DURABILITY), item: uuid } : [];
  });
}
