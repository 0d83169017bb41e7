import type { RestStart } from "../../rules/rest/workflow";
import { PERIODS } from "../../rules/rest/healing";
import { plural, t } from "../../foundry/text";

/** "2 weeks", in the largest period that divides it. */
export function formatDays(days: number): string {
  if (days % PERIODS.sixMonths === 0) return plural("KTB.care.months", (days / PERIODS.sixMonths) * 6);
  return days % PERIODS.week === 0 ? plural("KTB.care.weeks", days / PERIODS.week) : plural("KTB.care.days", days);
}

export function getRestTitle({ days, tasks: [task] }: Pick<RestStart, "days" | "tasks">): string {
  return t(days > 0 || !task ? "KTB.care.rest" : `KTB.care.task.${task}`);
}
