/** What the dialog and the card both show of an action. */
import { isEqual } from "es-toolkit";
import { formatSigned, t } from "../../../api/toolkit/data";
import type { Action, RollLine } from "../rules/state";

/** One entry of `{{> ktb-bhak-modifiers}}`. */
export interface ModifierView {
  label: string;
  value: string;
}

export function getActionTitle({ mode }: Pick<Action, "mode">): string {
  return t(`KTB.bhakashal.mode.${mode}`);
}

/** The blows of a routine mostly share their modifiers, which are then itemised once. */
export function isItemised(lines: readonly RollLine[], index: number): boolean {
  const [line, previous] = [lines[index], lines[index - 1]];
  return !isEqual([line?.target, line?.modifiers], [previous?.target, previous?.modifiers]);
}

export function listModifiers({ modifiers }: RollLine): ModifierView[] {
  return modifiers.map(({ key, value }) => ({ label: t(`KTB.bhakashal.modifier.${key}`), value: formatSigned(value) }));
}

/** What the roll must reach, or a spell's chance. */
export function describeNeed({ kind, need }: RollLine): string | null {
  if (kind === "cast") return t("KTB.bhakashal.chance", { need: need ?? 0 });
  return need ? t("KTB.bhakashal.need", { need }) : null;
}
