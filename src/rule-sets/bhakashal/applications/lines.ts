/** What the dialog and the card both show of an action. */
import { sameValue } from "../../../api/toolkit/rules";
import { t } from "../../../api/toolkit/data";
import { findStandardCritical } from "../rules/criticals";
import { getLineBonus, listDamageFaces } from "../rules/lines";
import { type RollLine, type LineOutcome, type Action } from "../rules/state";

export function getActionTitle({ mode }: Pick<Action, "mode">): string {
  return t(`KTB.bhakashal.mode.${mode}`);
}

export interface RollLineView extends RollLine, Partial<LineOutcome> {
  index: number;
  bonus: number;
  damageFaces: number[];
  criticalLabel?: string;
  criticalChoices: { name: string; label: string; picked: boolean }[];
  itemised: boolean;
}

function getCriticalLabel(name: string): string {
  return findStandardCritical(name)?.name === name ? t(`KTB.bhakashal.critical.${name}`) : name;
}

/** The blows of a routine mostly share their modifiers, which are then itemised once. */
export function prepareRollLineViews(lines: RollLine[], outcomes: (LineOutcome | null)[] = []): RollLineView[] {
  return lines.map((line, index) => {
    const outcome = outcomes[index];
    const previous = lines[index - 1];
    return {
      ...line,
      ...outcome,
      index,
      bonus: getLineBonus(line),
      damageFaces: listDamageFaces(line, outcome?.tier ?? 0),
      criticalLabel: line.critical && getCriticalLabel(line.critical),
      criticalChoices: (line.criticals ?? []).map(({ name }) => ({
        name,
        label: getCriticalLabel(name),
        picked: name === line.critical,
      })),
      itemised: !sameValue([line.target, line.modifiers], [previous?.target, previous?.modifiers]),
    };
  });
}
