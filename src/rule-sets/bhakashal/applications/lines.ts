/** What the dialog and the card both show of a deed. */
import { sameValue } from "../../../engine/workflow/paths";
import { t } from "../../../foundry/text";
import { getLineOutcome } from "../rules/lines";
import type { Deed, RollLine } from "../rules/state";

export function getDeedTitle({ mode }: Pick<Deed, "mode">): string {
  return t(`KTB.bhakashal.mode.${mode}`);
}

/** The blows of a routine mostly share their modifiers, which are then itemised once. */
export function prepareRollLinesContext(lines: RollLine[], more?: (line: RollLine) => object): object[] {
  return lines.map((line, index) => ({
    ...line,
    ...getLineOutcome(line, lines),
    ...more?.(line),
    index,
    itemised: !sameValue([line.at, line.modifiers], [lines[index - 1]?.at, lines[index - 1]?.modifiers]),
  }));
}
