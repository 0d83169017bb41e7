import type { Part } from "../../rules/body/parts";
import type { CareOutcome, CareStart } from "../../rules/time/care";
import { PERIODS } from "../../rules/time/healing";
import { plural, t } from "../../text";
import { joinNames, woundText } from "../cards";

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
  const { staunched, treated, repaired, morale, untreated, died } = outcome;
  const partsText = (parts: Part[]): string => joinNames(parts.map((part) => t(`KTB.part.${part}`)));
  const healed = [...Map.groupBy(outcome.healed, woundText)].map(([text, wounds]) => ({
    severity: wounds[0]?.severity,
    text: wounds.length > 1 ? `${text} × ${wounds.length}` : text,
  }));
  const lines = [
    staunched && t("KTB.care.staunched"),
    treated.length > 0 && t("KTB.care.treated", { parts: partsText(treated) }),
    repaired > 0 && t("KTB.care.repaired", { points: repaired }),
    morale > 0 && t("KTB.care.recovered", { points: morale }),
  ].filter(Boolean);
  const tolls = [
    untreated.length > 0 && t("KTB.care.untreated", { parts: partsText(untreated) }),
    died && t("KTB.care.bledOut"),
  ].filter(Boolean);
  return { name, healed, lines, tolls, nothing: healed.length + lines.length + tolls.length === 0 };
}
