import type { CareOutcome, CareStart } from "../../rules/time/care";
import { PERIODS } from "../../rules/time/healing";
import { plural, t } from "../../text";
import { partsText } from "../aftermath/card";
import { harmContext } from "../cards";

/** "2 weeks", in the largest period that divides it. */
export function spanText(days: number): string {
  if (days % PERIODS.sixMonths === 0) return plural("KTB.care.months", (days / PERIODS.sixMonths) * 6);
  return days % PERIODS.week === 0 ? plural("KTB.care.weeks", days / PERIODS.week) : plural("KTB.care.days", days);
}

export function careTitle({ days, tasks: [task] }: Pick<CareStart, "days" | "tasks">): string {
  return t(days > 0 || !task ? "KTB.care.rest" : `KTB.care.task.${task}`);
}

/** The context of `{{> ktb-care-outcome}}`. */
export function outcomeContext(name: string, outcome: CareOutcome): object {
  const { healed, treated, untreated } = outcome;
  return {
    ...outcome,
    ...harmContext(name, { wounds: healed }),
    treated: partsText(treated),
    untreated: partsText(untreated),
  };
}
