/** What the dialog and the card both show of a deed. */
import { sameValue } from "../../../rules/procedure/paths";
import { t } from "../../../text";
import { outcomeOf } from "../rules/lines";
import type { Deed, Line } from "../rules/state";

export function deedTitle({ mode }: Pick<Deed, "mode">): string {
  return t(`KTB.bhakashal.mode.${mode}`);
}

/** The blows of a routine mostly share their modifiers, which are then itemised once. */
export function linesContext(lines: Line[], more?: (line: Line) => object): object[] {
  return lines.map((line, index) => ({
    ...line,
    ...outcomeOf(line, lines),
    ...more?.(line),
    index,
    itemised: !sameValue([line.at, line.modifiers], [lines[index - 1]?.at, lines[index - 1]?.modifiers]),
  }));
}
