import { mapValues } from "es-toolkit";
import { describeRejection, plural, t } from "../../foundry/text";
import type { Warning } from "../../rules/import/draft";

/** For one entry, or for the text around the entries. A wrong file would otherwise fill the window. */
const MAX_WARNINGS = 100;
const MAX_QUOTED = 160;

function shorten<Value>(value: Value): Value | string {
  return typeof value === "string" && value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value;
}

export function describeWarnings(warnings: readonly Warning[]): string[] {
  const shown = warnings.slice(0, MAX_WARNINGS).map(({ line, reason }) => {
    const warning = describeRejection({ ...reason, data: mapValues(reason.data ?? {}, shorten) });
    return line > 0 ? t("KTB.import.atLine", { line, warning }) : warning;
  });
  const more = warnings.length - shown.length;
  return more > 0 ? [...shown, plural("KTB.import.moreWarnings", more)] : shown;
}
