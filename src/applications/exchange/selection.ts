import { joinLabel, plural, t } from "../../foundry/text";
import type { Rank } from "../../rules/strikes/strikes";
import type { ButtonView } from "../api/buttons";
import { prepareLineView, type LineView } from "./line-view";
import type { OptionLine } from "./lines";
import type { OwnSelection } from "./user-context";

interface SelectionRow {
  /** Tells a new row, which is animated, from one that is only redrawn. */
  arrivalId: string;
  line: LineView;
  remove: ButtonView | null;
  narration: { value: string; label: string } | null;
}

/** The context of `{{> ktb-selection}}`: the Options that the user has chosen in secret. */
export interface SelectionView {
  isSealed: boolean;
  rows: SelectionRow[];
  /** One entry in `ranks` for each Strike that is not spent. */
  held: { ranks: Rank[]; text: string } | null;
}

function prepareRow(optionLine: OptionLine, index: number, isSealed: boolean): SelectionRow {
  const line = prepareLineView(optionLine);
  const arrivalId = `chosen ${line.rank} ${index} ${line.text}`;
  if (isSealed) return { arrivalId, line, remove: null, narration: null };
  const narration = { value: line.narration ?? "", label: joinLabel(t("KTB.exchange.narration"), line.text) };
  return {
    arrivalId,
    line: { ...line, narration: null },
    remove: {
      label: t("KTB.exchange.drop", { deed: line.text }),
      action: "drop",
      data: { index },
      cssClass: "ktb-quiet",
      icon: "remove",
      iconOnly: true,
    },
    narration: optionLine.option?.type === "other" ? null : narration,
  };
}

export function prepareSelectionContext({ lines, sealed, lost, held }: OwnSelection, rank: Rank): SelectionView {
  const text = plural(sealed ? "KTB.exchange.held" : "KTB.exchange.toSpend", held, { rank: t(`KTB.rank.${rank}`) });
  return {
    isSealed: sealed,
    rows: lines.map((line, index) => prepareRow(line, index, sealed)),
    held: held > 0 && !lost ? { ranks: Array<Rank>(held).fill(rank), text } : null,
  };
}
