import { labelOf } from "../../rules/aftermath/party";
import type { Durability } from "../../rules/character/stored";
import type { NumberRule } from "../../rules/character/typed";
import { MAX_DURABILITY, type Thing } from "../../rules/hazards/things";
import { t } from "../../text";
import type { SelectOption } from "../shared/options";

function durabilityOf({ system }: Item.Implementation): Durability | undefined {
  return (system as { durability?: Durability }).durability;
}

export function thingOf(item: Item.Implementation): Thing {
  return {
    name: labelOf(item.name),
    durability: Math.min(durabilityOf(item)?.value ?? 0, MAX_DURABILITY),
    item: item.uuid,
  };
}

/** The unbroken Items with Durability that this user may break: what `actors` carry, and for a GM the world's. */
export function breakables(actors: readonly (Actor.Implementation | null)[]): Thing[] {
  const items = [
    ...(game.user.isGM ? game.items.contents : []),
    ...actors.flatMap((actor) => actor?.items.contents ?? []),
  ];
  return items.filter((item) => durabilityOf(item)?.max && durabilityOf(item)?.value).map(thingOf);
}

export function thingOptions(things: readonly Thing[], chosen: string | undefined): SelectOption[] {
  return things.map(({ name, durability, item = "" }) => ({
    value: item,
    label: t("KTB.hazard.thingWith", { name, durability }),
    selected: item === chosen,
  }));
}

export function durabilityRule(): NumberRule {
  return { label: t("KTB.hazard.durability"), min: 1, max: MAX_DURABILITY, integer: true };
}
