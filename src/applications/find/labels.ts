import { findWords, t } from "../../foundry/text";
import type { Facet } from "../../rules/find/filter";
import { getKindLabel } from "../art-facts/kind-words";

/** The place of whatever is in no compendium. */
export const WORLD = "world";

const LABELS: Record<Facet, (value: string) => string> = {
  type: (id) => findWords(id, `KTB.find.types.${id}`, `TYPES.Item.${id}`, `TYPES.Actor.${id}`),
  sect: (name) => name,
  trigger: (id) => getKindLabel("trigger", id),
  cost: (id) => (Number(id) ? t("KTB.find.costs.upTo", { coins: Number(id) }) : t(`KTB.find.costs.${id}`)),
  body: (id) => t(`KTB.plan.name.${id}`),
  threat: (id) => t(`KTB.find.threats.${id}`),
  place: (id) => (id === WORLD ? t("KTB.find.world") : (game.packs.get(id)?.title ?? id)),
};

export function getFacetLabel(facet: Facet, value: string): string {
  return LABELS[facet](value);
}
