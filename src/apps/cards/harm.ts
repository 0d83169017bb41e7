/** Wounds in plain words. */
import type { Part } from "../../rules/body/parts";
import type { Severity } from "../../rules/body/track";
import { t } from "../../text";

interface Dealt {
  part: Part;
  severity: Severity;
  soaked?: boolean;
}

export interface Toll {
  disabled?: readonly Part[];
  cleaved?: readonly Part[];
  died?: boolean;
}

/** "Dire Wound to the Head". */
export function woundText({ part, severity, soaked }: Dealt): string {
  const data = { part: t(`KTB.part.${part}`), severity: t(`KTB.severity.${severity}`) };
  return t(soaked ? "KTB.cards.harm.soaked" : "KTB.cards.harm.wound", data);
}

/** One sentence for each Part ruined, and for a death. */
export function tollLines(name: string, { disabled = [], cleaved = [], died }: Toll): string[] {
  const line = (key: string, part: Part): string => t(key, { name, part: t(`KTB.part.${part}`) });
  return [
    ...disabled.filter((part) => !cleaved.includes(part)).map((part) => line("KTB.cards.harm.disabled", part)),
    ...cleaved.map((part) => line("KTB.cards.harm.cleaved", part)),
    ...(died ? [t("KTB.cards.harm.died", { name })] : []),
  ];
}

/** The context of `{{> ktb-harm harm}}`. Wounds that read alike are counted, not repeated. */
export function harmContext(name: string, harm: Toll & { wounds: readonly Dealt[] }): object {
  const alike = Map.groupBy(harm.wounds, woundText);
  return {
    name,
    wounds: [...alike].map(([text, wounds]) => ({ ...wounds[0], text, times: wounds.length > 1 && wounds.length })),
    tolls: tollLines(name, harm),
  };
}
