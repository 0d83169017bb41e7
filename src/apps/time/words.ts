import type { CareStart } from "../../rules/time/care";
import { PERIODS } from "../../rules/time/healing";
import { plural, t } from "../../text";

/** "2 weeks", in the largest period that divides it. */
export function spanText(days: number): string {
  if (days % PERIODS.sixMonths === 0) return plural("KTB.care.months", (days / PERIODS.sixMonths) * 6);
  return days % PERIODS.week === 0 ? plural("KTB.care.weeks", days / PERIODS.week) : plural("KTB.care.days", days);
}

export function careTitle({ days, tasks: [task] }: Pick<CareStart, "days" | "tasks">): string {
  return t(days > 0 || !task ? "KTB.care.rest" : `KTB.care.task.${task}`);
}
