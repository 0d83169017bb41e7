import { compact } from "es-toolkit";
import type { RestOutcome } from "../../rules/rest/workflow";
import { t } from "../../foundry/text";
import { describeWound, joinParts, listWoundLines, type WoundLineView, type WoundsView } from "../chat";
import { getPartLabel } from "../../foundry/part-label";

/** What a rest did for one fighter, for `{{> ktb-wounds}}`. */
export function prepareOutcomeContext(name: string, outcome: RestOutcome): WoundsView {
  const { healed, progress = [], staunched, treated, repaired, morale, untreated, died } = outcome;
  const lines: WoundLineView[] = compact([
    ...listWoundLines(healed, (wound) => t("KTB.care.healed", { wound: describeWound(wound) })),
    ...progress.map(({ severity, part, days, needed }) => ({
      text: t("KTB.care.mending", {
        severity: t(`KTB.severity.${severity}`),
        part: getPartLabel(part),
        days,
        needed,
      }),
    })),
    staunched && { text: t("KTB.care.staunched") },
    treated.length > 0 && { text: t("KTB.care.treated", { parts: joinParts(treated) }) },
    repaired > 0 && { text: t("KTB.care.repaired", { points: repaired }) },
    morale > 0 && { text: t("KTB.care.recovered", { points: morale }) },
    !!outcome.flame && { text: t("KTB.care.rekindled", { points: outcome.flame }) },
    untreated.length > 0 && { text: t("KTB.care.untreated", { parts: joinParts(untreated) }), cssClass: "ktb-toll" },
    died && { text: t("KTB.care.bledOut"), cssClass: "ktb-toll" },
  ]);
  return { name, lines: lines.length > 0 ? lines : [{ text: t("KTB.care.nothing"), cssClass: "ktb-hint" }] };
}
