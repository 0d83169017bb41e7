/** What arts did, in words, for any card that records their facts. */
import { compact, mapValues } from "es-toolkit";
import { formatSigned, joinWithAnd, t } from "../../foundry/text";
import type { ArtFact } from "../../rules/effects/facts";
import { getPartLabel } from "../../foundry/part-label";

/** The values that a fact holds as ids, and how each is put into words. */
const LABELS: Record<string, (value: string) => string> = {
  condition: (id) => t(`KTB.condition.${id}`),
  part: getPartLabel,
  severity: (id) => t(`KTB.severity.${id}`),
  until: (id) => t(`KTB.art.lasts.${id}`),
  dice: (dice) => formatSigned(Number(dice)),
};

/** "1 Flame burnt and 1 Morale". Blank for an art that was free. */
export function describePayment({ data = {} }: ArtFact): string {
  const costs = (["burn", "install", "morale"] as const).map(
    (cost) => Number(data[cost]) > 0 && t(`KTB.art.paid.${cost}`, { amount: Number(data[cost]) }),
  );
  return joinWithAnd(compact(costs));
}

/** One sentence. `getName` gives an actor's name as this user may know it. */
export function describeFact(fact: ArtFact, getName: (actor: string) => string): string {
  const values = mapValues(fact.data ?? {}, (value, key) => LABELS[key]?.(String(value)) ?? value);
  const names = { art: fact.name, user: getName(fact.by), name: getName(fact.actor) };
  const cost = fact.key === "used" && describePayment(fact);
  return cost ? t("KTB.art.usedFor", { ...names, cost }) : t(`KTB.art.fact.${fact.key}`, { ...values, ...names });
}
