/** Bhakashal: the HP that a card takes are the damage and the luck that it records, no more and no less. */
import { sumBy } from "es-toolkit";
import type { ActionEvent } from "../../../src/rule-sets/bhakashal/rules/action-events";
import { eventsOf, type CardHistory } from "./history";

function countRecordedLoss(event: ActionEvent): number {
  if (event.type === "luckPaid") return sumBy(event.luckPaid, ({ points }) => points);
  if (event.type !== "landed") return 0;
  return sumBy(event.results, ({ what, points = 0 }) => (what === "hurt" || what === "fell" ? points : 0));
}

export function checkHitPoints(cards: readonly CardHistory[]): string[] {
  return cards.flatMap((card) => {
    const wasUndone = card.chain.some(({ entry }) => entry.u !== undefined);
    if (card.kind !== "bhakashalDeed" || wasUndone) return [];
    // A GM who applies a conflict writes the result of a change that has been counted already.
    const plans = card.chain.filter(({ entry }) => !entry.r);
    const changes = plans.flatMap(({ entry }) => entry.c ?? []).filter(([, path]) => path === "system.hp.value");
    const taken = sumBy(changes, ([, , before, after]) => Number(before) - Number(after));
    const recorded = sumBy(eventsOf(card) as ActionEvent[], countRecordedLoss);
    return taken === recorded ? [] : [`${card.key} took ${taken} HP, and records ${recorded}`];
  });
}
