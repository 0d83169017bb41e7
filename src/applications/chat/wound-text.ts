/** Wounds in plain words. */
import { getPartLabel } from "../../foundry/part-label";
import type { Part } from "../../rules/body/parts";
import type { Severity } from "../../rules/body/track";
import { t } from "../../foundry/text";

export interface DealtWound {
  part: Part;
  severity: Severity;
  soaked?: boolean;
}

export interface WoundSummary {
  disabled?: readonly Part[];
  cleaved?: readonly Part[];
  died?: boolean;
}

/** "Dire Wound to the Head". */
export function describeWound({ part, severity, soaked }: DealtWound): string {
  const data = { part: getPartLabel(part), severity: t(`KTB.severity.${severity}`) };
  return t(soaked ? "KTB.cards.harm.soaked" : "KTB.cards.harm.wound", data);
}

/** One sentence for each Part ruined, and for a death. */
export function describeWoundResult(name: string, { disabled = [], cleaved = [], died }: WoundSummary): string[] {
  const line = (key: string, part: Part): string => t(key, { name, part: getPartLabel(part) });
  return [
    ...disabled.filter((part) => !cleaved.includes(part)).map((part) => line("KTB.cards.harm.disabled", part)),
    ...cleaved.map((part) => line("KTB.cards.harm.cleaved", part)),
    ...(died ? [t("KTB.cards.harm.died", { name })] : []),
  ];
}
